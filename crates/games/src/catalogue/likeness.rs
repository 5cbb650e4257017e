//! Which positions are the same but for a mirror, or for the order of their parts.

use super::{Position, Shape};
use crate::chocolate::Bar;
use crate::counts::Costume;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

fn in_order<T: Ord + core::fmt::Debug>(items: impl IntoIterator<Item = T>) -> String {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    format!("{items:?}")
}

impl Position {
    /// Positions of one game that have the same likeness are the same game. Not every symmetry is noticed.
    pub fn likeness(&self) -> String {
        match self.shape() {
            Shape::Hackenbush(drawing) => in_order(drawing.pieces().iter().map(ToString::to_string)),
            Shape::Chocolate(bar) => match (bar.bar(), bar.counts()) {
                (Bar::Rectangle { .. }, counts) => in_order(counts),
                (Bar::Triangle { .. }, &[x, y, z]) => format!("{y} {}", in_order([x, z])),
                _ => self.text(),
            },
            Shape::Counts(own) if matches!(own.game().costume(), Some(Costume::Queen | Costume::Rectangle)) => {
                in_order(own.parts().map(in_order))
            }
            Shape::Counts(own) => in_order(own.parts()),
            Shape::Chomp(bar) => bar.transposed().max(bar.clone()).to_string(),
            Shape::Grid(board) => board.likeness(),
            Shape::Sum(sum) => in_order(sum.parts().iter().map(|part| (part.variant().name(), part.likeness()))),
            Shape::Infinite(_) | Shape::SubDivvy(_) | Shape::MakeItMore(_) | Shape::Value(_) => self.text(),
        }
    }
}
