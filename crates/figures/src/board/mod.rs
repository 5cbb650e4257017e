//! What a live board needs beyond a picture: the mark of the last move, the move that a pointer
//! means, and room for a label on each move.

mod aim;
mod notes;

pub(crate) use aim::FINGER_DOUBT_PIXELS;
pub use aim::{Aim, Pointer, Showing, aim};
pub use notes::{note_line, note_size, note_size_for, place_notes};

use crate::{Label, Layout, Path, Point, Rect, Shape};
use alloc::vec::Vec;
use coppice_games::Rules;

/// The mark that a move leaves on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// What was taken away, or the line that it was broken along.
    pub outline: Path,
    /// Where an edge was cut.
    pub cut: Option<Point>,
}

/// What lies behind the pieces, and changes with the position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Underlay {
    pub shapes: Vec<Shape>,
    pub labels: Vec<Label>,
}

pub trait BoardLayout: Layout {
    fn underlay(&self, _now: &Self::Game) -> Underlay {
        Underlay::default()
    }

    /// The part of the picture that is worth showing.
    fn view(&self, _now: &Self::Game) -> Rect {
        self.bounds()
    }

    /// The mark of a move from `before`. That is `None` if the layout begins only after the move.
    fn trace(&self, before: Option<&Self::Game>, chosen: <Self::Game as Rules>::Move) -> Trace;
}

/// The line that a move cuts along, and its middle.
pub(crate) fn trace_along_target<L: Layout>(layout: &L, before: &L::Game, chosen: <L::Game as Rules>::Move) -> Trace {
    let target = layout.targets(before).into_iter().find(|target| target.chosen == chosen);
    target.map(|target| Trace { cut: Some(target.anchor), outline: Path::line(target.spine) }).unwrap_or_default()
}
