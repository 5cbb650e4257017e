//! The games: each one's rules, notation and solver, the catalogue of them all, their sums, and misère play.
//!
//! ```
//! use coppice_games::catalogue;
//! use coppice_solver::{Game, Study};
//!
//! let study = Study::unlimited();
//! let appraisal = study.finish(catalogue::read("chocolate", "4,6,2")?.appraise(&study));
//! let printed = appraisal.value.and_then(|value| study.arena().print(value));
//! assert_eq!(printed.as_deref(), Some("*9"));
//! # Ok::<(), coppice_values::Fault>(())
//! ```

#![no_std]

extern crate alloc;

pub mod catalogue;
pub mod chocolate;
pub mod chomp;
pub mod classics;
mod count_list;
pub mod counts;
mod entry;
pub mod grid;
pub mod make_it_more;
mod misere;
pub mod subdivvy;
pub mod sum;
pub mod value_game;

pub use entry::{Define, Entry, Form, Parameter};

/// False in the light build, which reads only finite Hackenbush and chocolate, and solves them only under normal play.
/// Anything else is refused there with [`FaultKind::LeftOut`](coppice_values::FaultKind::LeftOut).
pub const EVERY_GAME: bool = cfg!(feature = "every-game");
