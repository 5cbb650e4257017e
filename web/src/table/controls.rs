//! The row of buttons under the board.

use super::{Table, panels};
use crate::boards::Board;
use crate::button::{self, button, toggle};
use crate::dom::{El, html};
use crate::settings::Mode;
use coppice_games::puzzle::Kind;
use coppice_values::Player;
use leptos::prelude::*;

impl<G: Board> Table<G> {
    /// Whether undo and redo stop after `count` turns. They pass over the computer's turn to move.
    fn rests_at(self, count: usize) -> bool {
        let history = self.history.read();
        self.mode() != Mode::Play
            || self.reviewing.get()
            || history.mover_after(count) == self.settings.read().side
            || count == history.turns().len()
    }

    /// A review starts from the beginning, and hands back to the game at its last move.
    fn toggle_review(self) {
        let starts = !self.reviewing.get();
        self.reviewing.set(starts);
        self.go_to(if starts { 0 } else { usize::MAX });
    }

    fn earlier(self) -> Option<usize> {
        (0..self.history.read().cursor()).rev().find(|&count| self.rests_at(count))
    }

    fn later(self) -> Option<usize> {
        let history = self.history.read();
        (history.cursor() + 1..=history.turns().len()).find(|&count| self.rests_at(count))
    }
}

pub(super) fn view<G: Board>(table: Table<G>) -> El {
    let step = move |label, icon, target: fn(Table<G>) -> Option<usize>| {
        button(label, icon, move || target(table).into_iter().for_each(|count| table.go_to(count)))
            .enabled(move || target(table).is_some())
    };
    let plays = move || !matches!(table.mode(), Mode::Puzzle | Mode::Watch);
    let quizzes = move || table.mode() == Mode::Puzzle;
    let steps = html("div", "steps").children([
        step("Undo", button::UNDO, Table::earlier).shown(plays),
        step("Redo", button::REDO, Table::later).shown(plays),
        step("Restart", button::RESTART, |table| (table.history.read().cursor() > 0).then_some(0))
            .shown(move || !quizzes()),
    ]);
    let next = button("Next puzzle", button::NEXT, move || table.quiz.next_round()).shown(move || table.generates());
    let hint = button("Hint", button::HINT, move || table.ask_for_hint())
        .enabled(move || table.result().is_none() && Player::BOTH.into_iter().any(|player| table.offers(player)))
        .shown(move || plays() || (quizzes() && table.settings.read().puzzle == Kind::Move));
    let review = button("Review", button::REVIEW, move || table.toggle_review())
        .enabled(move || !table.history.read().turns().is_empty())
        .pressed(move || table.reviewing.get())
        .shown(move || !quizzes());
    let notes = toggle("Values", button::NOTES, table.shows_notes).shown(move || table.mode() == Mode::Explore);
    html("div", "controls")
        .attr("part", "controls")
        .child(html("div", "").child(steps).child(next))
        .child(html("div", "").child(hint).child(notes).child(review).children(panels::buttons(table)))
}
