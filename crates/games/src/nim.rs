//! Nim: take any number of counters from one heap. Whoever takes the last counter wins.

use crate::catalogue::Game;
use crate::heaps::{HeapGame, HeapRules, Remains};
use alloc::boxed::Box;
use alloc::string::String;

pub const GAME: Game = Game {
    rules: "Take as many counters as you like from any one heap. Whoever takes the last counter wins.",
    summary: "Empty the heaps, and take the last counter.",
    ..Game::new("nim", "Nim", "3,5,7", |text| Ok(HeapGame::new(Nim).read(text)?.into()))
};

pub struct Nim;

impl HeapRules for Nim {
    fn name(&self) -> String {
        "nim".into()
    }

    fn options(&self, heap: u64) -> Box<dyn Iterator<Item = Remains>> {
        Box::new((0..heap).rev().map(|left| [left, 0]))
    }

    fn allows(&self, heap: u64, [left, split_off]: Remains) -> bool {
        left < heap && split_off == 0
    }

    /// The options of a heap are all the smaller heaps, so its Grundy value is its size (Bouton).
    fn grundy(&self, heap: u64) -> Option<u64> {
        Some(heap)
    }

    fn option_worth(&self, heap: u64, grundy: u64) -> Option<Remains> {
        (grundy < heap).then_some([grundy, 0])
    }

    /// While some heap exceeds 1, the winner is as in normal play. After that it is the other way round.
    fn is_lost_in_misere(&self, heaps: &[u64]) -> Option<bool> {
        let xor = heaps.iter().fold(0, |xor, heap| xor ^ heap);
        Some(if heaps.iter().any(|&heap| heap > 1) { xor == 0 } else { xor == 1 })
    }
}
