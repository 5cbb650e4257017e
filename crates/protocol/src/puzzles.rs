//! Requests that set puzzles, and judge guesses at their values.

use crate::{Difficulty, GameName, GameRecord, Names, Outcome, PuzzleKind, requests};
use coppice_games::Entry;
use coppice_play::puzzle::Kind;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    GeneratePuzzle -> Puzzle;
    AnswerProblem -> ModelAnswer;
    JudgeValue -> Difference;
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

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    Move,
    Value,
    Zero,
    Winner,
}

impl Question {
    /// The words of the attribute `puzzle`.
    pub fn word(self) -> &'static str {
        ["move", "value", "zero", "winner"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Find the move", "Name the value", "Make it zero", "Who wins?"][self as usize]
    }

    /// The questions that can be asked about a game, the usual one first.
    pub fn all_for(game: &Entry) -> Vec<Self> {
        Kind::all_for(game)
            .iter()
            .map(|&kind| [Self::Move, Self::Value, Self::Zero][kind as usize])
            .chain([Self::Winner])
            .collect()
    }

    /// The kind of generated position that suits it.
    pub fn kind(self) -> Kind {
        [Kind::Move, Kind::Value, Kind::Zero, Kind::Value][self as usize]
    }

    /// `starter` is the name of the player who is asked for a move.
    pub fn in_words(self, is_impartial: bool, starter: &str) -> String {
        match self {
            Self::Winner => "Who wins, with best play?".into(),
            _ => self.kind().question(is_impartial, starter),
        }
    }
}

/// The answer to print for a question about a position, in which Left starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerProblem {
    pub record: GameRecord,
    pub question: Question,
    pub names: Names,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelAnswer {
    pub words: String,
    /// Every move that wins, where a move is asked for.
    pub winning: Vec<String>,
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
