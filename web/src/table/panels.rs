//! The panels that open under the board, one at a time.

use super::Table;
use crate::boards::Board;
use crate::button::{self, button};
use crate::dom::{El, html};
use crate::host::Subject;
use crate::settings::Mode;
use crate::{derivation, share};
use coppice_protocol::Question;
use coppice_values::Player;
use leptos::prelude::*;
use std::rc::Rc;

struct Panel<G: Board> {
    /// Its button's label and, in lower case, its name in the `panel` attribute.
    name: &'static str,
    icon: &'static str,
    view: fn(Table<G>) -> El,
}

fn all<G: Board>() -> impl Iterator<Item = Panel<G>> {
    let why = G::WHY.map(|view| Panel { name: "Why", icon: button::WHY, view });
    why.into_iter().chain([Panel { name: "Share", icon: button::SHARE, view: Table::share }])
}

pub(super) fn buttons<G: Board>(table: Table<G>) -> impl Iterator<Item = El> {
    all::<G>().map(move |Panel { name, icon, .. }| {
        let is_open = move || table.panel.read().eq_ignore_ascii_case(name);
        button(name, icon, move || table.panel.set(if is_open() { String::new() } else { name.into() }))
            .live(move |button| button.set("aria-expanded", Some(if is_open() { "true" } else { "false" })))
    })
}

pub(super) fn view<G: Board>(table: Table<G>) -> El {
    html("div", "rows").live_children(move || {
        let open = table.panel.get();
        let panel = |Panel { name, view, .. }| {
            html("div", "panel")
                .attr("part", "panel")
                .attr("role", "group")
                .attr("aria-label", name)
                .child(untrack(|| view(table)))
        };
        all::<G>().filter(|panel| panel.name.eq_ignore_ascii_case(&open)).map(panel).collect()
    })
}

impl<G: Board> Table<G> {
    pub(crate) fn derivation(self, engine: &'static str) -> El {
        // The light is also put out as the element is removed, when its signals may be gone.
        let light = move |names: &[String]| {
            self.aside.try_update(|aside| aside.lit = names.iter().filter_map(|name| name.parse().ok()).collect());
        };
        derivation::view(self.subject(), engine, Rc::new(light))
    }

    fn share(self) -> El {
        share::view(Subject { question: Rc::new(move |call| self.shared(call)), ..self.subject() })
    }

    /// A puzzle is shared unanswered, and a review whole; any other game, from where it stands.
    fn shared(self, call: &str) -> Question {
        let (history, settings) = (self.history.read(), self.settings.read());
        let mut question = Question { root: settings.look.root, ..self.question(call) };
        let (shared, mover, moves) = match settings.mode {
            Mode::Puzzle => {
                (question.text, question.played) = (self.quiz.posed.get().unwrap_or_default(), String::new());
                (Some(question.text.clone()), Player::Left, String::new())
            }
            _ if self.reviewing.get() => (self.text.get(), history.mover_after(0), history.record_of(usize::MAX)),
            Mode::Explore => (self.position(), Player::Left, String::new()),
            _ => (self.position(), history.mover(), String::new()),
        };
        Question { player: mover.into(), positions: vec![shared.unwrap_or_default(), moves], ..question }
    }
}
