//! Clobber, by Albert, Grossman and Nowakowski: a stone moves onto an opponent's stone next to it, which is removed.

use crate::grid::Cell::{Left, Right, Void};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{GridRules, Pattern, Pieces, Symbol};
use crate::{Entry, Form};
use coppice_values::Player;

pub const GAME: Entry = Entry {
    moves: "Move one of your stones onto an opponent’s stone that is beside, above or below it, and remove that \
        stone.",
    task: "take a stone next to one of yours",
    summary: "Capture the stones next to yours, and make the last capture.",
    ..Entry::new(RULES.name, "Clobber", "lrlr/rlrl/lrlr", Form::Grid(&RULES))
};

const ANY_WAY: &[Direction] = &[North, East, South, West];

pub static RULES: GridRules = GridRules {
    name: "clobber",
    symbols: &[
        Symbol { cell: Void, letters: "._·□", noun: "empty square" },
        Symbol { cell: Left, letters: "lx", noun: "stone" },
        Symbol { cell: Right, letters: "ro", noun: "stone" },
    ],
    patterns: &[
        Pattern { player: Player::Left, directions: ANY_WAY, before: &[Left, Right], after: &[Void, Left] },
        Pattern { player: Player::Right, directions: ANY_WAY, before: &[Right, Left], after: &[Void, Right] },
    ],
    is_strip: false,
    is_symmetric: true,
    start: Some(|square| if (square.row + square.column) % 2 == 0 { Left } else { Right }),
    pieces: Pieces::Stones,
};
