//! Games side by side: a turn is a move in any one of them, and the values add.

mod notation;
mod solve;
mod typed;

pub use typed::{Local, Part, Sum, SumMove, Summand};

use crate::Rules;
use crate::catalogue::{MoveName, Position};
use alloc::vec::Vec;
use coppice_values::{Fault, Player, plain_word};

/// A sum of positions from the catalogue.
///
/// ```
/// use coppice_games::{Rules, sum::GameSum};
///
/// let sum = GameSum::read("Nim 3,5 + hackenbush rl + l")?;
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
    pub fn read_with(text: &str, rules: Option<&str>) -> Result<Self, Fault> {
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

impl Rules for GameSum {
    type Move = PartMove;
    const NAME: &'static str = "sum";

    fn read(text: &str) -> Result<Self, Fault> {
        Self::read_with(text, None)
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = PartMove> {
        let parts = self.0.iter().enumerate();
        parts.flat_map(move |(part, position)| position.moves(player).map(move |name| PartMove { part, name }))
    }

    fn read_move(&self, word: &str) -> Option<PartMove> {
        let PartMove { part, name } = plain_word(word).parse().ok()?;
        Some(PartMove { part, name: self.0.get(part)?.read_move(name.as_str())? })
    }

    fn allows(&self, player: Player, wanted: PartMove) -> bool {
        self.0.get(wanted.part).is_some_and(|part| part.allows(player, wanted.name))
    }

    fn play(&self, chosen: PartMove) -> Self {
        let mut after = self.clone();
        if let Some(part) = after.0.get_mut(chosen.part) {
            *part = part.play(chosen.name);
        }
        after
    }

    fn check_playable(&self) -> Result<(), Fault> {
        self.0.iter().try_for_each(Position::check_playable)
    }
}
