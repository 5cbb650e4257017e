//! Wythoff's game. The lost positions are (⌊nφ⌋, ⌊nφ⌋ + n) and their mirror images (Wythoff).
//! Under misère play (0, 1) and (2, 2) take the places of (0, 0) and (1, 2) (Fraenkel).

use crate::Entry;
use crate::counts::{Costume, CountGame, Counts, Theorems};
use alloc::vec;
use alloc::vec::Vec;

pub const GAME: Entry = Entry {
    moves: "Move the queen left, down, or diagonally down and left, as far as you like. As two heaps, that is to \
        take from one, or the same number from both.",
    endings: ["Whoever brings her home to the corner wins.", "Whoever brings her home to the corner loses."],
    reasons: [
        "The losing squares are 0,0 and 1,2 and 3,5 and so on, with their mirror images. Where the two counts differ by \
         n, the smaller is n times the golden ratio, rounded down.",
        "The losing squares are 0,1 and 2,2 and then those of normal play from 3,5 on, with their mirror images. From \
         there on, where the two counts differ by n, the smaller is n times the golden ratio, rounded down.",
    ],
    task: "move the queen",
    summary: "Race a chess queen into the corner.",
    ..Entry::on_counts("wythoff", "Wythoff’s game", "9,7", |_| {
        Ok(CountGame::with_theorems(RULES, &THEOREMS)?.dressed_as(Costume::Queen))
    })
};

const RULES: &str =
    "game Wythoff’s game\ncounts x, y\nlower x, y\nmove to x - k, y - k for k in 1..min(x, y)\nstart 9, 7\n";

const THEOREMS: Theorems = Theorems {
    is_lost: Some(is_lost),
    is_lost_in_misere: Some(|counts| match [counts[0].min(counts[1]), counts[0].max(counts[1])] {
        [0, 1] | [2, 2] => true,
        [0, 0] | [1, 2] => false,
        _ => is_lost(counts),
    }),
    proposals,
    ..Theorems::NONE
};

/// ⌊nφ⌋, which is ⌊(n + √(5n²)) / 2⌋.
fn times_phi(n: u64) -> u64 {
    (n + (5 * u128::from(n).pow(2)).isqrt() as u64) / 2
}

fn is_lost(&[x, y, ..]: &Counts) -> bool {
    x.min(y) == times_phi(x.abs_diff(y))
}

/// The lost position on the diagonal, those in the row and the column, and those of misère play.
fn proposals(&[x, y, ..]: &Counts, _: u64) -> Vec<Vec<u64>> {
    // The partner of a count c is next to cφ or to c/φ, which is cφ − c.
    let partners = |c: u64| [times_phi(c) + 1, times_phi(c) - c, times_phi(c) - c + 1];
    let drop = x.min(y).saturating_sub(times_phi(x.abs_diff(y)));
    let mut targets = vec![vec![x - drop, y - drop], vec![0, 1], vec![1, 0], vec![2, 2]];
    targets.extend(partners(x).map(|partner| vec![x, partner]));
    targets.extend(partners(y).map(|partner| vec![partner, y]));
    targets
}
