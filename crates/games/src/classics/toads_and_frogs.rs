//! Toads and Frogs, by Richard Guy: toads go right and frogs go left, by a step or by a hop over one of the others.

use crate::grid::Cell::{Free, Left as Toad, Right as Frog};
use crate::grid::Direction::{East, West};
use crate::grid::{GridRules, Pattern, Pieces, Symbol};
use crate::{Entry, Form};
use coppice_values::Player;

pub const GAME: Entry = Entry {
    moves: "Green’s toads go right, and Violet’s frogs go left. An animal steps into an empty square, or hops into \
        one over a single animal of the other kind.",
    task: "step or hop",
    summary: "Step and hop past each other, and do not get stuck.",
    ..Entry::new(RULES.name, "Toads and Frogs", "TT.T..FFF", Form::Grid(&RULES))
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
