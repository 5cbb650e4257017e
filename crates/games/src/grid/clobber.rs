//! Clobber, by Albert, Grossman and Nowakowski: a stone moves onto an opponent's stone next to it, which is removed.

use super::Cell::{Left, Right, Void};
use super::Direction::{self, East, North, South, West};
use super::{GridRules, Pattern, Pieces, Symbol};
use crate::catalogue::Game;
use coppice_values::Player;

pub const GAME: Game = Game {
    rules: "Move one of your stones onto an opponent’s stone that is beside, above or below it, and remove that stone. \
        Whoever cannot move loses.",
    task: "take a stone next to one of yours",
    summary: "Capture the stones next to yours, and make the last capture.",
    has_seeds: true,
    ..Game::new(RULES.name, "Clobber", "lrlr/rlrl/lrlr", |_, text| RULES.read(text).map(Into::into))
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
