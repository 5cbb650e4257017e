//! Requests that set puzzles, and judge guesses at their values.

use crate::{Difficulty, GameName, GameRecord, Outcome, PuzzleKind, requests};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    Games: GeneratePuzzle -> Puzzle;
    Games: JudgeValue -> Difference;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneratePuzzle {
    pub game: GameName,
    pub seed: String,
    pub kind: PuzzleKind,
    pub difficulty: Difficulty,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeValue {
    pub record: GameRecord,
    pub guess: String,
}

/// A generated puzzle, checked by the solver. Left is to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub outcome: Option<Outcome>,
    /// The guess, as it stands in a sentence.
    pub guess: String,
    pub negative: String,
    /// Hackenbush stalks worth the negative, if any were found.
    pub stalks: Option<Vec<String>>,
    pub mistake: Option<GuessMistake>,
}

/// A kind of wrong guess that has an explanation of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GuessMistake {
    /// It is a fraction such as 2/3, which no finite position is worth.
    NotDyadic,
    /// It is the number n, and the position is worth ∗n.
    MissingStar,
}
