//! From the record of a game in a request to its positions.

use coppice_games::EVERY_GAME;
use coppice_games::catalogue::Position;
use coppice_play::History;
use coppice_protocol::GameRecord;
use coppice_values::Fault;

pub(crate) fn replay(record: &GameRecord) -> Result<History, Fault> {
    if record.game.misere && !EVERY_GAME {
        return Err(Fault::left_out("misère play"));
    }
    History::replay(record.game.variant()?.read(&record.start)?, record.first.into(), &record.moves)
}

/// The position at the end of the record.
pub(crate) fn position(record: &GameRecord) -> Result<Position, Fault> {
    replay(record).map(|history| history.now().clone())
}
