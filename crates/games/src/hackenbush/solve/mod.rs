//! The value of a Hackenbush position.
//!
//! It rests on the colon principle: whatever hangs from a single vertex may be replaced by anything
//! of equal value. So a graph is cut at its cut vertices into [`blocks`], which [`fold`] values from
//! the top down to the ground. Single edges and all-neutral blocks have closed forms, and only the
//! remaining blocks need [`search`].

mod blocks;
mod estimate;
mod fold;
mod numeral;
mod search;

pub(crate) use search::SolvedBlocks;

use super::{EdgeId, Graph, Hackenbush};
use crate::{Appraisal, Rules, Solve, Study};
use alloc::vec::Vec;
use coppice_values::Player;
use core::cmp::Reverse;
use search::Search;

impl Solve for Hackenbush {
    async fn appraise(&self, study: &Study) -> Appraisal {
        let mut search = Search::new(Graph::new(self.edges().map(|(_, edge)| edge).collect()));
        let value = study.persist(|known, meter| search.advance(known, meter)).await;
        let appraisal = study.appraisal(value).await;
        Appraisal { outcome: appraisal.outcome.or_else(|| estimate::evident_outcome(self)), ..appraisal }
    }

    async fn candidates(&self, player: Player, study: &Study) -> Vec<EdgeId> {
        let mut ranked = Vec::new();
        for cut in self.moves(player) {
            // Between cuts that look alike, the gentler makes the longer game.
            let after = self.play(cut);
            ranked.push((-player.sign() * estimate::rough_worth(&after), Reverse(after.edges().count()), cut));
            study.breathe().await;
        }
        ranked.sort_unstable();
        ranked.into_iter().map(|(.., cut)| cut).collect()
    }
}
