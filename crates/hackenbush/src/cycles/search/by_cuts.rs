//! The test of a block, which has no parts that could be valued by themselves.

use super::Search;
use crate::cycles::cuts::{Cut, list_cuts};
use crate::cycles::number::{INFINITY, Number, right_option, simplest};
use crate::cycles::position::Position;
use crate::cycles::static_bounds::StaticBounds;
use crate::cycles::table::LowerBounds;
use coppice_values::{Halt, Player};

/// With fewer safe edges than this, the fused game is not enough smaller to be worth a try.
const MIN_FUSED: u32 = 5;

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
        self.effort += 1;
        let start = self.cuts.len();
        list_cuts(static_bounds, player, &mut self.cuts);
        let bound = self.test_by_cuts(static_bounds, start, player, target);
        self.cuts.truncate(start);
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
            let wanted = LowerBounds::deciding(opponent, spare - target);
            match after_cut(&mut scratch, cut, |after| self.table.similar.find(after, wanted)) {
                Some(bounds) if bounds.low(player) + spare >= target => return Ok(bounds.low(player) + spare + 1),
                Some(bounds) => {
                    best = best.max(bounds.high(player) + spare);
                    self.cuts.swap_remove(next);
                }
                None => next += 1,
            }
        }

        if self.cuts.len() > start
            && let Some(bound) = self.test_fused(static_bounds, player, target)?
        {
            return Ok(bound);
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
        let bound = -self.test(static_bounds.position, opponent, -ceiling)?;
        Ok(if bound >= ceiling { bound } else { bound.min(simplest(best + 1, ceiling - 1)) })
    }

    /// **Fusing.** She does at least as well as in the smaller game where her safe edges are spare moves and
    /// their ends are on the ground.
    ///
    /// ```text
    /// o-R-o                   o
    /// L   R    >=    1  +   R( )R
    /// =====                 =====
    /// ```
    ///
    /// To see this, she plays one game against the negative of the other and copies his moves. When he uses up a
    /// spare move, she cuts a safe edge that no other safe edge depends on. That may take one vertex off the
    /// ground, but only his edges remain at it, and whatever stands on those alone favours him.
    ///
    /// Two stronger claims are false. Fusing the ends of an exposed edge may help her: the arch R-L-L-R is worth −1,
    /// and with one L as a loop it is worth −1/2. So may putting one safe vertex on the ground without the path to
    /// it: a stalk of three L with −3 on the first is worth 1/2, and with its tip on the ground it is worth more than 1.
    ///
    /// The smaller game is tried for whichever player appears to be ahead of the target.
    fn test_fused(
        &mut self,
        static_bounds: &StaticBounds,
        player: Player,
        target: Number,
    ) -> Result<Option<Number>, Halt> {
        if Player::BOTH.iter().all(|&owner| static_bounds.safe(owner).size() < MIN_FUSED) {
            return Ok(None);
        }
        let is_ahead = static_bounds.guess(player) > target;
        let safe = static_bounds.safe(if is_ahead { player } else { player.opponent() });
        if safe.size() < MIN_FUSED {
            return Ok(None);
        }
        let bound = self.test_grounded(static_bounds.position, safe.vertices, player, target)?;
        Ok(((bound > target) == is_ahead).then_some(bound))
    }
}
