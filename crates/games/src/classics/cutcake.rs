//! Cutcake. Halve both sides, rounding down, until the shorter is 1. The value is then the number of cuts
//! left along the longer side (Berlekamp, Conway and Guy).

use crate::Entry;
use crate::counts::{CountGame, Counts, Theorems};
use alloc::vec;
use alloc::vec::Vec;

pub const GAME: Entry = Entry {
    moves: "Cut one piece of cake in two, along a line of your own colour: one player cuts between columns and the \
        other between rows.",
    endings: ["Whoever has no cut left loses.", "Whoever has no cut left wins."],
    task: "cut along a line of your colour",
    summary: "Cut down or across, and save your own cuts for last.",
    ..Entry::on_counts("cutcake", "Cutcake", "4,7", |_| CountGame::with_theorems(RULES, &THEOREMS))
};

const RULES: &str = "game Cutcake
counts r, c
require r >= 1 and c >= 1
left split into (r, k), (r, c - k) for k in 1..c - 1
right split into (k, c), (r - k, c) for k in 1..r - 1
start 4, 7
";

const THEOREMS: Theorems = Theorems { integer: Some(value), proposals, ..Theorems::NONE };

fn value(&[rows, columns, ..]: &Counts) -> i64 {
    let halvings = rows.min(columns).ilog2();
    (columns >> halvings) as i64 - (rows >> halvings) as i64
}

/// A cut through the middle is as good as any.
fn proposals(&[rows, columns, ..]: &Counts, _: u64) -> Vec<Vec<u64>> {
    vec![vec![rows, columns / 2, rows, columns - columns / 2], vec![rows / 2, columns, rows - rows / 2, columns]]
}
