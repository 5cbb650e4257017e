//! A position of any game in the catalogue.

use super::Variant;
use crate::chocolate::Chocolate;
use crate::chomp::Chomp;
use crate::counts::CountPosition;
use crate::grid::GridPosition;
use crate::make_it_more::MakeItMore;
use crate::subdivvy::SubDivvy;
use crate::sum::GameSum;
use crate::value_game::ValueGame;
use crate::{EVERY_GAME, Entry};
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_hackenbush::Hackenbush;
use coppice_hackenbush::infinite::Forest;
use coppice_solver::Game;
use core::any::Any;
use core::fmt::{self, Display};
use core::hash::{Hash, Hasher};

/// What a position is made of, which decides its solver and its board. Games can share a shape:
/// every game in the language of typed rules is a [`CountPosition`].
#[derive(Clone, Debug)]
pub enum Shape {
    Hackenbush(Hackenbush),
    Infinite(Forest),
    Chocolate(Chocolate),
    SubDivvy(SubDivvy),
    MakeItMore(MakeItMore),
    Counts(CountPosition),
    Chomp(Chomp),
    Grid(GridPosition),
    Value(ValueGame),
    Sum(GameSum),
}

/// Evaluates `$body` with `$own` bound to the position as its own type, whichever that is.
macro_rules! with_shape {
    ($position:expr, $own:ident => $body:expr) => {
        match $position.shape() {
            Shape::Hackenbush($own) => $body,
            Shape::Infinite($own) => $body,
            Shape::Chocolate($own) => $body,
            Shape::SubDivvy($own) => $body,
            Shape::MakeItMore($own) => $body,
            Shape::Counts($own) => $body,
            Shape::Chomp($own) => $body,
            Shape::Grid($own) => $body,
            Shape::Value($own) => $body,
            Shape::Sum($own) => $body,
        }
    };
}
pub(super) use with_shape;

/// A position, with all that says how it is played. Equal positions are the same game.
/// It is written after the game's name, as in `nim 3,5`.
#[derive(Clone)]
pub struct Position {
    variant: Variant,
    /// Shared, so that a copy of a large drawing costs nothing.
    shape: Arc<Shape>,
}

impl Position {
    pub(crate) fn new(variant: Variant, shape: Shape) -> Self {
        Self { variant, shape: Arc::new(shape) }
    }

    /// The same position under normal play.
    pub(crate) fn in_normal_play(&self) -> Self {
        Self { variant: self.variant.clone().with_misere(false), shape: self.shape.clone() }
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Whether it is played under the misère rule, by which whoever cannot move wins.
    pub fn is_misere(&self) -> bool {
        self.variant.is_misere()
    }

    pub fn game(&self) -> &'static Entry {
        self.variant.game()
    }

    #[inline(always)]
    pub fn shape(&self) -> &Shape {
        // The light build reads no other shape. Saying so here lets the compiler drop the other arms of each `match`.
        assert!(EVERY_GAME || matches!(*self.shape, Shape::Hackenbush(_) | Shape::Chocolate(_)));
        &self.shape
    }

    /// The position as its own type, if it is of that type.
    pub fn typed<G: Game>(&self) -> Option<&G> {
        with_shape!(self, own => (own as &dyn Any).downcast_ref())
    }

    /// The text that [`Variant::read`] reads, without the game's name.
    pub fn text(&self) -> String {
        with_shape!(self, own => own.to_string())
    }

    /// The independent parts that the position is a sum of, each as a position of its own game.
    pub fn parts(&self) -> Vec<Self> {
        let shapes: Vec<_> = match self.shape() {
            Shape::Sum(sum) => return sum.parts().iter().flat_map(Self::parts).collect(),
            Shape::Counts(own) => own.parts().map(|counts| Shape::Counts(own.game().position([counts]))).collect(),
            Shape::Hackenbush(drawing) => drawing.pieces().into_iter().map(Shape::Hackenbush).collect(),
            Shape::Grid(board) => board.regions().into_iter().map(|region| Shape::Grid(region.position)).collect(),
            Shape::Infinite(_)
            | Shape::Chocolate(_)
            | Shape::SubDivvy(_)
            | Shape::MakeItMore(_)
            | Shape::Chomp(_)
            | Shape::Value(_) => return [self.clone()].into(),
        };
        shapes.into_iter().map(|shape| Self::new(self.variant.clone(), shape)).collect()
    }

    /// Whether one is a copy of the other. Unlike `==`, this takes no time.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shape, &other.shape) && self.is_misere() == other.is_misere()
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.text();
        write!(f, "{}{}{text}", self.variant.name(), if text.is_empty() { "" } else { " " })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.is_copy_of(other) || (self.variant == other.variant && self.text() == other.text())
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.variant.hash(state);
        self.text().hash(state);
    }
}

/// Those of the positions that are of this type.
pub fn all_typed<G: Game>(positions: &[Position]) -> Vec<G> {
    positions.iter().filter_map(Position::typed).cloned().collect()
}
