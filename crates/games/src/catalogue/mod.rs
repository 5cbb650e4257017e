//! The list of games. The engine's dispatch, sums, the TypeScript types, the studio and the site's
//! lists all come from it.
//!
//! ```
//! use coppice_games::{Rules, catalogue};
//!
//! let position = catalogue::find("Nim")?.read("3,5")?;
//! assert_eq!(position.play("2to3".parse()?).text(), "3,3");
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod entries;
mod move_name;
mod position;
mod solve;
mod variant;

pub use entries::{CHOCOLATE, FINITE_HACKENBUSH, INFINITE_HACKENBUSH, SUBDIVVY, TYPED};
pub use move_name::MoveName;
pub use position::{AnyState, Position, Shape};
pub use variant::Variant;
pub(crate) use variant::read_game_name;

use crate::counts::CountGame;
use crate::puzzle::Kind;
use crate::{classics, grid};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, plain_word};

/// Every game, in the order in which the site and the studio list them.
pub static GAMES: &[Game] = &[
    entries::HACKENBUSH,
    entries::CHOCOLATE,
    entries::SUBDIVVY,
    entries::MAKE_IT_MORE,
    classics::nim::GAME,
    classics::octal::SUBTRACTION,
    classics::octal::KAYLES,
    classics::octal::OCTAL,
    classics::grundy::GAME,
    classics::wythoff::GAME,
    classics::euclid::GAME,
    classics::fibonacci_nim::GAME,
    classics::cutcake::GAME,
    crate::chomp::GAME,
    grid::domineering::GAME,
    grid::toads_and_frogs::GAME,
    grid::clobber::GAME,
    crate::value_game::GAME,
    entries::TYPED,
    entries::SUM,
];

/// The game of that name. Letter case, outer spaces and invisible characters make no difference.
pub fn find(name: &str) -> Result<&'static Game, Fault> {
    let name = plain_word(name);
    let variants = GAMES.iter().filter_map(|game| game.infinite_variant);
    GAMES.iter().chain(variants).find(|game| game.name.eq_ignore_ascii_case(&name)).ok_or_else(|| {
        let names: Vec<_> = GAMES.iter().map(|game| game.name).collect();
        Fault::input(format!("“{name}” is not a game; the games are {}", names.join(", ")))
    })
}

/// Reads the text of a position of one game.
pub type Read = fn(&Variant, &str) -> Result<AnyState, Fault>;

/// Gives the rules of a game that is written in the language of typed rules.
pub type Define = fn(&Variant) -> Result<CountGame, Fault>;

/// Gives a position of one variant of a game.
type Example = fn(&Variant) -> Result<String, Fault>;

/// What follows the slash in a name such as `subtraction/1,3,4`.
#[derive(Debug)]
pub struct Parameter {
    /// What people call it.
    pub label: &'static str,
    pub example: &'static str,
}

/// An entry of the catalogue.
#[derive(Debug)]
pub struct Game {
    /// What calls, elements and sums call it.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// The rules, in a sentence or two.
    pub rules: &'static str,
    /// One line for a list of games.
    pub summary: &'static str,
    /// What a turn asks of a player, where the shape of the game does not say.
    pub task: &'static str,
    /// The position that is shown when none is given.
    pub example: &'static str,
    /// Whether positions have values, and not only outcomes.
    pub has_values: bool,
    /// Whether every position has a limited number of moves. Only then is there misère play.
    pub is_finite: bool,
    /// Whether a position may be a part of a sum.
    pub is_summand: bool,
    /// The questions that a puzzle may ask.
    pub puzzles: &'static [Kind],
    /// Whether puzzles can be generated from a seed.
    pub has_seeds: bool,
    /// Whether it has an element of its own name. Every game can be shown by `<coppice-game>`.
    pub has_element: bool,
    pub parameter: Option<Parameter>,
    pub(crate) read: Read,
    pub(crate) define: Option<Define>,
    /// Takes the place of `example`, in a game whose variants have no position in common.
    pub(crate) own_example: Option<Example>,
    /// The game that reads any text with ω in it.
    pub(crate) infinite_variant: Option<&'static Game>,
}

impl Game {
    /// The entry of a finite game with values, whose puzzles are set by hand.
    pub const fn new(name: &'static str, title: &'static str, example: &'static str, read: Read) -> Self {
        Self {
            name,
            title,
            rules: "",
            summary: "",
            task: "make a move",
            example,
            has_values: true,
            is_finite: true,
            is_summand: true,
            puzzles: &[Kind::Move, Kind::Value],
            has_seeds: false,
            has_element: false,
            parameter: None,
            read,
            define: None,
            own_example: None,
            infinite_variant: None,
        }
    }

    /// The entry of a game that is written in the language of typed rules.
    pub const fn on_counts(name: &'static str, title: &'static str, example: &'static str, define: Define) -> Self {
        let read: Read = |variant, text| Ok(variant.count_game()?.read(text)?.into());
        Self { define: Some(define), has_seeds: true, ..Self::new(name, title, example, read) }
    }

    /// Whether it is the game that a reader defines.
    pub fn takes_rules(&self) -> bool {
        self.name == Variant::TYPED
    }

    /// Reads a position of the game's usual variant.
    pub fn read(&'static self, text: &str) -> Result<Position, Fault> {
        Variant::of(self).read(text)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
