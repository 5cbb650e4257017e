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

pub use entries::{FINITE_HACKENBUSH, INFINITE_HACKENBUSH};
pub use move_name::MoveName;
pub(crate) use position::read_game_name;
pub use position::{AnyState, Position, Shape};
pub use solve::AnyGame;

use crate::infinite::mentions_omega;
use crate::puzzle::Kind;
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, plain_word};

/// Every game, in the order in which the site and the studio list them.
pub static GAMES: &[Game] = &[
    entries::HACKENBUSH,
    entries::CHOCOLATE,
    entries::SUBDIVVY,
    entries::MAKE_IT_MORE,
    crate::nim::GAME,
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
pub type Read = fn(&str) -> Result<AnyState, Fault>;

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
    /// The position that is shown when none is given.
    pub example: &'static str,
    /// Whether positions have values, and not only outcomes.
    pub has_values: bool,
    /// Whether a position may be a part of a sum.
    pub is_summand: bool,
    /// The questions that a puzzle may ask.
    pub puzzles: &'static [Kind],
    /// Whether puzzles can be generated from a seed.
    pub has_seeds: bool,
    /// Whether it has an element of its own name. Every game can be shown by `<coppice-game>`.
    pub has_element: bool,
    pub(crate) read: Read,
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
            example,
            has_values: true,
            is_summand: true,
            puzzles: &[Kind::Move, Kind::Value],
            has_seeds: false,
            has_element: false,
            read,
            infinite_variant: None,
        }
    }

    pub fn read(&'static self, text: &str) -> Result<Position, Fault> {
        self.infinite_variant.filter(|_| mentions_omega(text)).unwrap_or(self).read_as_written(text)
    }

    /// Reads a position of this very entry, and never of its infinite variant.
    pub(crate) fn read_as_written(&'static self, text: &str) -> Result<Position, Fault> {
        (self.read)(text).map(|state| Position::new(self, state))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
