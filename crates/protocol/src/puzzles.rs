//! Puzzles, and guesses at their values.

use crate::Outcome;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A generated puzzle, checked by the solver. Left is to move.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Puzzle {
    pub position: String,
    pub question: String,
    pub answer: String,
    /// In a `move` puzzle, the only move that wins.
    #[serde(rename = "move")]
    pub winning: Option<String>,
    /// In a `zero` puzzle, the position with one right answer standing beside it.
    pub completed: Option<String>,
}

/// A position less a value that was guessed for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Difference {
    pub outcome: Option<Outcome>,
    /// The guess, and its negative, as they stand in a sentence.
    pub written: [String; 2],
    /// Hackenbush stalks worth the negative, if any were found.
    pub stalks: Option<Vec<String>>,
}
