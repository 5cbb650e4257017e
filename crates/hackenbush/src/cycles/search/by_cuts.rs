//! The test of a block, which has no parts that could be valued by themselves.

use super::Search;
use crate::cycles::cuts::{Cut, list_cuts};
use crate::cycles::number::{INFINITY, Number, right_option, simplest};
use crate::cycles::position::Position;
use crate::cycles::static_bounds::StaticBounds;
use coppice_values::{Halt, Player};

/// Calls `act` with the position that the cut leaves. The loads are changed in place and put back, to save a copy.
fn after_cut<T>(position: &mut Position, cut: &Cut, act: impl FnOnce(&Position) -> T) -> T {
    position.subgraph = cut.subgraph;
    position.add_loads(cut.gains);
    let result = act(position);
    position.add_loads(cut.gains.map(|(vertex, gain)| (vertex, -gain)));
    result
}

impl Search<'_> {
    pub(super) fn test_block(
        &mut self,
        static_bounds: &StaticBounds,
        player: Player,
        target: Number,
    ) -> Result<Number, Halt> {
        if let Some(bound) = self.test_with_handicaps(static_bounds, player, target)? {
            return Ok(bound);
        }
        self.effort += 1;
        let (start, favourite) = (self.cuts.len(), self.favourite);
        list_cuts(static_bounds, player, &mut self.cuts);
        let bound = self.test_by_cuts(static_bounds, start, player, target);
        self.cuts.truncate(start);
        self.favourite = favourite;
        bound
    }

    /// Tests by the definition of order. The value exceeds the target exactly when one of her cuts leaves at
    /// least the target, or the value is at least the target's Right option. Her cuts are in `self.cuts`, from `start` on.
    fn test_by_cuts(
        &mut self,
        static_bounds: &StaticBounds,
        start: usize,
        player: Player,
        target: Number,
    ) -> Result<Number, Halt> {
        let (opponent, mut scratch) = (player.opponent(), static_bounds.position.clone());
        // `best` is an upper bound on what the cuts examined so far leave. If every ground edge is hers, the
        // reversible cuts that were left out are replaced by a move to 0.
        let mut best = if static_bounds.ground_edges & static_bounds.owned(opponent) == 0 { 0 } else { -INFINITY };
        // Look up every cut in the table before searching any, since one of them may settle the test.
        let mut next = start;
        while let Some(cut) = self.cuts.get(next) {
            let spare = player.sign() * cut.spare;
            match after_cut(&mut scratch, cut, |after| self.table.deciding_bound(after, opponent, spare - target)) {
                Some(bound) if spare - bound >= target => return Ok(spare - bound + 1),
                Some(bound) => {
                    best = best.max(spare - bound);
                    self.cuts.swap_remove(next);
                }
                None => next += 1,
            }
        }

        // If he wins, he has to pass the last test below in any case, and his bound there may be all that he needs.
        if let Some(ceiling) = right_option(target).filter(|_| self.favourite == opponent && self.cuts.len() > start) {
            let bound = self.test_ceiling(static_bounds.position, player, ceiling)?;
            if bound <= target || bound >= ceiling {
                return Ok(bound);
            }
        }
        if self.cuts.len() > start + 1 {
            let risk_levels = static_bounds.risk_levels(player);
            self.cuts[start..].iter_mut().for_each(|cut| cut.set_rank(static_bounds, &risk_levels));
        }
        while let Some(next) = (start..self.cuts.len()).max_by_key(|&i| self.cuts[i].rank) {
            let cut = self.cuts.swap_remove(next);
            let spare = player.sign() * cut.spare;
            let remainder = spare - after_cut(&mut scratch, &cut, |after| self.test(after, opponent, spare - target))?;
            if remainder >= target {
                return Ok(remainder + 1);
            }
            best = best.max(remainder);
            // The first cut nearly always wins, if any does.
            self.favourite = opponent;
        }

        // **Simplicity.** No cut reaches the target, so only the target's Right option is left to test. By the
        // definition of order, the value is at most any number x that is above all her options and whose own
        // Right option is above the value. The simplest number in this gap is such an x.
        //
        // ```text
        // -----+-------------+-------------+-----
        //     best         target       ceiling
        //      (<------ x is in here ----->)
        // ```
        let Some(ceiling) = right_option(target) else { return Ok(simplest(best + 1, INFINITY)) };
        let bound = self.test_ceiling(static_bounds.position, player, ceiling)?;
        Ok(if bound >= ceiling { bound } else { bound.min(simplest(best + 1, ceiling - 1)) })
    }

    /// Tests whether the value is at least `ceiling`, and returns a bound as the other tests do.
    fn test_ceiling(&mut self, position: &Position, player: Player, ceiling: Number) -> Result<Number, Halt> {
        Ok(-self.test(position, player.opponent(), -ceiling)?)
    }
}
