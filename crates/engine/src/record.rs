//! From the record of a game in a request to its positions.

use crate::infinite;
use coppice_games::catalogue::Position;
use coppice_games::chocolate::Chocolate;
use coppice_games::hackenbush::Hackenbush;
use coppice_games::infinite::Forest;
use coppice_games::subdivvy::SubDivvy;
use coppice_games::{History, Solve, Study};
use coppice_protocol::{GameName, GameRecord, Note, Solution};
use coppice_values::{Fault, plain_word};

/// The positions that an engine plays: those of every game, or of one game under normal play.
pub trait Playable: Solve {
    fn open(game: &GameName, text: &str) -> Result<Self, Fault> {
        if game.misere || !plain_word(&game.name).eq_ignore_ascii_case(Self::NAME) {
            return Err(Fault::input(format!("this engine plays only {}, under normal play", Self::NAME)));
        }
        Self::read(text)
    }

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
    fn open(game: &GameName, text: &str) -> Result<Self, Fault> {
        game.variant()?.read(text)
    }

    fn infinite_solution(&self, names: [&str; 2]) -> Option<Result<Solution, Fault>> {
        Some(self.typed::<Forest>()?.value().map(|value| infinite::solution(&value, names)))
    }

    async fn infinite_notes(&self, study: &Study) -> Option<Vec<Note>> {
        Some(infinite::notes(self.typed()?, study).await)
    }
}

impl Playable for Hackenbush {}
impl Playable for Chocolate {}
impl Playable for SubDivvy {}

pub(crate) fn replay<G: Playable>(record: &GameRecord) -> Result<History<G>, Fault> {
    History::replay(G::open(&record.game, &record.start)?, record.first.into(), &record.moves)
}

/// The position at the end of the record.
pub(crate) fn position<G: Playable>(record: &GameRecord) -> Result<G, Fault> {
    replay::<G>(record).map(|history| history.now().clone())
}
