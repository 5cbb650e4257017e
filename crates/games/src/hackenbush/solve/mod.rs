//! The value of a Hackenbush position.
//!
//! The solver rests on the colon principle: whatever hangs from a single vertex may be replaced by anything of
//! equal value. That value is called the vertex's *load*. So the graph is split at its cut vertices into
//! [`blocks`], which [`fold`] values from the top down to the ground. Single edges and all-neutral blocks have
//! closed forms, and only the remaining blocks need a [`search`]. Before any search, [`bounds`] tries to decide
//! who wins, and [`outline`] finds the number part and the atomic weight.

mod block;
mod blocks;
mod bounds;
mod estimate;
mod fold;
mod load;
mod numeral;
mod options;
mod outline;
mod plan;
mod search;
mod tables;

use super::{Colour, Drawing, EdgeId, Hackenbush};
use crate::{Appraisal, Bound, Outline, Rules, Solve, Study};
use alloc::vec::Vec;
use coppice_values::{Outcome, Player};
use core::cmp::Reverse;
use fold::{Fold, Folded};
use plan::Plan;
use search::Search;
use tables::Tables;

impl Hackenbush {
    /// What is left when every neutral edge is cut. Its value is within an infinitesimal of this one's: see `fold`.
    fn without_neutral_edges(&self) -> Self {
        let coloured = self.edges().map(|(_, edge)| edge).filter(|edge| edge.colour != Colour::Neutral);
        Drawing::from(Vec::from_iter(coloured)).into()
    }

    /// Finds who wins. It goes on to find the value if that is wanted, or if nothing cheaper can decide the
    /// winner.
    async fn solve(&self, wants_value: bool, study: &Study) -> (Appraisal, Option<Outline>) {
        let mut fold = Fold::new(Plan::of_position(self, study), &[]);
        let (mut outcome, mut outline, mut value) = (None, None, None);
        let has_outline = outline::is_worth_finding(self);
        if !has_outline {
            value = match study.persist(|known, meter| fold.advance(&mut Tables::of(known), meter)).await {
                Ok(Folded::Value(value)) => Some(Ok(value)),
                Ok(Folded::Needs(..)) => None,
                Err(halt) => Some(Err(halt)),
            };
        }
        if value.is_none() {
            let bounds = bounds::narrow_until_decided(self, study).await;
            outcome = Bound::outcome(bounds, &study.arena());
            value = (bounds[0].value == bounds[1].value).then_some(Ok(bounds[0].value));
        }
        if has_outline && (wants_value || outcome.is_none()) {
            outline = outline::find(self, study).await;
            outcome = outcome.or_else(|| outline?.outcome(&study.arena()));
        }
        let value = match value {
            Some(value) => value,
            None if outcome.is_some() && !wants_value => return (Appraisal { outcome, ..Appraisal::default() }, None),
            None => Search::new(fold).finish(study).await,
        };
        let appraisal = study.appraisal(value).await;
        if appraisal.halted.is_none() {
            return (appraisal, outline);
        }
        let bounds = bounds::narrow_until_decided(self, study).await;
        let outcome = outcome.or(Bound::outcome(bounds, &study.arena())).or_else(|| estimate::obvious_outcome(self));
        (Appraisal { outcome, bounds: Some(bounds), ..appraisal }, outline)
    }
}

impl Solve for Hackenbush {
    async fn appraise(&self, study: &Study) -> Appraisal {
        self.solve(true, study).await.0
    }

    async fn appraise_with_outline(&self, study: &Study) -> (Appraisal, Option<Outline>) {
        self.solve(true, study).await
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        match estimate::obvious_outcome(self) {
            None => self.solve(false, study).await.0.outcome,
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
