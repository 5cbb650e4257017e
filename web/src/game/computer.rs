//! Gets the session what it is waiting for: the computer's move, or a hint.

use super::GameContext;
use crate::ask::{Timing, ask, insist};
use crate::ui::{effect, random_below};
use coppice_protocol::{ChooseMove, Level};
use coppice_session::{Event, Mode, Session};
use coppice_solver::Game;
use coppice_values::Player;
use leptos::prelude::*;

/// How long the computer thinks before it settles for a guess.
const THINKING: Timing = Timing::within(2_500.0);
/// The same for a position that a proof or a search for the winner may settle. What those find serves every later move.
const PROVING: Timing = Timing::USUAL;
/// Long enough to watch the last move's pieces fall.
const PAUSE_MS: u32 = 650;
/// Long enough, too, to read what the last move was.
const WATCHED_PAUSE_MS: u32 = 1_100;

pub(super) fn answer_the_session(game: GameContext) {
    let has_opponent = game.select(|session| session.now().is_some() && session.settings().mode == Mode::Play);
    effect(move || {
        if has_opponent.get() {
            game.host.read_value().warm();
        }
    });
    make_moves(game);
    find_hints(game);
}

fn move_request(session: &Session, player: Player, level: Level) -> Option<ChooseMove> {
    Some(ChooseMove { record: session.record()?, player: player.into(), level, seed: 0 })
}

fn thinking(game: GameContext) -> Timing {
    if game.session.read_untracked().now().is_some_and(Game::is_worth_long_search) { PROVING } else { THINKING }
}

fn with_random_seed(request: ChooseMove) -> ChooseMove {
    ChooseMove { seed: random_below(u32::MAX), ..request }
}

fn make_moves(game: GameContext) {
    let is_opponent = game.select(|session| session.settings().mode == Mode::Play);
    let request = game.select(|session| {
        let settings = session.settings();
        let level = if settings.mode == Mode::Play { settings.level } else { Level::Perfect };
        move_request(session, session.history()?.mover(), level).filter(|_| session.is_computers_turn())
    });
    effect(move || {
        let Some(request) = request.get() else { return };
        let delay_ms = if is_opponent.get() { PAUSE_MS } else { WATCHED_PAUSE_MS };
        insist(&with_random_seed(request), Timing { delay_ms, ..thinking(game) }, move |reply| {
            if let Some(reply) = reply {
                game.send(Event::ComputerMoved(reply));
            }
        });
    });
}

fn find_hints(game: GameContext) {
    let request = game.select(|session| move_request(session, session.hint_wanted()?, Level::Perfect));
    effect(move || {
        let Some(request) = request.get() else { return };
        ask(&with_random_seed(request), thinking(game), move |reply| {
            if let Some(reply) = reply.transpose() {
                game.send(reply.map_or_else(Event::Failed, Event::HintFound));
            }
        });
    });
}
