//! The computer's moves, and its hints.

use super::{Aside, Table};
use crate::boards::Board;
use crate::dom::watch;
use crate::settings::Mode;
use coppice_protocol::{Level, Prospect, Question, Reply};
use leptos::prelude::*;

/// How long the computer thinks before it settles for a guess.
const BUDGET_MS: f64 = 2_500.0;
/// Long enough to watch the last move's pieces fall.
const PAUSE_MS: u32 = 650;
/// Long enough, too, to read what the last move was.
const WATCHED_PAUSE_MS: u32 = 1_100;

pub(super) fn attend<G: Board>(table: Table<G>) {
    let question = move |level| Question {
        level,
        seed: (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
        budget_ms: Some(BUDGET_MS),
        ..table.question("reply")
    };
    watch(move || {
        if matches!(table.mode(), Mode::Play | Mode::Puzzle) {
            table.host.get_value().warm(G::ENGINE);
        }
        let play = move |reply: Reply| {
            let guessed = reply.prospect == Some(Prospect::Unknown);
            if let Ok(chosen) = reply.chosen.parse() {
                table.play(
                    chosen,
                    if guessed { " That was its best guess: it could not solve the position." } else { "" },
                );
            }
        };
        if table.computer_is_to_move() {
            match table.mode() {
                Mode::Play => table.ask(&question(table.settings.read().level), PAUSE_MS, play),
                _ => table.ask(&question(Level::Perfect), WATCHED_PAUSE_MS, play),
            }
        }
    });
    watch(move || {
        if table.aside.read().wants_hint {
            let player = table.hinted_player();
            let show = move |reply: Reply| {
                let name = table.settings.read().name(player);
                let hint = reply.chosen.parse().ok();
                let marked = hint.map(|hint| table.now().name_move(hint)).unwrap_or_default();
                let remark = match reply.prospect {
                    Some(Prospect::Win) => format!("The marked move, {marked}, wins for {name}."),
                    Some(Prospect::Draw) => {
                        format!("{name} cannot force a win, but the marked move, {marked}, holds the draw.")
                    }
                    Some(Prospect::Loss) => {
                        format!("{name} loses against best play, whatever the move. Try the marked one, {marked}.")
                    }
                    Some(Prospect::Unknown) | None => {
                        format!("The marked move, {marked}, is a guess: the position could not be solved.")
                    }
                };
                table.aside.set(Aside { hint, ..Aside::saying(remark) });
            };
            table.ask(&Question { player: player.into(), ..question(Level::Perfect) }, 0, show);
        }
    });
}

impl<G: Board> Table<G> {
    /// The player to move or, in an exploration where only the other can, the other.
    fn hinted_player(self) -> coppice_values::Player {
        let history = self.history.read();
        let mover = history.mover();
        if history.now().result(mover).is_some() { mover.opponent() } else { mover }
    }

    pub(super) fn ask_for_hint(self) {
        self.aside.set(Aside { wants_hint: true, ..Aside::saying("Looking for a move…".into()) });
    }
}
