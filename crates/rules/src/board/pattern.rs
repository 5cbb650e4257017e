//! One kind of move on a board.

use alloc::vec::Vec;
use coppice_values::Player;

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    /// A piece of Left's.
    Left,
    Right,
    Neutral,
    Blocked,
}

impl Cell {
    pub const ALL: [Self; 5] = [Self::Empty, Self::Left, Self::Right, Self::Neutral, Self::Blocked];

    /// How it is written in rules.
    pub fn letter(self) -> char {
        ['.', 'l', 'r', 'e', '#'][self as usize]
    }

    pub fn of(player: Player) -> Self {
        player.of([Self::Left, Self::Right])
    }

    pub fn owner(self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| Self::of(player) == self)
    }

    fn for_other_player(self) -> Self {
        self.owner().map_or(self, |owner| Self::of(owner.opponent()))
    }
}

/// Some kinds of square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u8);

impl Cells {
    #[inline]
    pub fn has(self, cell: Cell) -> bool {
        self.0 >> cell as u8 & 1 == 1
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + use<> {
        core::iter::from_fn(move || {
            let cell = Cell::ALL.get(self.0.trailing_zeros() as usize).copied();
            self.0 &= self.0.wrapping_sub(1);
            cell
        })
    }

    fn for_other_player(self) -> Self {
        self.iter().map(Cell::for_other_player).collect()
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell as u8)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | Self::from(cell).0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The change of row, and of column.
    #[inline]
    pub fn step(self) -> [isize; 2] {
        [[-1, 0], [0, 1], [1, 0], [0, -1]][self as usize]
    }
}

/// A square that a move needs, or a run of any number of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Before {
    pub cells: Cells,
    /// Whether the edge of the board will do instead. Only the last square of a pattern may be off the board.
    pub or_edge: bool,
    pub is_run: bool,
}

/// A square or a run that a move leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Put {
        cell: Cell,
        is_run: bool,
    },
    /// Whatever stood at that place of the line before.
    Carried(usize),
}

/// A condition on the squares that share a side with those of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours {
    pub cells: Cells,
    /// Whether one such neighbour is needed. Otherwise there must be none.
    pub is_needed: bool,
}

/// Wherever neighbouring squares in a line hold `before`, the player may change them to `after`. The two have the same
/// number of single squares, and either both have one run or neither has. No run comes first in `before`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// `None` if it is either player's.
    pub player: Option<Player>,
    /// In order. A pattern that reads the same backward goes only east or south.
    pub directions: Vec<Direction>,
    pub before: Vec<Before>,
    pub after: Vec<After>,
    pub neighbours: Option<Neighbours>,
}

impl Pattern {
    /// The place of its run in `before`, if it has one.
    #[inline]
    pub fn run(&self) -> Option<usize> {
        self.before.iter().position(|own| own.is_run)
    }

    /// What a square of `after` may hold.
    #[inline]
    pub fn leaves(&self, after: After) -> Cells {
        match after {
            After::Put { cell, .. } => cell.into(),
            After::Carried(place) => self.before[place].cells,
        }
    }

    #[inline]
    pub fn is_run(&self, after: After) -> bool {
        match after {
            After::Put { is_run, .. } => is_run,
            After::Carried(place) => self.before[place].is_run,
        }
    }

    /// Whether it is the same move when read from its other end.
    pub fn is_palindrome(&self) -> bool {
        let is_plain = self.after.iter().all(|own| matches!(own, After::Put { .. }));
        is_plain && self.before.iter().eq(self.before.iter().rev()) && self.after.iter().eq(self.after.iter().rev())
    }

    pub(super) fn for_other_player(&self) -> Self {
        let after = |&own: &After| match own {
            After::Put { cell, is_run } => After::Put { cell: cell.for_other_player(), is_run },
            After::Carried(_) => own,
        };
        Self {
            player: self.player.map(Player::opponent),
            directions: self.directions.clone(),
            before: self.before.iter().map(|&own| Before { cells: own.cells.for_other_player(), ..own }).collect(),
            after: self.after.iter().map(after).collect(),
            neighbours: self.neighbours.map(|own| Neighbours { cells: own.cells.for_other_player(), ..own }),
        }
    }
}
