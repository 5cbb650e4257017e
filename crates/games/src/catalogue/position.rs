//! A position of any game in the catalogue.
//!
//! Its rules are reached through a trait object that holds no solver, so that a page pays only for
//! the games that it can read. Solvers and boards match on its [`Shape`].

use super::{Game, MoveName, Variant, read_game_name};
use crate::Rules;
use crate::chocolate::Chocolate;
use crate::chomp::Chomp;
use crate::counts::CountPosition;
use crate::grid::GridPosition;
use crate::hackenbush::Hackenbush;
use crate::infinite::Forest;
use crate::make_it_more::MakeItMore;
use crate::subdivvy::SubDivvy;
use crate::sum::GameSum;
use crate::value_game::ValueGame;
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_values::{Fault, Outcome, Player, Source};
use core::any::Any;
use core::cmp::Ordering;
use core::fmt::{self, Display};
use core::hash::{Hash, Hasher};

/// What a position is made of, which decides its solver and its board. Games can share a shape:
/// every game in the language of typed rules is a [`CountPosition`].
#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    Hackenbush(&'a Hackenbush),
    Infinite(&'a Forest),
    Chocolate(&'a Chocolate),
    SubDivvy(&'a SubDivvy),
    MakeItMore(&'a MakeItMore),
    Counts(&'a CountPosition),
    Chomp(&'a Chomp),
    Grid(&'a GridPosition),
    Value(&'a ValueGame),
    Sum(&'a GameSum),
}

/// Evaluates `$body` with `$typed` bound to the position as its own type, whichever that is.
#[macro_export]
macro_rules! with_shape {
    ($position:expr, $typed:ident => $body:expr) => {
        match $position.shape() {
            $crate::catalogue::Shape::Hackenbush($typed) => $body,
            $crate::catalogue::Shape::Infinite($typed) => $body,
            $crate::catalogue::Shape::Chocolate($typed) => $body,
            $crate::catalogue::Shape::SubDivvy($typed) => $body,
            $crate::catalogue::Shape::MakeItMore($typed) => $body,
            $crate::catalogue::Shape::Counts($typed) => $body,
            $crate::catalogue::Shape::Chomp($typed) => $body,
            $crate::catalogue::Shape::Grid($typed) => $body,
            $crate::catalogue::Shape::Value($typed) => $body,
            $crate::catalogue::Shape::Sum($typed) => $body,
        }
    };
}

trait HasShape: Rules {
    fn shape(&self) -> Shape<'_>;
}

macro_rules! shapes {
    ($($variant:ident($typed:ty)),*) => {$(
        impl HasShape for $typed {
            fn shape(&self) -> Shape<'_> {
                Shape::$variant(self)
            }
        }

        impl From<$typed> for AnyState {
            fn from(typed: $typed) -> Self {
                Self(Arc::new(typed))
            }
        }
    )*};
}

shapes!(
    Hackenbush(Hackenbush),
    Infinite(Forest),
    Chocolate(Chocolate),
    SubDivvy(SubDivvy),
    MakeItMore(MakeItMore),
    Counts(CountPosition),
    Chomp(Chomp),
    Grid(GridPosition),
    Value(ValueGame),
    Sum(GameSum)
);

/// [`Rules`] as a trait object, with moves by name.
trait NamedRules: Any + Display + Send + Sync {
    fn to_shape(&self) -> Shape<'_>;
    fn has_same_moves(&self) -> bool;
    fn named_moves(&self, player: Player) -> Box<dyn Iterator<Item = MoveName> + '_>;
    fn name_of(&self, word: &str) -> Option<MoveName>;
    fn words_for(&self, name: MoveName) -> Option<String>;
    fn deed_of(&self, name: MoveName) -> Option<String>;
    fn allows_named(&self, player: Player, name: MoveName) -> bool;
    fn play_named(&self, name: MoveName) -> Option<AnyState>;
    fn whose_turn(&self) -> Option<Player>;
    fn ending(&self, mover: Player) -> Option<Outcome>;
    fn playable(&self) -> Result<(), Fault>;
}

impl<G: HasShape> NamedRules for G {
    fn to_shape(&self) -> Shape<'_> {
        self.shape()
    }

    fn has_same_moves(&self) -> bool {
        self.is_impartial()
    }

    fn named_moves(&self, player: Player) -> Box<dyn Iterator<Item = MoveName> + '_> {
        Box::new(self.moves(player).map(MoveName::of))
    }

    fn name_of(&self, word: &str) -> Option<MoveName> {
        self.read_move(word).map(MoveName::of)
    }

    fn words_for(&self, name: MoveName) -> Option<String> {
        self.move_in_words(name.typed()?)
    }

    fn deed_of(&self, name: MoveName) -> Option<String> {
        self.move_as_deed(name.typed()?)
    }

    fn allows_named(&self, player: Player, name: MoveName) -> bool {
        name.typed().is_some_and(|chosen| self.allows(player, chosen))
    }

    fn play_named(&self, name: MoveName) -> Option<AnyState> {
        Some(AnyState(Arc::new(self.play(name.typed()?))))
    }

    fn whose_turn(&self) -> Option<Player> {
        self.turn()
    }

    fn ending(&self, mover: Player) -> Option<Outcome> {
        self.result(mover)
    }

    fn playable(&self) -> Result<(), Fault> {
        self.check_playable()
    }
}

/// A position of any shape, before it is labelled with its game.
#[derive(Clone)]
pub struct AnyState(Arc<dyn NamedRules>);

/// A position, and the game that it belongs to. It is written after the game's name, as in `nim 3,5`.
#[derive(Clone)]
pub struct Position {
    variant: Variant,
    state: AnyState,
}

impl Position {
    pub(crate) fn new(variant: Variant, state: AnyState) -> Self {
        Self { variant, state }
    }

    /// The same position under other rules of play.
    pub(crate) fn in_variant(&self, variant: Variant) -> Self {
        Self { variant, state: self.state.clone() }
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Whether it is played under the misère rule, by which whoever cannot move wins.
    pub fn is_misere(&self) -> bool {
        self.variant.is_misere()
    }

    pub fn game(&self) -> &'static Game {
        self.variant.game()
    }

    pub fn shape(&self) -> Shape<'_> {
        self.state.0.to_shape()
    }

    /// The position as its own type, if it is of that type.
    pub fn typed<G: Rules>(&self) -> Option<&G> {
        (&*self.state.0 as &dyn Any).downcast_ref()
    }

    /// The text that [`Game::read`] reads, without the game's name.
    pub fn text(&self) -> String {
        self.state.0.to_string()
    }

    /// The independent parts that the position is a sum of, each as a position of its own game.
    pub fn parts(&self) -> Vec<Self> {
        let part = |state: AnyState| Self::new(self.variant.clone(), state);
        match self.shape() {
            Shape::Sum(sum) => sum.parts().iter().flat_map(Self::parts).collect(),
            Shape::Counts(own) => own.parts().map(|counts| part(own.game().position([counts]).into())).collect(),
            Shape::Hackenbush(drawing) => drawing.pieces().into_iter().map(|piece| part(piece.into())).collect(),
            Shape::Grid(board) => board.regions().into_iter().map(|region| part(region.position.into())).collect(),
            _ => [self.clone()].into(),
        }
    }

    /// Whether one is a copy of the other. Unlike `==`, this takes no time.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.state.0, &other.state.0)
    }
}

impl Rules for Position {
    type Move = MoveName;
    const NAME: &'static str = "game";

    fn read(text: &str) -> Result<Self, Fault> {
        let source = Source::new(text)?;
        let mut reader = source.reader();
        let game = Variant::find(read_game_name(&mut reader), None).map_err(|fault| reader.place(0, fault))?;
        let (name, rest) = text.split_at(reader.at());
        game.read(rest).map_err(|fault| fault.after(name))
    }

    fn is_impartial(&self) -> bool {
        self.state.0.has_same_moves()
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = MoveName> {
        self.state.0.named_moves(player)
    }

    fn read_move(&self, word: &str) -> Option<MoveName> {
        self.state.0.name_of(word)
    }

    fn move_in_words(&self, chosen: MoveName) -> Option<String> {
        self.state.0.words_for(chosen)
    }

    fn move_as_deed(&self, chosen: MoveName) -> Option<String> {
        self.state.0.deed_of(chosen)
    }

    fn allows(&self, player: Player, wanted: MoveName) -> bool {
        self.state.0.allows_named(player, wanted)
    }

    fn play(&self, chosen: MoveName) -> Self {
        Self {
            variant: self.variant.clone(),
            state: self.state.0.play_named(chosen).unwrap_or_else(|| self.state.clone()),
        }
    }

    fn turn(&self) -> Option<Player> {
        self.state.0.whose_turn()
    }

    fn result(&self, mover: Player) -> Option<Outcome> {
        let result = self.state.0.ending(mover)?;
        // A game with fixed turns ends by a rule of its own, and knows its own misère form.
        Some(if self.is_misere() && self.turn().is_none() { Outcome::win_for(mover) } else { result })
    }

    fn check_playable(&self) -> Result<(), Fault> {
        self.state.0.playable()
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

/// Positions are equal, and are ordered, as their texts are.
impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.is_copy_of(other) { Ordering::Equal } else { self.to_string().cmp(&other.to_string()) }
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_string().hash(state);
    }
}
