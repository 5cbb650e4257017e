//! Requests that ask why a position is won or lost.

use crate::{GameRecord, Names, Outcome, Side, requests};
use coppice_games::catalogue::MoveName;
use serde::{Deserialize, Serialize};

requests! {
    Summarise -> Summary;
    Derive -> Derivation;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summarise {
    pub record: GameRecord,
    pub names: Names,
}

/// The answer that comes before any reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Who wins, and by how much.
    pub words: String,
    pub outcome: Option<Outcome>,
    /// As it stands in a sentence, if it is short.
    pub value: Option<String>,
    /// A winning move of the player to move. If that player has none, it is one that the other could start with.
    pub winning_move: Option<(Side, String)>,
}

/// The value of each piece and branch of a Hackenbush position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Derive {
    pub record: GameRecord,
    pub names: Names,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Derivation {
    pub pieces: Vec<PieceValues>,
    /// How the pieces add up, unless there is just one.
    pub sum: Option<Reason>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PieceValues {
    pub own: Reason,
    /// Each with the edge that its value is written on. A branch comes after those that stand on it.
    pub branches: Vec<(String, Reason)>,
}

/// A value, and the one rule that gives it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub text: String,
    /// `None` if it is too long to write on a picture.
    pub value: Option<String>,
    /// The edges that have that value.
    pub edges: Vec<String>,
    /// The best cuts, if the rule speaks of them.
    pub cuts: Vec<String>,
    /// The Nim heaps that the rule adds in binary.
    pub heaps: Vec<u32>,
    /// The position of a part that was given only its value, and can be asked about by itself.
    pub unexplained: Option<String>,
}

impl Derivation {
    pub fn edges_of_pieces(&self) -> Vec<Vec<MoveName>> {
        self.pieces.iter().map(|piece| piece.own.edges.iter().filter_map(|edge| edge.parse().ok()).collect()).collect()
    }
}

impl PieceValues {
    /// The value of each branch, the lowest first.
    pub fn notes(&self) -> Vec<coppice_figures::Note> {
        self.branches
            .iter()
            .rev()
            .filter_map(|(edge, reason)| Some((edge.parse().ok()?, reason.label().into())))
            .collect()
    }
}

impl Reason {
    /// What is written on the picture.
    pub fn label(&self) -> &str {
        self.value.as_deref().unwrap_or("…")
    }
}
