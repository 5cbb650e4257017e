//! Guesses who wins a game on counts from a table, and proves claims about it for positions of every size.
//!
//! A proof rests on the module `trusted` and on the crate of automata, and on nothing else here. Whatever is guessed
//! has to pass their checks, so a mistake in the guessing can cost a proof but cannot make one.
//!
//! ```
//! use coppice_proofs::{Claim, Decision, decide};
//! use coppice_rules::Rulebook;
//! use coppice_rules::expression::{Names, Term};
//! use coppice_solver::Study;
//!
//! let rules = Rulebook::read("counts n; move to n - k for k in 1..3")?.into();
//! let names = Names::of(&["n", "grundy"]);
//! let text = "grundy = n mod 4";
//! let claim = Claim { text: text.into(), term: Term::read_claim(text, &names)?, variables: names.variables };
//! let study = Study::unlimited();
//! assert!(matches!(study.finish(decide(&rules, false, &claim, &study)), Ok(Decision::Holds(_))));
//! # Ok::<(), coppice_values::Fault>(())
//! ```

#![no_std]

extern crate alloc;

mod discovery;
mod guess;
mod trusted;

pub use discovery::{Need, decide, discover, known_theorem};
pub use guess::{Fact, Facts, GUESS_RANGES, guess, guess_recurrences};
pub use trusted::{Claim, Decision, Obstacle, Origin, Theorem};
