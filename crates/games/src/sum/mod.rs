//! Games side by side: a turn is a move in any one of them, and the values add.

mod game;
mod notation;
mod solve;

use crate::catalogue::{MoveName, Position};
use alloc::vec::Vec;
use coppice_values::Fault;

/// A sum of positions from the catalogue.
///
/// ```
/// use coppice_solver::Game;
/// use coppice_games::sum::GameSum;
///
/// let sum = GameSum::read("Nim 3,5 + hackenbush rl + l", None)?;
/// assert_eq!(sum.play("1:2to3".parse()?).to_string(), "nim 3,3 + hackenbush rl + l");
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct GameSum(Vec<Position>);

/// A move in one part. It is written `2:y1`, with parts counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartMove {
    /// Counted from 0.
    pub part: usize,
    pub name: MoveName,
}

impl GameSum {
    /// The most parts in a sum that is read.
    pub const MAX_PARTS: usize = 6;

    /// Reads a sum in which a part called `rules` is played by these.
    pub fn read(text: &str, rules: Option<&str>) -> Result<Self, Fault> {
        notation::read(text, rules)
    }

    /// The sum of one part.
    pub(crate) fn of(part: Position) -> Self {
        Self([part].into())
    }

    pub fn parts(&self) -> &[Position] {
        &self.0
    }

    /// The positions that one part went through, in a game that went through `trail`.
    pub fn part_trail(trail: &[Self], index: usize) -> Vec<Position> {
        let mut own: Vec<_> = trail.iter().filter_map(|sum| sum.0.get(index)).cloned().collect();
        own.dedup_by(|later, earlier| later.is_copy_of(earlier));
        own
    }
}
