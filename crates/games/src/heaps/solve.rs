//! Heap games on the general solver.

use super::{HeapGame, HeapMove, Heaps};
use crate::opponent::hastening_count;
use crate::{Appraisal, Impartial, Rules, Ruleset, Solve, Solver, Study, Unsolved};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Halt, Outcome, Plain, Player};

impl Ruleset for HeapGame {
    /// The sizes of the heaps.
    type Position = Vec<u64>;

    fn options(&self, sizes: &Vec<u64>, _: Player) -> impl Iterator<Item = Vec<u64>> {
        (0..sizes.len()).flat_map(move |heap| {
            self.0.options(sizes[heap]).map(move |remains| [&sizes[..heap], &remains, &sizes[heap + 1..]].concat())
        })
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn split(&self, sizes: &Vec<u64>) -> Option<Vec<Vec<u64>>> {
        Some(sizes.iter().filter(|&&size| size > 0).map(|&size| vec![size]).collect())
    }

    fn normal_form(&self, mut sizes: Vec<u64>) -> Vec<u64> {
        sizes.retain(|&size| size > 0);
        sizes.sort_unstable();
        sizes
    }

    fn closed_form(&self, sizes: &Vec<u64>) -> Option<Plain> {
        sizes.iter().try_fold(0, |sum, &size| Some(sum ^ self.0.grundy(size)?)).map(Plain::star)
    }

    fn misere_closed_form(&self, parts: &[Vec<u64>]) -> Option<Outcome> {
        self.0.is_lost_in_misere(&parts.concat()).map(|is_lost| if is_lost { Outcome::Second } else { Outcome::First })
    }
}

impl HeapGame {
    pub(super) async fn grundy(&self, sizes: &[u64], study: &Study) -> Result<u64, Halt> {
        Solver::new(self, study).grundy(&sizes.into()).await.map_err(|unsolved| match unsolved {
            Unsolved::Halted(halt) => halt,
            // Only rules that break their promise to leave smaller heaps can loop.
            Unsolved::Loop(_) => Halt::Full,
        })
    }
}

impl Impartial for Heaps {
    async fn grundy(&self, study: &Study) -> Result<u64, Halt> {
        self.game.grundy(&self.sizes, study).await
    }

    async fn moves_toward(&self, wanted: &[u64], study: &Study) -> Vec<HeapMove> {
        let rules = &self.game.0;
        let total = self.grundy(study).await.unwrap_or(0);
        let mut moves = Vec::new();
        for (heap, &size) in self.sizes.iter().enumerate() {
            let Some(own) = rules.grundy(size) else {
                moves.extend(self.moves_in(heap).take(Solver::<HeapGame>::MAX_OPTIONS));
                continue;
            };
            let found = wanted.iter().filter_map(|wanted| rules.option_worth(size, wanted ^ total ^ own));
            moves.extend(found.map(|remains| HeapMove { heap, remains }));
            // There may be too many options to list, but among this many Grundy values one is not wanted.
            let others = (0..own).rev().take(wanted.len() + 1).filter_map(|other| rules.option_worth(size, other));
            moves.extend(others.map(|remains| HeapMove { heap, remains }).chain(self.moves_in(heap).take(1)));
        }
        moves
    }
}

impl Solve for Heaps {
    fn hastening_move(&self) -> Option<HeapMove> {
        let (heap, left) = hastening_count(&self.sizes)?;
        Some(HeapMove { heap, remains: [left, 0] }).filter(|&chosen| self.allows(Player::Left, chosen))
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        study.nimber(self.grundy(study).await)
    }

    async fn candidates(&self, _: Player, study: &Study) -> Vec<HeapMove> {
        let mut moves = self.moves_toward(&[0], study).await;
        // From a Grundy value of 0 every move loses, so there is no need to try them all.
        if self.grundy(study).await == Ok(0) {
            moves.truncate(1);
        }
        moves
    }
}
