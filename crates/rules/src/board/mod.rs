//! The rules of a game on a board or a strip. A move is a *pattern*: a line of squares, before and after.
//!
//! ```
//! use coppice_rules::board::BoardRules;
//!
//! let cram = BoardRules::read(r###"board; ".." -> "##""###)?;
//! assert!(cram.is_impartial() && cram.is_tiling());
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod pattern;
mod read;

pub use pattern::{After, Before, Cell, Cells, Direction, Neighbours, Pattern};

use alloc::string::String;
use alloc::vec::Vec;

/// How a game's pieces are drawn, and what they are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pieces {
    #[default]
    Stones,
    /// A move lays a tile over its squares.
    Dominoes,
    Frogs,
    /// A piece is a square that has been painted.
    Paint,
    /// Dominoes that stand on end.
    Standing,
    Crates,
    Queens,
}

/// Two sets of rules are equal if their texts are.
#[derive(Clone, Debug, Default)]
pub struct BoardRules {
    pub text: String,
    pub title: Option<String>,
    /// Whether the board is always a single row.
    pub is_strip: bool,
    pub patterns: Vec<Pattern>,
    /// Whether each player's pieces move as queens do, and then block a square that they can see.
    pub has_amazons: bool,
    /// What a board that is given by its size holds, a square after another along each row and down each column.
    pub fill: Vec<Cell>,
    /// The position after `start`, and the byte at which it is written.
    pub start: Option<(String, usize)>,
    pub pieces: Pieces,
}

impl PartialEq for BoardRules {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl BoardRules {
    pub fn is_impartial(&self) -> bool {
        !self.has_amazons && self.patterns.iter().all(|pattern| pattern.player.is_none())
    }

    /// Whether every move blocks a line of empty squares, and does nothing else.
    pub fn is_tiling(&self) -> bool {
        let lays_tile = |pattern: &Pattern| {
            pattern.before.iter().all(|own| own.cells == Cell::Empty.into() && !own.or_edge)
                && pattern.after.iter().all(|own| matches!(own, After::Put { cell: Cell::Blocked, .. }))
        };
        !self.has_amazons && self.patterns.iter().all(lays_tile)
    }

    /// The kinds of square that some move can change.
    pub fn matched(&self) -> Cells {
        let amazons = [Cell::Empty, Cell::Left, Cell::Right].into_iter().filter(|_| self.has_amazons);
        self.patterns
            .iter()
            .flat_map(|pattern| &pattern.before)
            .flat_map(|own| own.cells.iter())
            .chain(amazons)
            .collect()
    }

    /// The kinds of square that some move looks for beside it.
    pub fn looked_for(&self) -> Cells {
        self.patterns.iter().flat_map(|pattern| &pattern.neighbours).flat_map(|own| own.cells.iter()).collect()
    }

    /// The kinds of square that some move leaves.
    pub fn written(&self) -> Cells {
        self.patterns
            .iter()
            .flat_map(|pattern| pattern.after.iter().flat_map(|own| pattern.leaves(*own).iter()))
            .collect()
    }

    pub fn looks_for_edge(&self) -> bool {
        self.patterns.iter().flat_map(|pattern| &pattern.before).any(|own| own.or_edge)
    }

    /// Whether a board is the same game in a mirror that turns this direction round.
    pub fn is_symmetric(&self, direction: Direction) -> bool {
        let goes_both_ways =
            |own: &Pattern| own.directions.contains(&direction) == own.directions.contains(&direction.opposite());
        self.patterns.iter().all(|pattern| pattern.is_palindrome() || goes_both_ways(pattern))
    }

    /// Whether a board is the same game with its rows as its columns.
    pub fn is_symmetric_on_diagonal(&self) -> bool {
        self.patterns.iter().all(|pattern| {
            let goes = |way: Direction| {
                pattern.directions.contains(&way)
                    || pattern.is_palindrome() && pattern.directions.contains(&way.opposite())
            };
            goes(Direction::North) == goes(Direction::West) && goes(Direction::South) == goes(Direction::East)
        })
    }

    /// Whether exchanging the players' pieces exchanges their moves, and so gives the negative of a position.
    pub fn is_fair(&self) -> bool {
        self.patterns.iter().all(|pattern| self.patterns.contains(&pattern.for_other_player()))
    }
}
