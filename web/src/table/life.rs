//! A game element from mounting to removal.

use super::{Aside, Table, controls, opponent, panels, review, status, value};
use crate::boards::Board;
use crate::dom::{El, html, settled, watch};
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
        let panel = RwSignal::new(host.attribute("panel").unwrap_or_default());
        let example = G::read(G::EXAMPLE).expect("the example is a position");
        let table = Table {
            history: RwSignal::new(History::new(example, settings.first)),
            settings: RwSignal::new(settings),
            host: StoredValue::new_local(host),
            text: RwSignal::new(None),
            aside: RwSignal::new(Aside::saying(String::new())),
            fault: RwSignal::new(None),
            shows_notes: RwSignal::new(false),
            notes: RwSignal::default(),
            panel,
            reviewing: RwSignal::new(false),
        };
        opponent::attend(table);
        value::annotate(table);
        (table, view(table))
    })
}

fn view<G: Board>(table: Table<G>) -> El {
    let live = settled(move || table.text.read().is_some() && table.mode() != Mode::Figure);
    let explores = settled(move || live.get() && table.mode() == Mode::Explore);
    let reviews = RwSignal::new(false);
    // A review reads the turns once, so it is built anew for each game.
    watch(move || reviews.set(table.text.read().is_some() && live.get() && table.reviewing.get()));
    let board = html("div", "rows").live_children(move || {
        table.settings.track();
        table.text.read().iter().map(|_| untrack(|| G::view(table.seat()))).collect()
    });
    let error = html("div", "rows").live_children(move || {
        let message = table.fault.get().or_else(|| table.settings.read().complaint.clone());
        message
            .iter()
            .map(|message| html("p", "error").attr("part", "error").attr("role", "alert").text(message))
            .collect()
    });
    let row = |shown: RwSignal<bool>, view: fn(Table<G>) -> El| {
        html("div", "rows").live_children(move || if shown.get() { vec![untrack(|| view(table))] } else { Vec::new() })
    };
    let main = html("div", "main").attr("part", "table").children([
        row(live, status::view),
        html("div", "board").attr("part", "board").child(board).child(error),
        row(explores, value::view),
        row(live, controls::view),
    ]);
    html("div", "").child(main).child(row(reviews, review::view)).child(row(live, panels::view)).live(move |frame| {
        let palette = if table.settings.read().look.classic { "classic" } else { "" };
        frame.set("class", Some(&format!("table {palette} {}", if live.get() { "live" } else { "still" })));
    })
}

impl<G: Board> Table<G> {
    /// Starts afresh, with the turns of `played` to review. After a bad position the game before it
    /// stays; after a bad move the position opens without its moves.
    fn start(self, text: String, played: &str) -> Result<(), Fault> {
        let start = G::read(&text)?;
        start.check_playable()?;
        let first = self.settings.read().first;
        let replayed = History::replay(start.clone(), first, played);
        let history = replayed.clone().unwrap_or_else(|_| History::new(start, first));
        let is_still = self.mode() == Mode::Figure;
        self.reviewing.set(history.cursor() > 0 && !is_still);
        self.history.set(history);
        self.text.set(Some(text));
        self.go_to(if is_still { usize::MAX } else { 0 });
        replayed.map(drop)
    }

    pub(crate) fn open_text(self, text: String) {
        Controller::open(&self, Some(text), "");
    }
}

impl<G: Board> Controller for Table<G> {
    fn configure(&self) {
        let (old, new) = (self.settings.get(), Settings::read(&self.host.get_value()));
        if let Some(text) = self.text.get().filter(|_| new.first != old.first) {
            self.settings.set(new);
            self.open_text(text);
        } else if new != old {
            self.settings.set(new);
        }
    }

    fn open(&self, text: Option<String>, played: &str) {
        if let Err(fault) = self.start(text.map_or_else(|| G::EXAMPLE.into(), G::resolve), played) {
            self.refuse(&fault);
        }
    }

    fn position(&self) -> Option<String> {
        Table::position(*self)
    }

    fn fault(&self) -> RwSignal<Option<String>> {
        self.fault
    }

    fn save(&self) -> Vec<String> {
        let history = self.history.read();
        let saved = |text| {
            vec![text, history.record_of(usize::MAX), history.cursor().to_string(), self.reviewing.get().to_string()]
        };
        self.text.get().map(saved).unwrap_or_default()
    }

    fn restore(&self, saved: &[String]) {
        if let [text, played, cursor, reviewing] = saved
            && self.start(text.clone(), played).is_ok()
        {
            self.reviewing.set(reviewing == "true");
            self.go_to(cursor.parse().unwrap_or(0));
        }
    }
}
