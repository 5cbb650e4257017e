//! The list of games. The engine's dispatch, sums, the TypeScript types, the studio and the site's
//! lists all come from it.
//!
//! ```
//! use coppice_solver::Game;
//! use coppice_games::catalogue;
//!
//! let position = catalogue::read("Nim", "3,5")?;
//! assert_eq!(position.play("2to3".parse()?).text(), "3,3");
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod entries;
mod game;
mod likeness;
mod move_name;
mod position;

mod variant;
mod words;

pub use entries::{CHOCOLATE, HACKENBUSH, INFINITE_HACKENBUSH, MAKE_IT_MORE, SUBDIVVY, SUM, TYPED, VALUE};
pub use move_name::MoveName;
pub use position::{Position, Shape, all_typed};
pub use variant::Variant;
pub use variant::read_game_name;

use crate::{EVERY_GAME, Entry, classics};
use alloc::format;
use alloc::vec::Vec;
use coppice_values::{Fault, plain_word};

/// Every game, in the order in which the site and the studio list them.
pub static GAMES: &[Entry] = &[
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
    entries::CHOMP,
    classics::on_boards::DOMINEERING,
    classics::on_strips::TOADS_AND_FROGS,
    classics::on_boards::CLOBBER,
    classics::on_boards::CRAM,
    classics::on_boards::COL,
    classics::on_boards::SNORT,
    classics::on_boards::AMAZONS,
    classics::on_strips::TOPPLING_DOMINOES,
    classics::on_strips::PUSH,
    classics::on_strips::SHOVE,
    entries::VALUE,
    entries::TYPED,
    entries::SUM,
];

/// The game of that name. Letter case, outer spaces and invisible characters make no difference.
pub fn find(name: &str) -> Result<&'static Entry, Fault> {
    let name = plain_word(name);
    if !EVERY_GAME {
        let found = [&HACKENBUSH, &CHOCOLATE].into_iter().find(|game| game.name.eq_ignore_ascii_case(&name));
        return found.ok_or_else(|| Fault::left_out(&name));
    }
    GAMES.iter().chain([&INFINITE_HACKENBUSH]).find(|game| game.name.eq_ignore_ascii_case(&name)).ok_or_else(|| {
        let names: Vec<_> = GAMES.iter().map(|game| game.name).collect();
        Fault::input(format!("“{name}” is not a game; the games are {}", names.join(", ")))
    })
}

/// Reads a position of the usual variant of the game of that name.
pub fn read(game: &str, text: &str) -> Result<Position, Fault> {
    Variant::of(find(game)?).read(text)
}
