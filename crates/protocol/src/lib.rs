//! The questions that a page or a script asks of an engine, and their answers.
//!
//! The answers of `api.js` get their TypeScript types from here.

mod explorations;
mod puzzles;
mod surreal;
mod words;

pub use explorations::{ClosedSet, Refutation, SURVEY_SIDE, Square};
pub use puzzles::{Difference, Puzzle};
pub use surreal::{Approach, Calculation, Corner, Root, Surreal};
pub use words::{Level, Mover, Outcome, Prospect};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Any question. Each call reads the fields that concern it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Question {
    pub call: String,
    pub game: String,
    /// A position or an expression.
    pub text: String,
    /// Moves made since that position. Boards ask this way so that moves keep their names.
    pub played: String,
    /// Who was to make the first of them.
    pub first: Mover,
    /// Who is to move.
    pub player: Mover,
    pub level: Level,
    pub seed: u32,
    pub budget_ms: Option<f64>,
    /// Players are named Blue and Red.
    pub classic: bool,
    pub root: bool,
    pub format: String,
    pub caption: String,
    /// A move to point out in a picture.
    pub mark: String,
    /// For a question about several positions.
    pub positions: Vec<String>,
    /// The range of a claim, and the stage of it to try: the first and last sum of a case.
    pub up_to: Option<f64>,
    pub sums: Option<[u32; 2]>,
    /// The kind of puzzle, and how hard it is to be. Its seed is the text.
    pub puzzle: [String; 2],
}

/// What was proved about a position or an expression.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Solution {
    /// False if the value was out of reach. The outcome may be known all the same.
    pub solved: bool,
    pub outcome: Option<Outcome>,
    /// The canonical form in plain ASCII. Null if unsolved, or too long to print.
    pub value: Option<String>,
    pub latex: Option<String>,
    pub mathml: Option<String>,
    /// For an unsolved Hackenbush position, numbers that the value lies between.
    pub lower: Option<Bound>,
    pub upper: Option<Bound>,
    /// A sentence on what is known.
    pub words: String,
    /// Whether a larger budget could help.
    #[serde(rename = "outOfTime")]
    pub out_of_time: bool,
}

/// A number that a value is proved not to pass.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Bound {
    pub value: String,
    /// Whether the value is also proved not to equal it.
    pub strict: bool,
}

/// A legal move.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Move {
    #[serde(rename = "move")]
    pub name: String,
    pub player: Mover,
    /// The position after the move.
    pub position: String,
    /// Whether the mover then wins. Null where that is unsolved.
    pub wins: Option<bool>,
}

/// The computer's move, or a hint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub chosen: String,
    /// `None` for a move made at random.
    pub prospect: Option<Prospect>,
}

/// What a move leads to, in few enough characters to write on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub chosen: String,
    pub label: String,
    /// The move wins for whoever may make it.
    pub wins: bool,
}

/// What one move of a game did to its maker's prospect.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verdict {
    pub before: Prospect,
    pub after: Prospect,
    pub better: Option<String>,
}

impl Verdict {
    pub fn is_slip(&self) -> bool {
        !self.is_open() && self.before != self.after
    }

    /// Whether it is not known if the move threw anything away.
    pub fn is_open(&self) -> bool {
        [self.before, self.after].contains(&Prospect::Unknown)
    }
}

/// Short games of SubDivvy from one number, each as the numbers met.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameLengths {
    pub greedy: Vec<String>,
    pub shortest: Vec<String>,
    /// No game has fewer turns.
    pub at_least: usize,
    /// Numbers near by, each with its shortest and its greedy length.
    pub plot: Vec<[u32; 3]>,
}

/// A step of a derivation.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Step {
    pub text: String,
    pub position: String,
    /// The value of that position, as `solve` gives it.
    pub value: Option<String>,
    /// The moves of the whole position that the step is about: in Hackenbush, its edges.
    pub lit: Vec<String>,
}
