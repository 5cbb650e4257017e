//! The rules of a game as a few lines of text. A position is one to six whole numbers, its *counts*, or else a
//! [`board`] of squares.
//!
//! ```
//! use coppice_rules::{Rulebook, counts_of};
//! use coppice_values::Player;
//!
//! let rules = Rulebook::read("counts n; move to n - k for k in 1, 3, 4")?;
//! let options: Vec<_> = rules.moves(counts_of(&[3]), Player::Left).collect::<Result<_, _>>()?;
//! assert_eq!(options.iter().map(|parts| parts.first()[0]).collect::<Vec<_>>(), [2, 0]);
//! # Ok::<(), coppice_values::Fault>(())
//! ```
#![no_std]

extern crate alloc;

pub mod board;
pub mod expression;
mod parts;
mod period;
pub mod primes;
mod rulebook;
mod statements;
mod table;

pub use parts::{Counts, MAX_COUNT, MAX_WIDTH, Parts, counts_of};
pub use period::Period;
pub use rulebook::{Constant, Drawing, Keep, Loop, Moves, Requirement, Rule, Rulebook};
pub use statements::starts_comment;
pub use table::{Lines, OctalValues, Search, Table};
