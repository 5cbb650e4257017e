//! Toads and Frogs, by Richard Guy: toads go right and frogs go left, by a step or by a hop over one of the others.

use super::Cell::{Free, Left as Toad, Right as Frog};
use super::Direction::{East, West};
use super::{GridRules, Pattern, Pieces, Symbol};
use crate::catalogue::Game;
use coppice_values::Player;

pub const GAME: Game = Game {
    rules: "Green’s toads go right, and Violet’s frogs go left. An animal steps into an empty square, or hops into one \
        over a single animal of the other kind. Whoever cannot move loses.",
    task: "step or hop",
    summary: "Step and hop past each other, and do not get stuck.",
    has_seeds: true,
    ..Game::new(RULES.name, "Toads and Frogs", "TT.T..FFF", |_, text| RULES.read(text).map(Into::into))
};

pub static RULES: GridRules = GridRules {
    name: "toads-and-frogs",
    symbols: &[
        Symbol { cell: Free, letters: "._·□", noun: "empty square" },
        Symbol { cell: Toad, letters: "T", noun: "toad" },
        Symbol { cell: Frog, letters: "F", noun: "frog" },
    ],
    patterns: &[
        Pattern { player: Player::Left, directions: &[East], before: &[Toad, Free], after: &[Free, Toad] },
        Pattern { player: Player::Left, directions: &[East], before: &[Toad, Frog, Free], after: &[Free, Frog, Toad] },
        Pattern { player: Player::Right, directions: &[West], before: &[Frog, Free], after: &[Free, Frog] },
        Pattern { player: Player::Right, directions: &[West], before: &[Frog, Toad, Free], after: &[Free, Toad, Frog] },
    ],
    is_strip: true,
    is_symmetric: false,
    start: None,
    pieces: Pieces::Frogs,
};
