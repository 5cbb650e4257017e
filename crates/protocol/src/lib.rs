//! The requests that a page or a script makes of an engine. Each has fields of its own, and its own
//! type of answer.
//!
//! The answers of `api.js` get their TypeScript types from here.

mod attributes;
mod derivation;
pub mod elements;
mod explorations;
mod failure;
mod families;
mod figures;
mod games;
mod proofs;
mod puzzles;
mod surreal;
mod values;
mod words;

pub use attributes::{Attributes, is_switched_on, value_of};
pub use derivation::*;
pub use explorations::*;
pub use failure::{Failure, FailureKind};
pub use families::*;
pub use figures::{DrawFigure, Format, ShadeSquares};
pub use games::*;
pub use proofs::*;
pub use puzzles::*;
pub use surreal::*;
pub use values::*;
pub use words::*;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;

pub trait Request: Serialize + 'static {
    type Answer: DeserializeOwned + Send + Sync + 'static;
    const NAME: &'static str;
    /// Whether it is answered by the page's own script, which makes links and files, and not by an engine.
    const IS_FOR_BROWSER: bool = false;
}

/// Declares requests to the engines, each with the type of its answer.
macro_rules! requests {
    ($($request:ident -> $answer:ty;)*) => {$(
        impl $crate::Request for $request {
            type Answer = $answer;
            const NAME: &'static str = stringify!($request);
        }
    )*};
}
use requests;

/// The TypeScript declarations of the answers that `api.js` gives.
pub const DECLARATIONS: &[&str] = &[
    Automaton::DECL,
    Bound::DECL,
    ClosedSet::DECL,
    Counterexample::DECL,
    Guess::DECL,
    Measures::DECL,
    Move::DECL,
    Mover::DECL,
    Outcome::DECL,
    Period::DECL,
    Proof::DECL,
    ProofStep::DECL,
    Puzzle::DECL,
    Refutation::DECL,
    Relation::DECL,
    Root::DECL,
    Row::DECL,
    Solution::DECL,
    Standing::DECL,
    Step::DECL,
    Surreal::DECL,
];
