//! The row of buttons under the board.

use super::Table;
use crate::boards::Board;
use crate::icon::{self, Button};
use crate::settings::Mode;
use leptos::prelude::*;

impl<G: Board> Table<G> {
    /// Whether undo and redo stop after `count` turns. They pass over the computer's turn to move.
    fn rests_at(self, count: usize) -> bool {
        let history = self.history.read();
        self.mode() != Mode::Play || history.mover_after(count) == self.settings.read().side || count == history.turns().len()
    }

    fn earlier(self) -> Option<usize> {
        (0..self.history.read().cursor()).rev().find(|&count| self.rests_at(count))
    }

    fn later(self) -> Option<usize> {
        let history = self.history.read();
        (history.cursor() + 1..=history.turns().len()).find(|&count| self.rests_at(count))
    }
}

pub(super) fn view<G: Board>(table: Table<G>) -> AnyView {
    let step = move |label, icon, target: fn(Table<G>) -> Option<usize>| {
        Button::new(label, icon)
            .enabled(move || target(table).is_some())
            .on_click(move || untrack(|| target(table)).into_iter().for_each(|count| table.go_to(count)))
    };
    let moves = vec![
        step("Undo", icon::UNDO, Table::earlier),
        step("Redo", icon::REDO, Table::later),
        step("Restart", icon::RESTART, |table| (table.history.read().cursor() > 0).then_some(0)),
    ];
    let hint = Button::new("Hint", icon::HINT)
        .enabled(move || table.result().is_none() && !table.computer_is_to_move())
        .on_click(move || table.ask_for_hint());
    let explores = Memo::new(move |_| table.mode() == Mode::Explore);
    let notes = move || {
        let button = || Button::new("Values", icon::NOTES).pressed(move || table.shows_notes.get());
        explores.get().then(|| button().on_click(move || table.shows_notes.update(|shows| *shows = !*shows)))
    };
    view! {
        <div class="controls" part="controls">
            <div class="steps">{moves}</div>
            <div>{hint} {notes}</div>
        </div>
    }
    .into_any()
}
