//! Fibonacci Nim. Write the heap as a sum of Fibonacci numbers with no two neighbours (Zeckendorf). The player
//! to move wins just when the smallest of them may be taken, and wins by taking it (Whinihan).

use crate::Entry;
use crate::counts::{CountGame, Theorems};
use alloc::vec;
use alloc::vec::Vec;

pub const GAME: Entry = Entry {
    moves: "Take some counters. The next player may then take up to twice as many as you did.",
    endings: ["Whoever takes the last counter wins.", "Whoever takes the last counter loses."],
    task: "take some counters",
    summary: "Take up to twice what was just taken.",
    ..Entry::on_counts("fibonacci-nim", "Fibonacci Nim", "20,19", |_| CountGame::with_theorems(RULES, &THEOREMS))
};

const RULES: &str = "game Fibonacci Nim
counts n, most
move to n - k, 2 * k for k in 1..min(n, most)
draw heaps n
start 20, 19
";

const THEOREMS: Theorems = Theorems {
    opening: Some(|n| n.saturating_sub(1)),
    is_lost: Some(|&[n, most, ..]| n == 0 || most < smallest_term(n)),
    // Whoever must take the last counter loses, so it is the normal game on the others.
    is_lost_in_misere: Some(|&[n, most, ..]| n > 0 && most > 0 && (n == 1 || most < smallest_term(n - 1))),
    proposals: |&[n, ..], _| {
        Vec::from([n, n.saturating_sub(1)].map(smallest_term).map(|taken| vec![n - taken, 2 * taken]))
    },
    ..Theorems::NONE
};

/// The smallest Fibonacci number in the sum for n, or 0 for 0.
fn smallest_term(mut n: u64) -> u64 {
    let (mut term, mut next) = (1, 1);
    while next <= n {
        (term, next) = (next, term + next);
    }
    while n > 0 && term != n {
        if term < n {
            n -= term;
        }
        (term, next) = (next - term, term);
    }
    n
}
