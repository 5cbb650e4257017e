//! What is known of a value, from both players' points of view.

use crate::cycles::number::{INFINITY, Number, ONE};
use coppice_values::Player;

/// The least that a component is worth to each player, Left first. One player's lower bound, negated, is the
/// other's upper bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LowerBounds(pub [Number; 2]);

impl LowerBounds {
    pub const NONE: Self = Self([-INFINITY; 2]);

    /// Neither player can be more moves ahead than there are edges.
    pub fn of_size(edges: u32) -> Self {
        Self([-Number::from(edges) * ONE; 2])
    }

    pub fn low(self, player: Player) -> Number {
        self.0[player as usize]
    }

    pub fn high(self, player: Player) -> Number {
        -self.low(player.opponent())
    }

    pub fn is_exact(self) -> bool {
        self.0[0] == -self.0[1]
    }

    pub fn raise(&mut self, player: Player, lower_bound: Number) {
        self.0[player as usize] = lower_bound.max(self.low(player));
    }

    pub fn and(self, other: Self) -> Self {
        Self([self.0[0].max(other.0[0]), self.0[1].max(other.0[1])])
    }

    /// The bound that settles whether the value to `player` exceeds `target`, if either bound does.
    pub fn deciding_bound(self, player: Player, target: Number) -> Option<Number> {
        let (low, high) = (self.low(player), self.high(player));
        if low > target { Some(low) } else { (high <= target).then_some(high) }
    }
}
