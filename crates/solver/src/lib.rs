//! What a game must state, and the solvers that work for any game.
//!
//! A [`Ruleset`] gives options to the general [`Solver`]. A [`Game`] gives notation, named moves, and any better
//! way to solve or explain. Every search runs in the slices of a [`Study`].

#![no_std]

extern crate alloc;

mod advice;
mod appraisal;
pub mod explain;
mod game;
mod ruleset;
mod solver;
mod study;
mod unsolved;

pub use advice::{Advice, Prospect, advise, best_of, hastening_count};
pub use appraisal::{Appraisal, Bound, Outline};
pub use explain::{Step, short_name, worth};
pub use game::Game;
pub use ruleset::Ruleset;
pub use solver::Solver;
pub use study::{Knowledge, Study};
pub use unsolved::Unsolved;
