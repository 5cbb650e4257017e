//! What can happen to a session, and what it tells the page.

use crate::{Attempt, Opening, SavedSession, Settings, StalkEdit};
use coppice_games::catalogue::MoveName;
use coppice_protocol::{Difference, Failure, Outcome, Reply, Side};
use serde::Serialize;

#[derive(Clone, Debug)]
pub enum Event {
    /// The element's attributes have changed.
    Configure(Settings),
    /// The page has given a position.
    Open(Opening),
    Restore(SavedSession),
    /// The reader has asked for another position, such as a square of a map.
    Replace(String),
    /// The reader has picked a move. If it is not theirs to make, they are told so.
    Choose(MoveName),
    /// A touch could have meant several moves, and this one is shown for the reader to confirm.
    Preview(MoveName),
    ComputerMoved(Reply),
    Undo,
    Redo,
    Restart,
    AskForHint,
    HintFound(Reply),
    /// Switches between normal and misère play. The moves that were made stand.
    ToggleMisere,
    ToggleReview,
    /// Shows the game under review as it stood after this many moves.
    ReviewStep(usize),
    /// Ends the review, and plays on from the position on the board.
    PlayFromHere,
    NextPuzzle,
    /// The position that the seed of [`Session::puzzle_wanted`](crate::Session::puzzle_wanted) gives.
    PuzzleFound(String),
    EditStalks(StalkEdit),
    Answer(Attempt),
    /// Who wins the position on the board, which settles an answer that is a move or a claim.
    WinnerFound(Option<Outcome>),
    ValueJudged(Difference),
    TryAgain,
    Failed(Failure),
}

/// News for the page. It is serialised as the `detail` of the element's event.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Notice {
    Moved {
        #[serde(rename = "move")]
        chosen: String,
        player: Side,
        position: String,
    },
    Ended {
        winner: Outcome,
    },
    Answered {
        right: bool,
    },
    /// A hint was given.
    Hinted {},
    /// The rules in words have changed. They are the usual ones unless a setting bears on them.
    Rules {
        words: String,
        usual: bool,
    },
    /// A position was refused.
    Refused {
        message: String,
        offset: Option<usize>,
    },
    /// The board shows another position, for whatever reason.
    Changed {
        game: String,
        position: String,
        misere: bool,
    },
}

impl Notice {
    pub fn event_name(&self) -> &'static str {
        match self {
            Self::Moved { .. } => "coppice-move",
            Self::Ended { .. } => "coppice-end",
            Self::Answered { .. } => "coppice-answer",
            Self::Hinted {} => "coppice-hint",
            Self::Rules { .. } => "coppice-rules",
            Self::Refused { .. } => "coppice-error",
            Self::Changed { .. } => "coppice-position",
        }
    }
}
