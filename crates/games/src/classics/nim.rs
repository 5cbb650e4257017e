//! Nim. The options of a heap are all the smaller heaps, so its Grundy value is its size (Bouton).

use crate::catalogue::Game;
use crate::counts::{CountGame, Theorems};
use alloc::vec;
use coppice_values::Fault;

pub const GAME: Game = Game {
    rules: "Take as many counters as you like from any one heap. Whoever takes the last counter wins.",
    task: "take from one heap",
    summary: "Empty the heaps, and take the last counter.",
    ..Game::on_counts("nim", "Nim", "3,5,7", |_| game())
};

const RULES: &str = "game Nim\ncounts n\nlower n\n";

const THEOREMS: Theorems =
    Theorems { grundy: Some(|heap| heap[0]), proposals: |_, wanted| vec![vec![wanted]], ..Theorems::NONE };

pub(crate) fn game() -> Result<CountGame, Fault> {
    CountGame::on_heaps(RULES, &THEOREMS)
}
