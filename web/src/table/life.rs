//! A game element from mounting to removal.

use super::{Aside, Table, controls, opponent, status, value};
use crate::boards::Board;
use crate::settings::{Mode, Settings};
use crate::widget::Controller;
use crate::{Host, Widget};
use coppice_games::History;
use coppice_values::Fault;
use leptos::prelude::*;

/// Mounts the element of a game. It shows nothing until [`Widget::open`] is called.
pub fn mount<G: Board>(host: Host) -> Widget {
    host.adopt(include_str!("../../styles/widget.css"));
    G::STYLES.iter().for_each(|css| host.adopt(css));
    Widget::new(host, |host| {
        let settings = Settings::read(&host);
        let example = G::read(G::EXAMPLE).expect("the example is a position");
        let table = Table {
            history: RwSignal::new(History::new(example, settings.first)),
            settings: RwSignal::new(settings),
            host: StoredValue::new_local(host),
            text: RwSignal::new(None),
            aside: RwSignal::new(Aside::saying(String::new())),
            fault: RwSignal::new(None),
            shows_notes: RwSignal::new(false),
        };
        opponent::attend(table);
        (table, view(table))
    })
}

fn view<G: Board>(table: Table<G>) -> AnyView {
    let notes = value::notes(table);
    // The mode, once there is a game to show.
    let shown = Memo::new(move |_| table.text.read().is_some().then(|| table.mode()));
    let live = move || shown.get().is_some_and(|mode| mode != Mode::Figure);
    let board = move || {
        table.settings.track();
        table.text.read().is_some().then(|| untrack(|| G::view(table.seat(notes))))
    };
    let error = move || {
        let message = table.fault.get().or_else(|| table.settings.read().complaint.clone())?;
        Some(view! { <p part="error" role="alert" class="error">{message}</p> }.into_any())
    };
    let class = move || {
        let palette = if table.settings.read().look.classic { "classic" } else { "" };
        format!("table {palette} {}", if live() { "live" } else { "still" })
    };
    view! {
        <div class=class>
            <div class="main" part="table">
                {move || live().then(|| status::view(table))}
                <div class="board" part="board">{board} {error}</div>
                {move || (shown.get() == Some(Mode::Explore)).then(|| value::view(table))}
                {move || live().then(|| controls::view(table))}
            </div>
        </div>
    }
    .into_any()
}

impl<G: Board> Table<G> {
    /// Starts afresh. On a fault, the game before it stays.
    fn start(self, text: String, played: &str) -> Result<(), Fault> {
        let start = G::read(&text)?;
        start.check_playable()?;
        let history = History::replay(start, self.settings.read_untracked().first, played)?;
        let cursor = history.cursor();
        self.history.set(history);
        self.text.set(Some(text));
        self.go_to(cursor);
        Ok(())
    }
}

impl<G: Board> Controller for Table<G> {
    fn configure(&self) {
        let (old, new) = (self.settings.get_untracked(), Settings::read(&self.host.get_value()));
        let restarts = new.first != old.first;
        if new != old {
            self.settings.set(new);
        }
        if let Some(text) = self.text.get_untracked().filter(|_| restarts) {
            self.open(Some(text));
        }
    }

    fn open(&self, text: Option<String>) {
        if let Err(fault) = self.start(text.unwrap_or_else(|| G::EXAMPLE.into()), "") {
            self.refuse(&fault);
        }
    }

    fn position(&self) -> Option<String> {
        untrack(|| Table::position(*self))
    }

    fn save(&self) -> Vec<String> {
        let history = self.history.read_untracked();
        let saved = |text| vec![text, history.record_of(usize::MAX), history.cursor().to_string()];
        self.text.get_untracked().map(saved).unwrap_or_default()
    }

    fn restore(&self, saved: &[String]) {
        if let [text, played, cursor] = saved
            && self.start(text.clone(), played).is_ok()
        {
            self.go_to(cursor.parse().unwrap_or(0));
        }
    }
}
