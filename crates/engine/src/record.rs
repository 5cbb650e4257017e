//! From the record of a game in a request to its positions.

use coppice_games::catalogue::{self, Position};
use coppice_games::hackenbush::Hackenbush;
use coppice_games::infinite::Forest;
use coppice_games::{History, Rules, Solve};
use coppice_protocol::GameRecord;
use coppice_values::{Fault, plain_word};

/// The positions that an engine plays: those of every game, or of finite Hackenbush alone.
pub trait Playable: Solve {
    /// It is a constant so that an engine without infinite games is built without surreal arithmetic.
    const MAY_BE_INFINITE: bool;

    fn open(game: &str, text: &str) -> Result<Self, Fault>;

    fn is_impartial(&self) -> bool;

    /// The position, if its value is a surreal number and no short game.
    fn as_infinite(&self) -> Option<&Forest>;
}

impl Playable for Position {
    const MAY_BE_INFINITE: bool = true;

    fn open(game: &str, text: &str) -> Result<Self, Fault> {
        catalogue::find(game)?.read(text)
    }

    fn is_impartial(&self) -> bool {
        Self::is_impartial(self)
    }

    fn as_infinite(&self) -> Option<&Forest> {
        self.typed()
    }
}

impl Playable for Hackenbush {
    const MAY_BE_INFINITE: bool = false;

    fn open(game: &str, text: &str) -> Result<Self, Fault> {
        if !plain_word(game).eq_ignore_ascii_case(Self::NAME) {
            return Err(Fault::input(format!("this engine plays only Hackenbush, and not “{game}”")));
        }
        Self::read(text)
    }

    fn is_impartial(&self) -> bool {
        false
    }

    fn as_infinite(&self) -> Option<&Forest> {
        None
    }
}

pub(crate) fn replay<G: Playable>(record: &GameRecord) -> Result<History<G>, Fault> {
    History::replay(G::open(&record.game, &record.start)?, record.first.into(), &record.moves)
}

/// The position at the end of the record.
pub(crate) fn position<G: Playable>(record: &GameRecord) -> Result<G, Fault> {
    replay::<G>(record).map(|history| history.now().clone())
}
