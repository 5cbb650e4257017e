//! What a game's squares are written as, and what they are called.

use super::{Cell, GridGame, Pieces};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

impl GridGame {
    /// Any of them is read, in either case. The first is the one that is printed.
    pub(super) fn letters(&self, cell: Cell) -> &'static str {
        match (cell, self.rules.pieces) {
            (Cell::Empty, Pieces::Dominoes) => "._·o□",
            (Cell::Blocked, Pieces::Dominoes) => "#x■",
            (Cell::Left, Pieces::Dominoes) => "l",
            (Cell::Right, Pieces::Dominoes) => "r",
            (Cell::Left, Pieces::Frogs) => "Tl",
            (Cell::Right, Pieces::Frogs) => "Fr",
            (Cell::Empty, _) => "._·□",
            (Cell::Left, _) => "lx",
            (Cell::Right, _) => "ro",
            (Cell::Neutral, _) => "e",
            (Cell::Blocked, _) => "#■",
        }
    }

    pub(super) fn letter(&self, cell: Cell) -> char {
        self.letters(cell).chars().next().unwrap_or('.')
    }

    pub fn noun(&self, cell: Cell) -> &'static str {
        match (cell, self.rules.pieces) {
            (Cell::Empty, _) => "empty square",
            (Cell::Blocked, _) => "blocked square",
            (Cell::Left, Pieces::Frogs) => "toad",
            (Cell::Right, Pieces::Frogs) => "frog",
            (Cell::Left | Cell::Right, Pieces::Queens) => "amazon",
            (Cell::Neutral, Pieces::Standing) => "neutral domino",
            (Cell::Neutral, _) => "neutral piece",
            (_, Pieces::Standing) => "domino",
            (_, Pieces::Crates) => "crate",
            (_, Pieces::Paint) => "square",
            _ => "stone",
        }
    }

    /// What a move that lays a tile of so many squares lays.
    pub fn tile_noun(length: usize) -> &'static str {
        if length == 2 { "domino" } else { "tile" }
    }

    /// The kinds of square that matter in the game, the empty one first.
    pub fn cells(&self) -> Vec<Cell> {
        let rules = &self.rules;
        let matters = |&cell: &Cell| match cell {
            Cell::Empty => true,
            Cell::Blocked if !rules.is_strip && self.matched.has(Cell::Empty) => true,
            _ => [self.matched, self.looked_for, rules.written(), rules.fill.iter().copied().collect()]
                .iter()
                .any(|own| own.has(cell)),
        };
        Cell::ALL.into_iter().filter(matters).collect()
    }

    /// How squares are written, as a clause.
    pub fn key(&self) -> String {
        let entry = |cell: Cell| {
            let (owner, noun) =
                (cell.owner().map_or("", |owner| owner.of([" of Left’s", " of Right’s"])), self.noun(cell));
            format!(
                "“{}” for {} {noun}{owner}",
                self.letter(cell),
                if noun.starts_with(['a', 'e']) { "an" } else { "a" }
            )
        };
        let entries = Vec::from_iter(self.cells().into_iter().map(entry));
        format!("write {}{}", entries.join(", "), if self.rules.is_strip { "" } else { ", and “/” between rows" })
    }
}
