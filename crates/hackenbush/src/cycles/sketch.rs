//! A rough picture of a position's loads in one word. It only says which records of the table are worth reading.

use crate::cycles::bit_graph::members;
use crate::cycles::number::{Number, ONE};
use crate::cycles::position::Position;
use coppice_values::Player;

/// A 1 in each byte.
const ONES: u64 = u64::MAX / 255;

/// The nearest whole number of eighths.
pub(crate) fn eighths(number: Number) -> i16 {
    ((number + ONE / 16) >> (ONE / 8).ilog2()) as i16
}

/// The vertices are shared out among eight bytes. Each holds 64, plus the eighths that their loads are worth to one
/// player, in its lower seven bits. Large loads wrap round, which only makes the table pass over a useful record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sketch(u64);

impl Sketch {
    pub fn of(position: &Position, player: Player) -> Self {
        let in_its_byte = |vertex| i64::from(eighths(player.sign() * position.load(vertex))) << (vertex % 8 * 8);
        Self(members(position.loaded()).map(in_its_byte).fold(64 * ONES, u64::wrapping_add_signed) & (127 * ONES))
    }

    /// About how many eighths the other's loads fall short of these, in all. It is 0 for the same loads.
    pub fn lead_over(self, other: Self) -> i16 {
        // A byte keeps its top bit unless the other's is larger.
        let differences = (self.0 | (128 * ONES)) - other.0;
        let is_ahead = (differences >> 7) & ONES;
        // Multiplying adds up all the bytes in the highest.
        ((differences & (127 * is_ahead)).wrapping_mul(ONES) >> 56) as i16
    }
}
