//! What is written once for every game: its history, the computer as an opponent, review, and puzzles.

#![no_std]

extern crate alloc;

mod history;
mod opponent;
pub mod puzzle;
mod review;

pub use history::{History, Turn};
pub use opponent::{Level, choose};
pub use review::{Verdict, review};
