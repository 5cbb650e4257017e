//! Why a position has no solution.

use coppice_solver::Unsolved;
use coppice_values::{Fault, FaultKind, Halt};

/// An `offset` is the place in the position's text, counted in UTF-16 units as in the browser.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("“{0}” is not a game in the catalogue")]
    UnknownGame(String),
    /// The text has a mistake in it.
    #[error("{}{cause}", place(*offset))]
    Input { cause: String, offset: Option<usize> },
    /// The text makes sense, but asks for more than a stated limit allows.
    #[error("{}{cause}", place(*offset))]
    Limit { cause: String, offset: Option<usize> },
    #[error("the time ran out before the winner was found")]
    OutOfTime,
    #[error("the search needs more memory than it is allowed")]
    OutOfMemory,
    #[error("play can return to an earlier position, so the game need not end")]
    Loop,
}

fn place(offset: Option<usize>) -> String {
    offset.map(|offset| format!("at character {}: ", offset + 1)).unwrap_or_default()
}

impl From<Fault> for Error {
    fn from(Fault { kind, cause, offset, .. }: Fault) -> Self {
        match kind {
            FaultKind::Input => Self::Input { cause, offset },
            FaultKind::Limit | FaultKind::LeftOut => Self::Limit { cause, offset },
            FaultKind::Endless => Self::Loop,
        }
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Pause => Self::OutOfTime,
            Halt::Full => Self::OutOfMemory,
        }
    }
}

impl From<Unsolved> for Error {
    fn from(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::Halted(halt) => halt.into(),

            Unsolved::Mistake(fault) => fault.into(),
        }
    }
}
