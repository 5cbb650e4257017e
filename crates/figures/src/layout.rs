//! What a board needs to know of a game that is played on a picture.

use crate::{Label, Look, Path, Point, Rect, Shape};
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::Rules;
use coppice_games::catalogue::MoveName;
use coppice_values::Fault;

/// A part of the picture that leaves it as a whole.
#[derive(Clone, Debug)]
pub struct Piece {
    pub shapes: Vec<Shape>,
    pub centre: Point,
}

impl Piece {
    /// The pieces as a few shapes, one for each ink and paint in each layer. A piece's first shape is its lowest layer.
    pub fn merged<'a>(pieces: impl Iterator<Item = &'a Self>) -> Vec<Shape> {
        let mut layers: Vec<Vec<Shape>> = Vec::new();
        for (depth, shape) in pieces.flat_map(|piece| piece.shapes.iter().enumerate()) {
            layers.resize(layers.len().max(depth + 1), Vec::new());
            match layers[depth].iter_mut().find(|own| (own.ink, own.paint) == (shape.ink, shape.paint)) {
                Some(own) => own.path = core::mem::take(&mut own.path).and(shape.path.clone()),
                None => layers[depth].push(shape.clone()),
            }
        }
        layers.concat()
    }
}

/// The place to point at, to make a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Target<M> {
    pub chosen: M,
    /// The line that the move cuts along.
    pub spine: Vec<Point>,
    /// Where a pointer is sure to mean this move.
    pub area: Path,
    /// Where a note on the move belongs.
    pub anchor: Point,
    /// The move as a screen reader says it.
    pub spoken: String,
}

impl<M: core::fmt::Display> Target<M> {
    /// The same, with its move by name.
    pub fn named(self) -> Target<MoveName> {
        let Self { chosen, spine, area, anchor, spoken } = self;
        Target { chosen: MoveName::of(chosen), spine, area, anchor, spoken }
    }
}

/// The geometry of a starting position. Later positions show some of its pieces, where they stood.
pub trait Layout: Sized + Send + Sync + 'static {
    type Game: Rules;

    fn new(start: &Self::Game, look: Look) -> Result<Self, Fault>;

    fn bounds(&self) -> Rect;

    /// What lies behind the pieces and never changes.
    fn backdrop(&self) -> Vec<Shape>;

    fn labels(&self) -> Vec<Label> {
        Vec::new()
    }

    fn pieces(&self) -> Vec<Piece>;

    /// For each piece, whether it is part of `now`.
    fn present(&self, now: &Self::Game) -> Vec<bool>;

    /// Both players' moves, in the order that arrow keys visit them.
    fn targets(&self, now: &Self::Game) -> Vec<Target<<Self::Game as Rules>::Move>>;

    /// The picture as a screen reader says it.
    fn describe(&self, now: &Self::Game) -> String;
}
