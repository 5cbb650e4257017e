//! Positions that are too large for a table, settled by a theorem that is guessed and proved when it is needed.

use super::{CountGame, CountMove, CountPosition, Counts, Parts};
use alloc::rc::Rc;
use alloc::vec::Vec;
use coppice_proofs::{Need, Theorem, discover, known_theorem};
use coppice_rules::Table;
use coppice_solver::{Game, Study};
use coppice_values::{Outcome, Player};

/// Few positions may follow from a large one, so a search is given this many steps before a theorem is looked for.
const STEPS_OF_SEARCH: u64 = 100_000;

impl CountGame {
    pub(super) fn may_need_proof(&self, counts: &Counts) -> bool {
        let has_own_theorem = self.theorems.grundy.is_some() || self.theorems.is_lost.is_some();
        !Table::can_be_dense(counts) && !has_own_theorem && self.rules.is_impartial() && !self.rules.splits()
    }

    /// `None` for a position that a table will do for, and where no theorem is found.
    pub(crate) async fn theorem_for(&self, counts: Counts, is_misere: bool, study: &Study) -> Option<Rc<Theorem>> {
        if !self.may_need_proof(&counts) {
            return None;
        }
        let has_long_heap = (0..self.rules.width()).any(|count| self.rules.lowers(count) && counts[count] > 1_000);
        if !has_long_heap
            && known_theorem(&self.rules, is_misere, study).is_none()
            && study.briefly(STEPS_OF_SEARCH, self.look_up(counts, is_misere, study)).await.is_ok()
        {
            return None;
        }
        discover(&self.rules, is_misere, Need::Most, study).await.ok()
    }
}

impl CountPosition {
    /// Whether the player to move loses a single large position, if a theorem is found that says.
    pub(crate) async fn is_lost_by_proof(&self, is_misere: bool, study: &Study) -> Option<bool> {
        let [piece] = &self.pieces[..] else { return None };
        Some(self.game.theorem_for(piece.counts, is_misere, study).await?.is_lost(&piece.counts))
    }

    pub(super) async fn outcome_without_value(&self, study: &Study) -> Option<Outcome> {
        match self.proved_outcome() {
            None => self.is_lost_by_proof(false, study).await.map(Outcome::impartial),
            proved => proved,
        }
    }

    /// The moves in a large part that a theorem shows to leave it with those Grundy values.
    pub(crate) async fn moves_by_proof(
        &self,
        part: usize,
        wanted: &[u64],
        is_misere: bool,
        study: &Study,
    ) -> Vec<CountMove> {
        let (counts, width) = (self.pieces[part].counts, self.rules().width());
        let mut moves = Vec::new();
        let Some(theorem) = self.game.theorem_for(counts, is_misere, study).await else { return moves };
        for &grundy in wanted {
            let option = theorem.option_worth(grundy, &counts, study).await.ok().flatten();
            let leaves = option.and_then(|counts| Parts::new(&counts[..width], width));
            moves.extend(leaves.map(|leaves| CountMove { part, leaves }).filter(|&own| self.allows(Player::Left, own)));
        }
        moves
    }
}
