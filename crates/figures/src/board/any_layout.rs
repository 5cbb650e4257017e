//! The layout of a position of any game that is played on a picture.

use crate::chocolate::ChocolateLayout;
use crate::chomp::ChompLayout;
use crate::counts::CountLayout;
use crate::grid::GridLayout;
use crate::hackenbush::HackenbushLayout;
use crate::infinite::InfiniteLayout;
use crate::{Label, Layout, Look, Piece, Rect, Shape, Square, Target, Trace, Underlay};
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::{self, MoveName, Position, all_typed};

/// A [`Layout`] of any game, with its moves by name, so that the same code can show them all.
pub trait Board: Send + Sync {
    fn backdrop(&self) -> Vec<Shape>;
    fn labels(&self) -> Vec<Label>;
    fn pieces(&self) -> Vec<Piece>;
    fn squares(&self) -> Vec<Square>;
    fn underlay(&self, now: &Position, is_still: bool) -> Underlay;
    fn view(&self, now: &Position) -> Rect;
    fn present(&self, now: &Position) -> Vec<bool>;
    fn targets(&self, now: &Position) -> Vec<Target<MoveName>>;
    fn describe(&self, now: &Position) -> String;
    fn trace(&self, before: Option<&Position>, chosen: MoveName) -> Trace;
}

struct Named<L>(L);

impl<L: Layout> Board for Named<L> {
    fn backdrop(&self) -> Vec<Shape> {
        self.0.backdrop()
    }

    fn labels(&self) -> Vec<Label> {
        self.0.labels()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.0.pieces()
    }

    fn squares(&self) -> Vec<Square> {
        self.0.squares()
    }

    fn underlay(&self, now: &Position, is_still: bool) -> Underlay {
        now.typed().map(|now| self.0.underlay(now, is_still)).unwrap_or_default()
    }

    fn view(&self, now: &Position) -> Rect {
        now.typed().map_or_else(|| self.0.bounds(), |now| self.0.view(now))
    }

    fn present(&self, now: &Position) -> Vec<bool> {
        now.typed().map(|now| self.0.present(now)).unwrap_or_default()
    }

    fn targets(&self, now: &Position) -> Vec<Target<MoveName>> {
        now.typed().into_iter().flat_map(|now| self.0.targets(now)).map(Target::named).collect()
    }

    fn describe(&self, now: &Position) -> String {
        now.typed().map(|now| self.0.describe(now)).unwrap_or_default()
    }

    fn trace(&self, before: Option<&Position>, chosen: MoveName) -> Trace {
        chosen.typed().map(|chosen| self.0.trace(before.and_then(Position::typed), chosen)).unwrap_or_default()
    }
}

fn boxed(layout: impl Layout) -> Box<dyn Board> {
    Box::new(Named(layout))
}

/// The layout of a game from this start. There is none if it is too large, or is not played on one picture.
pub fn lay_out(start: &Position, look: Look) -> Option<Box<dyn Board>> {
    use catalogue::Shape;
    match start.shape() {
        Shape::Hackenbush(own) => HackenbushLayout::new(own, look).ok().map(boxed),
        Shape::Infinite(own) => InfiniteLayout::new(own, look).ok().map(boxed),
        Shape::Chocolate(own) => ChocolateLayout::new(own, look).ok().map(boxed),
        Shape::Counts(own) => CountLayout::new(own, look).ok().map(boxed),
        Shape::Chomp(own) => ChompLayout::new(own, look).ok().map(boxed),
        Shape::Grid(own) => GridLayout::new(own, look).ok().map(boxed),
        Shape::SubDivvy(_) | Shape::MakeItMore(_) | Shape::Value(_) | Shape::Sum(_) => None,
    }
}

/// The place in the trail of the position whose layout shows the last. It is later than the start where that was too
/// large to draw, or where a move has left something that the earlier layout lacks.
pub fn laid_out_after(trail: &[Position]) -> Option<usize> {
    use catalogue::Shape;
    match trail.first()?.shape() {
        Shape::Hackenbush(_) | Shape::Chomp(_) | Shape::Grid(_) => Some(0),
        Shape::Infinite(_) => Some(InfiniteLayout::drawn_from(&all_typed(trail))),
        Shape::Chocolate(_) => all_typed(trail).iter().position(ChocolateLayout::can_draw),
        Shape::Counts(_) => CountLayout::of_trail(&all_typed(trail)).map(|(first, _)| first),
        Shape::SubDivvy(_) | Shape::MakeItMore(_) | Shape::Value(_) | Shape::Sum(_) => None,
    }
}
