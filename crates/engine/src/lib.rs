//! Requests in, answers out. Each function here answers one request of `coppice-protocol`, within
//! the budget of a [`Study`]. The programs in `src/bin` make WebAssembly modules of them.
//!
//! ```
//! use coppice_engine::games;
//! use coppice_solver::Study;

//! use coppice_protocol::{GameRecord, Names, Solve};
//!
//! let request = Solve { record: GameRecord::new("nim", "3,5,7"), names: Names::default() };
//! let study = Study::unlimited();
//! assert_eq!(study.finish(games::solve(request, &study))?.value.as_deref(), Some("*"));
//! # Ok::<(), coppice_values::Fault>(())
//! ```
//!
//! [`Study`]: coppice_solver::Study

pub mod calculator;
pub mod derivation;
pub mod explain;
pub mod explorations;
pub mod families;
pub mod games;
mod infinite;
pub mod maps;
pub mod module;
pub mod pictures;
pub mod problems;
pub mod proofs;
pub mod puzzles;
mod record;
mod solution;
pub mod surreal;
mod value_words;
pub mod values;
pub mod worksheet;
