//! The value of a Hackenbush position.
//!
//! The solver rests on the colon principle: whatever hangs from a single vertex may be replaced by anything of
//! equal value. That value is called the vertex's *load*. So the graph is split at its cut vertices into
//! [`blocks`], which [`fold`] values from the top down to the ground. Single edges and all-neutral blocks have
//! closed forms, and only the remaining blocks need a [`search`]. Before any search, [`bounds`] tries to decide
//! who wins.

mod block;
mod blocks;
mod bounds;
mod estimate;
mod fold;
mod numeral;
mod plan;
mod search;
mod tables;

use super::{EdgeId, Hackenbush};
use crate::{Appraisal, Rules, Solve, Study};
use alloc::vec::Vec;
use coppice_values::{Outcome, Player};
use core::cmp::Reverse;
use fold::{Fold, Folded};
use plan::Plan;
use search::Search;
use tables::Tables;

impl Hackenbush {
    /// Finds who wins. It goes on to find the value if that is wanted, or if the bounds cannot decide the
    /// winner.
    async fn solve(&self, wants_value: bool, study: &Study) -> Appraisal {
        let plan = Plan::of(self.edges().map(|(_, edge)| edge).collect(), &mut Tables::of(&mut study.knowledge()));
        let mut fold = Fold::new(plan, &[]);
        let value = match study.persist(|known, meter| fold.advance(&mut Tables::of(known), meter)).await {
            Ok(Folded::Value(value)) => Ok(value),
            Err(halt) => Err(halt),
            Ok(Folded::Needs(..)) => {
                let bounds = bounds::narrow_until_decided(self, study).await;
                let outcome = bounds::outcome(bounds, &study.arena());
                if bounds[0].value == bounds[1].value {
                    Ok(bounds[0].value)
                } else if outcome.is_some() && !wants_value {
                    return Appraisal { outcome, ..Appraisal::default() };
                } else {
                    let mut search = Search::new(fold);
                    study.persist(|known, meter| search.advance(&mut Tables::of(known), meter)).await
                }
            }
        };
        let appraisal = study.appraisal(value).await;
        if appraisal.halted.is_none() {
            return appraisal;
        }
        let bounds = bounds::narrow_until_decided(self, study).await;
        let outcome = bounds::outcome(bounds, &study.arena()).or_else(|| estimate::obvious_outcome(self));
        Appraisal { outcome, bounds: Some(bounds), ..appraisal }
    }
}

impl Solve for Hackenbush {
    async fn appraise(&self, study: &Study) -> Appraisal {
        self.solve(true, study).await
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        match estimate::obvious_outcome(self) {
            None => self.solve(false, study).await.outcome,
            evident => evident,
        }
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<EdgeId> {
        let mut ranked = Vec::new();
        for cut in self.moves(player) {
            // Among cuts with the same estimate, prefer the one that leaves more edges, so the game lasts
            // longer.
            let after = self.play(cut);
            ranked.push((-player.sign() * estimate::estimated_value(&after), Reverse(after.edges().count()), cut));
            if !study.carry_on().await {
                break;
            }
        }
        ranked.sort_unstable();
        let unranked = self.moves(player).skip(ranked.len());
        ranked.into_iter().map(|(.., cut)| cut).chain(unranked).collect()
    }
}
