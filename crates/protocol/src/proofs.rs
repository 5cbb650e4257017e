//! Requests that settle a claim for every position.

use crate::{GameName, Scope, requests};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

requests! {
    Prove -> Proof;
    ProveWinners -> Proof;
}

/// Where automata cannot settle the claim, the scope's `up_to` is the largest sum of counts that is searched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prove {
    pub scope: Scope,
    pub claim: String,
}

/// Looks for a formula or an automaton that says who wins, and proves it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProveWinners {
    pub family: GameName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Proved,
    False,
    Unknown,
}

impl Standing {
    pub fn name(self) -> &'static str {
        ["proved", "false", "unknown"][self as usize]
    }
}

/// What was settled about a claim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Proof {
    pub verdict: Standing,
    /// The least position where a false claim fails.
    pub counterexample: Option<String>,
    /// The verdict in a sentence or two. For an unknown claim they say why, and how far it was checked.
    pub words: String,
    /// The first of those sentences, for an unknown claim.
    pub obstacle: Option<String>,
    /// What a proved claim was deduced from, if it was not itself proved by the steps.
    pub premise: Option<String>,
    /// The three steps of the induction. A claim that is only arithmetic has none.
    pub steps: Vec<ProofStep>,
    /// The automaton of the lost positions that the steps are about, unless it is very large.
    pub automaton: Option<Automaton>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ProofStep {
    pub heading: String,
    pub text: String,
    /// A small position, and a move in it, that show the step.
    pub example: Option<(String, String)>,
}

/// It reads the binary digits of the counts together, the lowest first, and starts in state 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Automaton {
    pub counts: Vec<String>,
    /// For each state, whether a position whose digits end there is lost.
    pub accepting: Vec<bool>,
    /// For each state, the next one after each column of digits, in which the digit of the first count is the lowest
    /// bit. It is null where no lost position goes on that way.
    pub next: Vec<Vec<Option<usize>>>,
}

impl Automaton {
    pub fn diagram(&self) -> coppice_figures::automaton::Diagram<'_> {
        coppice_figures::automaton::Diagram { counts: &self.counts, accepting: &self.accepting, next: &self.next }
    }
}
