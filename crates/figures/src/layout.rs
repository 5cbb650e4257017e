//! What a board needs to know of a game that is played on a picture.

use crate::{Label, Look, Path, Point, Rect, Shape};
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::MoveName;
use coppice_solver::Game;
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

/// The mark that a move leaves on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// What was taken away, or the line that it was broken along.
    pub outline: Path,
    /// Where an edge was cut.
    pub cut: Option<Point>,
}
/// A square that stands for one count on a track, or two on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub column: usize,
    pub row: Option<usize>,
    pub centre: Point,
}

impl Square {
    pub fn tile(self) -> Path {
        Path::rectangle(Rect::around([self.centre]).padded(0.47, 0.47))
    }
}

/// What lies behind the pieces, and changes with the position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Underlay {
    pub shapes: Vec<Shape>,
    pub labels: Vec<Label>,
}
/// The line that a move cuts along, and its middle.
pub(crate) fn trace_along_target<L: Layout>(layout: &L, before: &L::Game, chosen: <L::Game as Game>::Move) -> Trace {
    let target = layout.targets(before).into_iter().find(|target| target.chosen == chosen);
    target.map(|target| Trace { cut: Some(target.anchor), outline: Path::line(target.spine) }).unwrap_or_default()
}

/// The geometry of a starting position. Later positions show some of its pieces, where they stood.
pub trait Layout: Sized + Send + Sync + 'static {
    type Game: Game;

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
    fn targets(&self, now: &Self::Game) -> Vec<Target<<Self::Game as Game>::Move>>;

    /// The picture as a screen reader says it.
    fn describe(&self, now: &Self::Game) -> String;

    /// The squares of a board on which a token moves. They are the backdrop's only shape.
    fn squares(&self) -> Vec<Square> {
        Vec::new()
    }

    fn underlay(&self, _now: &Self::Game, _is_still: bool) -> Underlay {
        Underlay::default()
    }

    /// The part of the picture that is worth showing.
    fn view(&self, _now: &Self::Game) -> Rect {
        self.bounds()
    }

    /// The mark of a move from `before`. That is `None` if the layout begins only after the move.
    fn trace(&self, before: Option<&Self::Game>, chosen: <Self::Game as Game>::Move) -> Trace;
}
