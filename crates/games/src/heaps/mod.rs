//! Games that are played on heaps of counters. A game says what a move may do to one heap, and
//! this module gives it notation, moves, values and explanations.

mod explain;
mod notation;
mod solve;

use crate::Rules;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_values::{Fault, Player};
use core::fmt;

/// What a move leaves of a heap: two heaps, of which the second is 0 unless the move splits it.
pub type Remains = [u64; 2];

/// The rules of an impartial game in which a move changes one heap, and always leaves smaller ones.
/// Only the first two methods are required. The others are shortcuts for very large heaps.
pub trait HeapRules: Send + Sync + 'static {
    /// A name that no other rules have. What is learnt about the game is remembered under it.
    fn name(&self) -> String;

    /// What a move may leave of a heap.
    fn options(&self, heap: u64) -> Box<dyn Iterator<Item = Remains> + '_>;

    fn allows(&self, heap: u64, remains: Remains) -> bool {
        self.options(heap).any(|option| option == remains)
    }

    /// The heap's Grundy value, where a theorem gives it.
    fn grundy(&self, _heap: u64) -> Option<u64> {
        None
    }

    /// An option with that Grundy value. It is asked only of a heap that [`Self::grundy`] knows.
    fn option_worth(&self, heap: u64, grundy: u64) -> Option<Remains> {
        let worth = |[first, second]: Remains| Some(self.grundy(first)? ^ self.grundy(second)?);
        self.options(heap).find(|&option| worth(option) == Some(grundy))
    }

    /// Whether the player to move loses under misère play, where a theorem says.
    fn is_lost_in_misere(&self, _heaps: &[u64]) -> Option<bool> {
        None
    }
}

/// Heap rules as a value that can be copied and compared.
#[derive(Clone)]
pub struct HeapGame(Arc<dyn HeapRules>);

impl HeapGame {
    pub fn new(rules: impl HeapRules) -> Self {
        Self(Arc::new(rules))
    }

    /// Reads heap sizes such as `3,5,7` as a position of this game.
    pub fn read(&self, text: &str) -> Result<Heaps, Fault> {
        Ok(Heaps { game: self.clone(), sizes: notation::read(text)? })
    }
}

impl PartialEq for HeapGame {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.name() == other.0.name()
    }
}

impl fmt::Debug for HeapGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.name())
    }
}

/// A move. It is written `2to5` if it leaves 5 of the second heap, and `2to1+3` if it splits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeapMove {
    /// Counted from 0.
    pub heap: usize,
    pub remains: Remains,
}

/// A position of a heap game. A heap that has been emptied keeps its place.
///
/// ```
/// use coppice_games::{Rules, heaps::HeapGame, nim::Nim};
///
/// let heaps = HeapGame::new(Nim).read("3, 5, 7")?;
/// assert_eq!(heaps.play("2to0".parse()?).to_string(), "3,0,7");
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Heaps {
    game: HeapGame,
    sizes: Vec<u64>,
}

impl Heaps {
    pub const MAX_SIZE: u64 = 1_000_000_000_000_000_000;
    /// The most heaps in a position that is read.
    pub const MAX_HEAPS: usize = 100;

    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    /// The moves in one heap.
    pub fn moves_in(&self, heap: usize) -> impl Iterator<Item = HeapMove> {
        let options = self.sizes.get(heap).into_iter().flat_map(|&size| self.game.0.options(size));
        options.map(move |remains| HeapMove { heap, remains })
    }
}

impl Rules for Heaps {
    type Move = HeapMove;
    const NAME: &'static str = "nim";
    const IMPARTIAL: bool = true;

    /// Heaps with no other rules named are played as Nim. [`HeapGame::read`] reads any heap game.
    fn read(text: &str) -> Result<Self, Fault> {
        HeapGame::new(crate::nim::Nim).read(text)
    }

    fn moves(&self, _: Player) -> impl Iterator<Item = HeapMove> {
        (0..self.sizes.len()).flat_map(|heap| self.moves_in(heap))
    }

    fn allows(&self, _: Player, wanted: HeapMove) -> bool {
        self.sizes.get(wanted.heap).is_some_and(|&size| self.game.0.allows(size, wanted.remains))
    }

    fn play(&self, HeapMove { heap, remains: [first, second] }: HeapMove) -> Self {
        let mut after = self.clone();
        if let Some(size) = after.sizes.get_mut(heap) {
            *size = first;
            if second > 0 {
                after.sizes.insert(heap + 1, second);
            }
        }
        after
    }
}
