//! Smaller games that are no better for the favourite than the block is. If she wins the test in one of them, the
//! block needs no search. Many blocks share each of them, so most are found in the table.

use super::Search;
use crate::cycles::number::{Number, resolution};
use crate::cycles::static_bounds::StaticBounds;
use coppice_values::{Halt, Player};

/// With fewer safe edges than this, the fused game is not enough smaller to be worth a try.
const MIN_FUSED: u32 = 4;
/// A block with fewer edges is searched about as quickly as its lower part.
const MIN_LOPPED: u32 = 10;

impl Search<'_> {
    /// A bound that settles the test in the favourite's favour, if a handicap gives one.
    pub(super) fn test_with_handicaps(
        &mut self,
        block: &StaticBounds,
        player: Player,
        target: Number,
    ) -> Result<Option<Number>, Halt> {
        let (sign, own_target) = if self.favourite == player { (1, target) } else { (-1, -target - 1) };
        let bound = match self.test_lopped(block, own_target)? {
            None => self.test_fused(block, own_target)?,
            bound => bound,
        };
        Ok(bound.map(|bound| sign * bound))
    }

    /// **Lopping.** Each of her cuts leaves her strictly worse off. So the block is worth more than what is left when
    /// she makes several cuts in a row, which bring down its top.
    ///
    /// ```text
    /// o-R-o
    /// L   L
    /// o-R-o    >    o-R-o
    /// R   L         R   L
    /// =====         =====
    /// ```
    fn test_lopped(&mut self, block: &StaticBounds, target: Number) -> Result<Option<Number>, Halt> {
        let is_large = block.component.size() >= MIN_LOPPED;
        let Some(part) = is_large.then(|| block.lower_part(self.favourite)).flatten() else { return Ok(None) };
        let margin = resolution(block.position.size());
        let bound = margin + self.test_sum(block.position, part, self.favourite, target - margin)?;
        Ok((bound > target).then_some(bound))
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
    fn test_fused(&mut self, block: &StaticBounds, target: Number) -> Result<Option<Number>, Halt> {
        let safe = block.safe(self.favourite);
        if safe.size() < MIN_FUSED {
            return Ok(None);
        }
        let bound = self.test_grounded(block.position, safe.vertices, self.favourite, target)?;
        Ok((bound > target).then_some(bound))
    }
}
