//! Finds patterns in a table of a game. It knows nothing of the game but the table.

#![no_std]

extern crate alloc;

mod guess;

pub use guess::{Fact, Facts, guess, guess_recurrences};
