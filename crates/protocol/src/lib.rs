//! The requests that a page or a script makes of an engine. Each has fields of its own, and its own
//! type of answer.
//!
//! The answers of `api.js` get their TypeScript types from here.

mod attributes;
mod derivation;
mod explorations;
mod failure;
mod families;
mod figures;
mod games;
mod puzzles;
mod surreal;
mod values;
mod words;

pub use attributes::{Attributes, is_switched_on, value_of};
pub use derivation::*;
pub use explorations::*;
pub use failure::{Failure, FailureKind};
pub use families::*;
pub use figures::{DrawFigure, Format};
pub use games::*;
pub use puzzles::*;
pub use surreal::*;
pub use values::*;
pub use words::*;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;

/// What answers a request. Each engine is one WebAssembly module, fetched when it is first needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Plays finite Hackenbush alone, which keeps a Hackenbush post light. For any other game,
    /// `host.js` sends these requests to the lightest engine that plays it.
    Solver,
    Games,
    /// Surreal numbers and closed sets.
    Numbers,
    Pictures,
    /// No module: the page's own script, for links, files and the clipboard.
    Browser,
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solver => "solver",
            Self::Games => "games",
            Self::Numbers => "numbers",
            Self::Pictures => "pictures",
            Self::Browser => "browser",
        }
    }
}

pub trait Request: Serialize + 'static {
    type Answer: DeserializeOwned + Send + Sync + 'static;
    const NAME: &'static str;
    const ENGINE: Engine;
}

/// Declares requests: the engine that answers each, and the type of its answer.
#[macro_export]
macro_rules! requests {
    ($($engine:ident: $request:ident -> $answer:ty;)*) => {$(
        impl $crate::Request for $request {
            type Answer = $answer;
            const NAME: &'static str = stringify!($request);
            const ENGINE: $crate::Engine = $crate::Engine::$engine;
        }
    )*};
}

/// The TypeScript declarations of the answers that `api.js` gives.
pub const DECLARATIONS: &[&str] = &[
    Bound::DECL,
    ClosedSet::DECL,
    Counterexample::DECL,
    Guess::DECL,
    Measures::DECL,
    Move::DECL,
    Mover::DECL,
    Outcome::DECL,
    Period::DECL,
    Puzzle::DECL,
    Refutation::DECL,
    Relation::DECL,
    Root::DECL,
    Row::DECL,
    Solution::DECL,
    Step::DECL,
    Surreal::DECL,
];
