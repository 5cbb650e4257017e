//! How a game asks to be drawn.

use super::Rulebook;
use alloc::vec::Vec;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// A row of counters for each of these counts.
    Heaps(Vec<usize>),
    /// A token on a numbered track, at the first count.
    Line,
    /// A token on a board, at the first two counts.
    Grid,
    /// A cake, whose two counts are its rows and its columns.
    Cake,
    /// A bar with a bitter piece, whose counts are its grooves.
    Chocolate,
}

impl Rulebook {
    /// The drawing that `draw` names, or else one that suits the rules.
    pub fn drawing(&self) -> Drawing {
        let is_bar = self.keeps.iter().any(|keep| self.lowers(keep.count));
        self.drawing.clone().unwrap_or_else(|| match self.width() - usize::from(self.has_pass) {
            2.. if is_bar && !self.splits() => Drawing::Chocolate,
            2 if self.splits() => Drawing::Cake,
            2 => Drawing::Grid,
            1 if !self.splits() && !self.lowers(0) => Drawing::Line,
            width => Drawing::Heaps((0..width).collect()),
        })
    }

    /// Whether some `keep` bounds that count.
    pub fn is_bounded(&self, count: usize) -> bool {
        self.keeps.iter().any(|keep| keep.count == count)
    }

    /// Whether some `keep` has that count in its bound.
    pub fn is_in_a_bound(&self, count: usize) -> bool {
        self.keeps.iter().any(|keep| keep.bound.uses(count))
    }
}
