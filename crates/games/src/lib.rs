//! Rules, notation and solvers of small games, and what is written once for all of them.
//!
//! ```
//! use coppice_games::{Rules, Solve, Study, hackenbush::Hackenbush};
//!
//! let study = Study::unlimited();
//! let appraisal = study.finish(Hackenbush::read("rrlrll")?.appraise(&study));
//! let printed = appraisal.value.and_then(|value| study.arena().print(value));
//! assert_eq!(printed.as_deref(), Some("-25/16"));
//! # Ok::<(), coppice_values::Fault>(())
//! ```
#![no_std]

extern crate alloc;

mod appraisal;
pub mod catalogue;
pub mod chocolate;
pub mod chomp;
pub mod claims;
pub mod classics;
pub mod closure;
mod count_list;
pub mod counts;
mod explain;
pub mod families;
pub mod grid;
pub mod hackenbush;
mod history;
pub mod infinite;
pub mod make_it_more;
mod misere;
mod opponent;
pub mod puzzle;
mod review;
mod rules;
mod ruleset;
mod solver;
mod study;
pub mod subdivvy;
pub mod sum;
pub mod value_game;
pub mod worksheet;

pub use appraisal::{Appraisal, Bound, Outline};
pub use coppice_rules::Stop;
pub use explain::{Explain, Step, short_name, worth};
pub use history::{History, Turn};
pub use opponent::{Advice, Level, Prospect, advise, choose};
pub use review::{Verdict, review};
pub use rules::{Impartial, Rules, Solve};
pub use ruleset::Ruleset;
pub use solver::{Solver, Unsolved};
pub use study::{Knowledge, Study};
