//! A layout of any game, with its moves by name, so that one stage serves them all.

use coppice_figures::board::{BoardLayout, Trace, Underlay};
use coppice_figures::{Label, Piece, Rect, Shape, Target};
use coppice_games::catalogue::{MoveName, Position};

pub(super) trait Scene: Send + Sync {
    fn backdrop(&self) -> Vec<Shape>;
    fn labels(&self) -> Vec<Label>;
    fn pieces(&self) -> Vec<Piece>;
    fn underlay(&self, now: &Position) -> Underlay;
    fn view(&self, now: &Position) -> Rect;
    fn present(&self, now: &Position) -> Vec<bool>;
    fn targets(&self, now: &Position) -> Vec<Target<MoveName>>;
    fn describe(&self, now: &Position) -> String;
    fn trace(&self, before: Option<&Position>, chosen: MoveName) -> Trace;
}

pub(super) struct TypedScene<L>(pub L);

impl<L: BoardLayout> Scene for TypedScene<L> {
    fn backdrop(&self) -> Vec<Shape> {
        self.0.backdrop()
    }

    fn labels(&self) -> Vec<Label> {
        self.0.labels()
    }

    fn pieces(&self) -> Vec<Piece> {
        self.0.pieces()
    }

    fn underlay(&self, now: &Position) -> Underlay {
        now.typed().map(|now| self.0.underlay(now)).unwrap_or_default()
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
