//! The rules of a game on a grid or a strip, as data.

use super::Square;
use coppice_values::Player;

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// No move can use this square, now or later.
    Void,
    /// A piece of Left's.
    Left,
    Right,
    Free,
}

impl Cell {
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Left => Some(Player::Left),
            Self::Right => Some(Player::Right),
            Self::Void | Self::Free => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// The change of row, and of column.
    pub(super) fn step(self) -> [isize; 2] {
        match self {
            Self::North => [-1, 0],
            Self::East => [0, 1],
            Self::South => [1, 0],
            Self::West => [0, -1],
        }
    }
}

/// A kind of move: wherever neighbouring squares in a line hold `before`, the player may change them to `after`.
///
/// If the first square held a piece, it is shown sliding to the last. Otherwise a tile is shown covering them all.
#[derive(Debug)]
pub struct Pattern {
    pub player: Player,
    pub directions: &'static [Direction],
    /// None of these is [`Cell::Void`].
    pub before: &'static [Cell],
    pub after: &'static [Cell],
}

/// A way of writing one kind of square.
#[derive(Debug)]
pub struct Symbol {
    pub cell: Cell,
    /// Any of them is read, in either case. The first is the one that is printed.
    pub letters: &'static str,
    /// What people call it.
    pub noun: &'static str,
}

/// How a game's pieces are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    Dominoes,
    Stones,
    Frogs,
}

#[derive(Debug)]
pub struct GridRules {
    pub name: &'static str,
    /// The first is that of an empty square.
    pub symbols: &'static [Symbol],
    pub patterns: &'static [Pattern],
    /// Whether the board is always a single row.
    pub is_strip: bool,
    /// Whether a board's mirror images, left to right and top to bottom, are the same game.
    pub is_symmetric: bool,
    /// The usual start, for a board that is given by its size.
    pub start: Option<fn(Square) -> Cell>,
    pub pieces: Pieces,
}

impl GridRules {
    pub fn symbol(&self, cell: Cell) -> &'static Symbol {
        self.symbols.iter().find(|symbol| symbol.cell == cell).unwrap_or(&self.symbols[0])
    }

    /// Each pattern, in each of its directions.
    pub(super) fn lines(&self) -> impl Iterator<Item = (&'static Pattern, Direction)> + use<> {
        self.patterns.iter().flat_map(|pattern| pattern.directions.iter().map(move |&direction| (pattern, direction)))
    }
}

impl PartialEq for GridRules {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
