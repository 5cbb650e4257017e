//! Domineering, by Göran Andersson: Left places upright dominoes, and Right level ones.

use crate::grid::Cell::{Free, Void};
use crate::grid::Direction::{East, South};
use crate::grid::{GridRules, Pattern, Pieces, Symbol};
use crate::{Entry, Form};
use coppice_values::Player;

pub const GAME: Entry = Entry {
    moves: "Cover two empty squares with a domino. Green’s dominoes stand upright, and Violet’s lie level.",
    endings: ["Whoever has no room for one loses.", "Whoever has no room for one wins."],
    task: "place a domino",
    summary: "Place dominoes, and save some room for yourself.",
    ..Entry::new(RULES.name, "Domineering", "4x4", Form::Grid(&RULES))
};

pub static RULES: GridRules = GridRules {
    name: "domineering",
    symbols: &[
        Symbol { cell: Free, letters: "._·o□", noun: "empty square" },
        Symbol { cell: Void, letters: "#x■", noun: "blocked square" },
    ],
    patterns: &[
        Pattern { player: Player::Left, directions: &[South], before: &[Free, Free], after: &[Void, Void] },
        Pattern { player: Player::Right, directions: &[East], before: &[Free, Free], after: &[Void, Void] },
    ],
    is_strip: false,
    is_symmetric: true,
    start: Some(|_| Free),
    pieces: Pieces::Dominoes,
};
