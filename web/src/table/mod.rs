//! A game on the table: its history, its opponent, and what surrounds the board. Written once, for
//! every game.

mod controls;
mod life;
mod opponent;
mod panels;
mod puzzle;
mod puzzle_row;
mod review;
mod status;
mod value;

pub use life::mount;

use crate::Host;
use crate::boards::{Board, Seat, Shown};
use crate::host::Subject;
use crate::settings::{Mode, Settings};
use coppice_figures::Look;
use coppice_games::History;
use coppice_protocol::{Mover, Note, Question};
use coppice_values::{Fault, Outcome, Player};
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;

#[derive(Serialize)]
struct Moved {
    #[serde(rename = "move")]
    chosen: String,
    player: Mover,
    position: String,
}

#[derive(Serialize)]
struct Ended {
    winner: coppice_protocol::Outcome,
}

#[derive(Serialize)]
struct Refused {
    message: String,
    offset: Option<usize>,
}

/// What is said and shown about the position now. It is cleared by any change.
#[derive(Clone, Debug, PartialEq)]
struct Aside<M> {
    remark: String,
    hint: Option<M>,
    lit: Vec<M>,
    wants_hint: bool,
}

impl<M> Aside<M> {
    fn saying(remark: String) -> Self {
        Self { remark, hint: None, lit: Vec::new(), wants_hint: false }
    }
}

pub struct Table<G: Board> {
    host: StoredValue<Host, LocalStorage>,
    settings: RwSignal<Settings>,
    /// The starting position as it was written; `None` until a good one has been given.
    text: RwSignal<Option<String>>,
    history: RwSignal<History<G>>,
    aside: RwSignal<Aside<G::Move>>,
    fault: RwSignal<Option<String>>,
    shows_notes: RwSignal<bool>,
    notes: RwSignal<Vec<Note>>,
    /// The name of the open panel, or nothing.
    panel: RwSignal<String>,
    /// During a review, nobody moves.
    reviewing: RwSignal<bool>,
    quiz: puzzle::Quiz,
}

impl<G: Board> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Board> Copy for Table<G> {}

impl<G: Board> Table<G> {
    fn mode(self) -> Mode {
        self.settings.read().mode
    }

    pub(crate) fn now(self) -> G {
        self.history.read().now().clone()
    }

    pub(crate) fn look(self) -> Look {
        self.settings.read().look
    }

    /// The position now. Until a move is made, it is the author's own text.
    fn position(self) -> Option<String> {
        let (text, history) = (self.text.get()?, self.history.read());
        Some(if history.cursor() == 0 { text } else { history.now().to_string() })
    }

    /// How the game has ended. An exploration goes on while either player can move.
    fn result(self) -> Option<Outcome> {
        let history = self.history.read();
        let (now, mover) = (history.now(), history.mover());
        now.result(mover).filter(|_| self.mode() != Mode::Explore || now.result(mover.opponent()).is_some())
    }

    fn computer_is_to_move(self) -> bool {
        let is_readers = self.history.read().mover() == self.settings.read().side;
        let theirs = match self.mode() {
            Mode::Play => !is_readers,
            Mode::Watch => true,
            Mode::Puzzle => self.is_refuting_on_board() || (self.plays_on() && !is_readers),
            Mode::Pair | Mode::Explore | Mode::Figure => false,
        };
        theirs && !self.reviewing.get() && self.text.read().is_some() && self.result().is_none()
    }

    /// Whether the reader may move for that player now.
    fn offers(self, player: Player) -> bool {
        match self.mode() {
            _ if self.reviewing.get() => false,
            Mode::Figure | Mode::Watch => false,
            Mode::Explore => true,
            Mode::Puzzle if !self.awaits_move() && !self.plays_on() => false,
            Mode::Play | Mode::Pair | Mode::Puzzle => {
                self.history.read().mover() == player && !self.computer_is_to_move()
            }
        }
    }

    /// Makes the reader's move, if it is theirs to make.
    fn choose(self, chosen: G::Move) {
        let allowed = |player| self.offers(player) && self.history.read().now().allows(player, chosen);
        if Player::BOTH.into_iter().any(allowed) {
            self.play(chosen, "");
            if self.awaits_move() {
                self.attempt(puzzle::Attempt::Moved);
            }
        }
    }

    fn play(self, chosen: G::Move, comment: &str) {
        let mut history = self.history.write();
        let before = history.now().clone();
        let Some(turn) = history.play(chosen).cloned() else { return };
        drop(history);
        let name = self.settings.read().name(turn.player);
        self.aside.set(Aside::saying(format!("{name} {}.{comment}", before.narrate(chosen, &turn.after))));
        self.fault.set(None);
        let host = self.host.get_value();
        host.emit(
            "coppice-move",
            &Moved { chosen: chosen.to_string(), player: turn.player.into(), position: turn.after.to_string() },
        );
        if let Some(result) = self.result() {
            host.emit("coppice-end", &Ended { winner: result.into() });
        }
    }

    /// Shows the game as it stood after `count` turns.
    fn go_to(self, count: usize) {
        self.history.write().go_to(count);
        self.aside.set(Aside::saying(String::new()));
        self.fault.set(None);
    }

    fn refuse(self, fault: &Fault) {
        self.fault.set(Some(fault.to_string()));
        self.host.get_value().emit("coppice-error", &Refused { message: fault.to_string(), offset: fault.offset });
    }

    /// A question about the position now. Asked in an effect, it is asked again after each move.
    pub(crate) fn question(self, call: &str) -> Question {
        let history = self.history.read();
        Question {
            call: call.into(),
            game: G::NAME.into(),
            text: self.text.get().unwrap_or_default(),
            played: history.record(),
            first: history.mover_after(0).into(),
            player: history.mover().into(),
            classic: self.settings.read().look.classic,
            ..Question::default()
        }
    }

    /// Asks the solver. A refusal is shown in the widget.
    pub(crate) fn ask<T: DeserializeOwned>(self, question: &Question, delay_ms: u32, then: impl Fn(T) + 'static) {
        self.host.get_value().ask(G::ENGINE, question, delay_ms, move |answer| match answer {
            Ok(answer) => then(answer),
            Err(refusal) => self.fault.set(Some(refusal)),
        });
    }

    /// Asks another engine, for a panel that shows its own refusals.
    pub(crate) fn ask_engine<T: DeserializeOwned>(
        self,
        engine: &str,
        question: &Question,
        then: impl Fn(Result<T, String>) + 'static,
    ) {
        self.host.get_value().ask(engine, question, 0, then);
    }

    fn subject(self) -> Subject {
        Subject { host: self.host.get_value(), question: Rc::new(move |call| self.question(call)) }
    }

    fn seat(self) -> Seat<G> {
        // When another game starts, the old board's effects may run once more before it is replaced.
        // They are shown their own start, never a position that their layout does not fit.
        let (text, start) = (self.text.get(), self.history.read().position(0).clone());
        let stale = Rc::new(move || (*self.text.read_untracked() != text).then(|| start.clone()));
        let also_stale = stale.clone();
        let shown = move || Shown {
            now: stale().unwrap_or_else(|| self.now()),
            offered: Player::BOTH.map(|player| self.offers(player)),
            hint: self.aside.read().hint,
            lit: self.aside.read().lit.clone(),
            notes: self.notes.get(),
            prefix: String::new(),
        };
        Seat {
            start: self.history.read().position(0).clone(),
            look: self.settings.read().look,
            still: self.mode() == Mode::Figure,
            shown: Rc::new(shown),
            trail: Rc::new(move || also_stale().map_or_else(|| self.history.read().trail(), |start| vec![start])),
            choose: Rc::new(move |chosen| self.choose(chosen)),
            open: Some(Rc::new(move |text| self.open_text(text))),
        }
    }
}
