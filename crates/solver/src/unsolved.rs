//! Why a search has no answer.

use coppice_values::{Fault, Halt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// The time or the memory ran out. What was learnt is kept, so asking again goes further.
    Halted(Halt),
    /// The rules go wrong at a position that play can reach, or they let play go on for ever.
    Mistake(Fault),
}

impl Unsolved {
    /// The fault of work that had to cover every position in a range.
    pub fn into_range_fault(self) -> Fault {
        match self {
            Self::Mistake(fault) => fault,
            Self::Halted(Halt::Pause) => {
                Fault::limit("the time ran out before every position was solved; try a smaller range")
            }
            Self::Halted(Halt::Full) => Fault::limit(
                "play reaches more positions than there is room for; the range may be too large, or the game may never end",
            ),
        }
    }
}

impl From<Halt> for Unsolved {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

impl From<Fault> for Unsolved {
    fn from(fault: Fault) -> Self {
        Self::Mistake(fault)
    }
}
