//! Nim. The options of a heap are all the smaller heaps, so its Grundy value is its size (Bouton).

use crate::Entry;
use crate::counts::{CountGame, Theorems};
use alloc::vec;

pub const GAME: Entry = Entry {
    moves: "Take as many counters as you like from any one heap.",
    endings: ["Whoever takes the last counter wins.", "Whoever takes the last counter loses."],
    reasons: [
        "A heap’s Grundy value is its size. The player to move loses just when the xor of the sizes is 0.",
        "Play as in ordinary Nim, and leave an xor of 0, until that would leave no heap larger than 1. Then leave an \
         odd number of single counters instead.",
    ],
    task: "take from one heap",
    summary: "Empty the heaps, and take the last counter.",
    ..Entry::on_counts("nim", "Nim", "3,5,7", |_| CountGame::on_heaps(RULES, &THEOREMS))
};

const RULES: &str = "game Nim\ncounts n\nlower n\n";

const THEOREMS: Theorems =
    Theorems { grundy: Some(|heap| heap[0]), proposals: |_, wanted| vec![vec![wanted]], ..Theorems::NONE };
