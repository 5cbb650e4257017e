//! Grundy's game. Whether its values ever become periodic is an open question.

use crate::Entry;
use crate::counts::{CountGame, Theorems};

pub const GAME: Entry = Entry {
    moves: "Split any one heap into two heaps of different sizes.",
    endings: ["Whoever makes the last split wins.", "Whoever makes the last split loses."],
    task: "split a heap",
    summary: "Split heaps, but never in half.",
    ..Entry::on_counts("grundy", "Grundy’s game", "13", |_| CountGame::on_heaps(RULES, &Theorems::NONE))
};

const RULES: &str = "game Grundy’s game\ncounts n\nsplit into (k), (n - k) for k in 1..(n - 1) / 2\nstart 13\n";
