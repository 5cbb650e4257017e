//! Why a request has no answer.

use coppice_values::{Fault, FaultKind};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FailureKind {
    /// The text has a mistake in it.
    Input,
    /// The request is past a stated limit.
    Limit,
    /// The engine could not be fetched or started. The same request may work later.
    Unavailable,
    /// This engine or bundle lacks the request or its game. The page goes on to a larger one.
    #[serde(rename = "leftOut")]
    LeftOut,
}

/// A [`Fault`] on its way to the screen, or a failure to reach an engine at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub kind: FailureKind,
    /// A clause, with no capital and no full stop.
    pub cause: String,
    /// The place in the text, counted in UTF-16 units.
    pub offset: Option<usize>,
    /// Whether that text is the typed rules.
    #[serde(default)]
    pub is_in_rules: bool,
}

impl From<Fault> for Failure {
    fn from(Fault { kind, cause, offset, is_in_rules }: Fault) -> Self {
        let kind = match kind {
            FaultKind::LeftOut => FailureKind::LeftOut,
            FaultKind::Input | FaultKind::Endless => FailureKind::Input,
            FaultKind::Limit => FailureKind::Limit,
        };
        Self { kind, cause, offset, is_in_rules }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Fault { offset: self.offset, ..Fault::input(&self.cause) }.fmt(f)
    }
}
