//! From the record of a game in a request to its positions.

use crate::infinite;
use coppice_games::catalogue::{self, Position};
use coppice_games::hackenbush::Hackenbush;
use coppice_games::infinite::Forest;
use coppice_games::{History, Rules, Solve, Study};
use coppice_protocol::{GameRecord, Note, Solution};
use coppice_values::{Fault, plain_word};

/// The positions that an engine plays: those of every game, or of finite Hackenbush alone.
pub trait Playable: Solve {
    fn open(game: &str, text: &str) -> Result<Self, Fault>;

    fn is_impartial(&self) -> bool;

    /// The solution of an infinite position, whose value is a surreal number and no short game.
    /// An engine that does not override this or the next method is built without surreal arithmetic.
    fn infinite_solution(&self, _names: [&str; 2]) -> Option<Result<Solution, Fault>> {
        None
    }

    fn infinite_notes(&self, _study: &Study) -> impl Future<Output = Option<Vec<Note>>> {
        async { None }
    }
}

impl Playable for Position {
    fn open(game: &str, text: &str) -> Result<Self, Fault> {
        catalogue::find(game)?.read(text)
    }

    fn is_impartial(&self) -> bool {
        Self::is_impartial(self)
    }

    fn infinite_solution(&self, names: [&str; 2]) -> Option<Result<Solution, Fault>> {
        Some(self.typed::<Forest>()?.value().map(|value| infinite::solution(&value, names)))
    }

    async fn infinite_notes(&self, study: &Study) -> Option<Vec<Note>> {
        Some(infinite::notes(self.typed()?, study).await)
    }
}

impl Playable for Hackenbush {
    fn open(game: &str, text: &str) -> Result<Self, Fault> {
        if !plain_word(game).eq_ignore_ascii_case(Self::NAME) {
            return Err(Fault::input(format!("this engine plays only Hackenbush, and not “{game}”")));
        }
        Self::read(text)
    }

    fn is_impartial(&self) -> bool {
        false
    }
}

pub(crate) fn replay<G: Playable>(record: &GameRecord) -> Result<History<G>, Fault> {
    History::replay(G::open(&record.game, &record.start)?, record.first.into(), &record.moves)
}

/// The position at the end of the record.
pub(crate) fn position<G: Playable>(record: &GameRecord) -> Result<G, Fault> {
    replay::<G>(record).map(|history| history.now().clone())
}
