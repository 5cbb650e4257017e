//! Requests about the games of the catalogue.

use crate::{Level, Mover, Names, Outcome, Prospect, Side, requests};
use coppice_explore::families::{BoardTable, Family};
use coppice_games::catalogue::Variant;
use coppice_values::Fault;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    Solve -> Solution;
    FindWinner -> Option<Outcome>;
    ChooseMove -> Option<Reply>;
    LabelMoves -> Vec<Note>;
    ReviewGame -> Vec<Verdict>;
    ListMoves -> Vec<Move>;
    Explain -> Vec<Step>;
    AppraiseEach -> Vec<Valued>;
    ValueEach -> Vec<Option<String>>;
    ListOptions -> Vec<PartOptions>;
    MeasureLengths -> GameLengths;
    MeasureParts -> Vec<PartHeat>;
}

/// A game or a family, with all that changes how it is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameName {
    pub name: String,
    /// The rules of the game called `rules`.
    pub rules: Option<String>,
    pub misere: bool,
}

impl GameName {
    pub fn variant(&self) -> Result<Variant, Fault> {
        Ok(Variant::find(&self.name, self.rules.as_deref())?.with_misere(self.misere))
    }

    /// Its table, if its positions are boards.
    pub fn boards(&self) -> Option<BoardTable> {
        BoardTable::find(&self.name, self.rules.as_deref(), self.misere)
    }

    pub fn family(&self) -> Result<Family, Fault> {
        Family::find(&self.name, self.rules.as_deref(), self.misere)
    }
}

impl From<&str> for GameName {
    fn from(name: &str) -> Self {
        Self { name: name.into(), rules: None, misere: false }
    }
}

impl From<&Variant> for GameName {
    fn from(variant: &Variant) -> Self {
        Self { name: variant.name(), rules: variant.typed_rules().map(String::from), misere: variant.is_misere() }
    }
}

/// A position, as a start and the moves made since. Asking this way lets moves keep their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    pub game: GameName,
    pub start: String,
    /// Who was to move at the start.
    pub first: Side,
    pub moves: String,
}

impl GameRecord {
    /// A game in which no move has been made.
    pub fn new(game: impl Into<GameName>, start: impl Into<String>) -> Self {
        Self { game: game.into(), start: start.into(), first: Side::Left, moves: String::new() }
    }
}

/// Who wins, and the value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub record: GameRecord,
    pub names: Names,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindWinner {
    pub record: GameRecord,
}

/// The computer's move, or a hint. There is none if the player cannot move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChooseMove {
    pub record: GameRecord,
    pub player: Side,
    pub level: Level,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LabelMoves {
    pub record: GameRecord,
    pub names: Names,
}

/// A verdict on each move of the record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub record: GameRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListMoves {
    pub record: GameRecord,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    pub record: GameRecord,
    pub names: Names,
}

/// The value of each position as it stands in a sentence, where it is known and short.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueEach {
    pub game: GameName,
    pub positions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AppraiseEach {
    pub game: GameName,
    pub positions: Vec<String>,
}

/// The options of each part of a position. Under misère play the whole is one part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListOptions {
    pub record: GameRecord,
}

/// How short a game of SubDivvy from this number can be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeasureLengths {
    pub start: String,
}

/// The value and the temperature of each independent part of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeasureParts {
    pub record: GameRecord,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PartHeat {
    /// Short enough to write on a board. It is `≈` and the mean, if the value itself is not.
    pub label: Option<String>,
    pub temperature: Option<String>,
    /// Whether the part is hot, and every other is known to be no hotter.
    pub is_hottest: bool,
}

/// What was proved about a position or an expression.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Solution {
    /// False if the value was out of reach. The outcome may be known all the same.
    pub solved: bool,
    pub outcome: Option<Outcome>,
    /// The canonical form in plain ASCII. Null if unsolved, or too long to print.
    pub value: Option<String>,
    pub latex: Option<String>,
    pub mathml: Option<String>,
    /// Whether the value is a form too long to take in, so that `words` says what it amounts to.
    #[serde(rename = "isLong")]
    pub is_long: bool,
    /// For an unsolved Hackenbush position or sum, numbers that the value lies between.
    pub lower: Option<Bound>,
    pub upper: Option<Bound>,
    /// A sentence on what is known.
    pub words: String,
    /// Whether a larger budget could help.
    #[serde(rename = "outOfTime")]
    pub out_of_time: bool,
}

/// A number that a value is proved not to pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Bound {
    pub value: String,
    /// Whether the value is also proved not to equal it.
    pub strict: bool,
}

/// A legal move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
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

/// A position, with as much as is known of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Valued {
    pub position: String,
    pub outcome: Option<Outcome>,
    /// As it stands in a sentence, if it is short.
    pub value: Option<String>,
    /// The value in the notation, with its short names, if that is not very long.
    pub notation: Option<String>,
    /// In decimal, since it may be too large for a JavaScript number.
    pub grundy: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartOptions {
    pub part: Valued,
    pub options: Vec<(Mover, Valued)>,
    /// False if there were too many options to list them all.
    pub is_complete: bool,
}

/// The computer's move, or a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

/// Notes as a picture takes them. Those of winning moves come first, so that they get the best places.
pub fn notes_to_draw(notes: &[Note]) -> Vec<coppice_figures::Note> {
    let in_turn = notes.iter().filter(|note| note.wins).chain(notes.iter().filter(|note| !note.wins));
    in_turn.filter_map(|note| Some((note.chosen.parse().ok()?, note.label.clone()))).collect()
}

/// What one move of a game did to its maker's prospect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameLengths {
    pub greedy: Vec<String>,
    pub shortest: Vec<String>,
    /// No game has fewer turns.
    pub at_least: usize,
    /// The lengths from numbers near by.
    pub plot: Vec<LengthsFrom>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LengthsFrom {
    pub start: u32,
    pub shortest: u32,
    pub greedy: u32,
}

/// A step of a derivation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Step {
    pub text: String,
    pub position: String,
    /// The value of that position, as `solve` gives it.
    pub value: Option<String>,
    /// The moves of the whole position that the step is about: in Hackenbush, its edges.
    pub lit: Vec<String>,
}
