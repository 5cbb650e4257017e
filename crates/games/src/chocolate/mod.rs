//! Chocolate bars with one bitter square (Miyadera and co-authors, *Visual Mathematics* 11(3)).
//!
//! A position counts the grooves left in each direction. A move lowers one count, and any count
//! that then breaks its inequality drops to the largest that fits.

mod game;
mod notation;
mod solve;
mod table;
mod theorem;

pub use theorem::Reason;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::Fault;

/// The shape of a bar, which is to say its inequalities.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// There are no inequalities, so the game is Nim with three or four heaps.
    Rectangle { directions: usize },
    /// y ≤ ⌊(x + z)/k⌋
    Triangle { k: u64 },
    /// y ≤ ⌊z/k⌋, and x is a free strip.
    Steps { k: u64 },
    /// Six counts in a ring. Each is at most the sum of its neighbours, plus 1 for every second one.
    Centre,
}

/// The counts of a bar. Those past its last direction are zero.
pub type Counts = [u64; 6];

impl Bar {
    /// The name of each direction.
    pub fn letters(self) -> &'static str {
        match self {
            Self::Rectangle { directions } => &"abcd"[..directions.min(4)],
            Self::Triangle { .. } | Self::Steps { .. } => "xyz",
            Self::Centre => "abcdef",
        }
    }

    pub fn letter(self, direction: usize) -> char {
        self.letters().chars().nth(direction).unwrap_or('?')
    }

    pub fn directions(self) -> usize {
        self.letters().len()
    }

    /// The most that a count may be, given the others.
    pub fn cap(self, counts: &Counts, direction: usize) -> u64 {
        match (self, direction) {
            (Self::Triangle { k }, 1) => (counts[0] + counts[2]) / k,
            (Self::Steps { k }, 1) => counts[2] / k,
            (Self::Centre, i) => counts[(i + 5) % 6] + counts[(i + 1) % 6] + i as u64 % 2,
            _ => u64::MAX,
        }
    }

    /// The bar in the language of typed rules.
    pub fn rules(self) -> String {
        let letters = self.letters().chars().map(String::from).collect::<Vec<_>>().join(", ");
        let keep = |i: usize| {
            let [own, before, after] = [i, (i + 5) % 6, (i + 1) % 6].map(|direction| self.letter(direction));
            format!("keep {own} <= {before} + {after}{}\n", ["", " + 1"][i % 2])
        };
        let bounds = match self {
            Self::Rectangle { .. } => "draw chocolate\n".into(),
            Self::Triangle { k: 1 } => "keep y <= x + z\n".into(),
            Self::Triangle { k } => format!("let k = {k}\nkeep y <= (x + z) / k\n"),
            Self::Steps { k } => format!("let k = {k}\nkeep y <= z / k\n"),
            Self::Centre => (0..6).map(keep).collect(),
        };
        format!("counts {letters}\nlower {letters}\n{bounds}")
    }

    /// The first count that breaks its inequality.
    fn excess(self, counts: &Counts) -> Option<usize> {
        (0..self.directions()).find(|&direction| counts[direction] > self.cap(counts, direction))
    }

    fn settle(self, mut counts: Counts) -> Counts {
        while let Some(direction) = self.excess(&counts) {
            counts[direction] = self.cap(&counts, direction);
        }
        counts
    }
}

/// A break that leaves `to` grooves in the direction of that letter. It is written `y2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Break {
    pub letter: char,
    pub to: u64,
}

/// A bar whose counts obey its inequalities.
///
/// ```
/// use coppice_solver::Game;
/// use coppice_games::chocolate::Chocolate;
///
/// let bar = Chocolate::read("{4, 6, 2}")?;
/// assert_eq!(bar.play(bar.break_at(0, 1)).to_string(), "1,3,2");
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chocolate {
    bar: Bar,
    counts: Counts,
}

impl Chocolate {
    pub const MAX_COUNT: u64 = 1_000_000_000_000_000_000;

    pub fn read(text: &str) -> Result<Self, Fault> {
        notation::read(text)
    }

    pub fn bar(&self) -> Bar {
        self.bar
    }

    pub fn counts(&self) -> &[u64] {
        &self.counts[..self.bar.directions()]
    }

    /// Sets one count as near to `count` as the inequalities allow, and lowers the others to fit.
    pub fn resized(&self, direction: usize, count: u64) -> Self {
        let mut counts = self.counts;
        if direction < self.bar.directions() {
            counts[direction] = count.min(Self::MAX_COUNT);
        }
        Self { counts: self.bar.settle(counts), ..*self }
    }

    pub fn break_at(&self, direction: usize, to: u64) -> Break {
        Break { letter: self.bar.letter(direction), to }
    }

    pub fn direction_of(&self, chosen: Break) -> Option<usize> {
        self.bar.letters().find(chosen.letter)
    }
}
