//! The game of Euclid. The Grundy value of (a, b) is ⌊|a/b − b/a|⌋ (Nivasch).

use crate::Entry;
use crate::counts::{Costume, CountGame, Counts, Theorems};
use alloc::vec;
use alloc::vec::Vec;

pub const GAME: Entry = Entry {
    moves: "Take a multiple of the smaller number from the larger, leaving at least 1. In the picture, that cuts squares \
        off a rectangle.",
    endings: ["Whoever makes the two equal wins.", "Whoever makes the two equal loses."],
    task: "cut off some squares",
    summary: "Play Euclid’s algorithm as a game.",
    ..Entry::on_counts("euclid", "Euclid", "25,7", |_| {
        Ok(CountGame::with_theorems(RULES, &THEOREMS)?.dressed_as(Costume::Rectangle))
    })
};

const RULES: &str = "game Euclid
counts a, b
require a >= 1 and b >= 1
move to a - k * b, b for k in 1..a / b
move to a, b - k * a for k in 1..b / a
draw heaps
start 25, 7
";

const THEOREMS: Theorems = Theorems { grundy: Some(grundy), proposals, ..Theorems::NONE };

fn grundy(counts: &Counts) -> u64 {
    let [a, b] = [counts[0], counts[1]].map(u128::from);
    ((a * a).abs_diff(b * b) / (a * b)) as u64
}

/// The Grundy value is the quotient of the two numbers, or one less. Going below the smaller number reaches
/// whichever small value that skips.
fn proposals(&[a, b, ..]: &Counts, wanted: u64) -> Vec<Vec<u64>> {
    let (small, large) = (a.min(b), a.max(b));
    let left = [wanted, wanted.saturating_add(1), 0]
        .map(|quotient| quotient.saturating_mul(small).saturating_add(large % small));
    left.map(|left| if a > b { vec![left, b] } else { vec![a, left] }).into()
}
