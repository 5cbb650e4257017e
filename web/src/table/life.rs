//! A game element from mounting to removal.

use super::{Aside, Table, controls, opponent, panels, puzzle, puzzle_row, review, status, value};
use crate::boards::Board;
use crate::dom::{El, html, settled, watch};
use crate::settings::{Mode, Settings};
use crate::widget::Controller;
use crate::{Host, Widget};
use coppice_games::History;
use coppice_values::{Fault, Player};
use leptos::prelude::*;

const STYLES: [&str; 3] = [
    include_str!("../../styles/widget.css"),
    include_str!("../../styles/puzzle.css"),
    include_str!("../../styles/review.css"),
];

/// Mounts the element of a game. It shows nothing until [`Widget::open`] is called.
pub fn mount<G: Board>(host: Host) -> Widget {
    STYLES.iter().chain(G::STYLES).for_each(|css| host.adopt(css));
    Widget::new(host, |host| {
        let settings = Settings::read(&host, G::PUZZLES);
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
            quiz: puzzle::Quiz::default(),
        };
        opponent::attend(table);
        value::annotate(table);
        puzzle::attend(table);
        (table, view(table))
    })
}

fn view<G: Board>(table: Table<G>) -> El {
    let live = settled(move || table.text.read().is_some() && table.mode() != Mode::Figure);
    let explores = settled(move || live.get() && table.mode() == Mode::Explore);
    let quizzes = settled(move || live.get() && table.mode() == Mode::Puzzle);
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
        row(quizzes, puzzle_row::rebuttal),
        row(quizzes, puzzle_row::view),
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
    pub(super) fn start(self, text: String, played: &str, first: Player) -> Result<(), Fault> {
        let start = G::read(&text)?;
        start.check_playable()?;
        let replayed = History::replay(start.clone(), first, played);
        let history = replayed.clone().unwrap_or_else(|_| History::new(start, first));
        let is_still = self.mode() == Mode::Figure;
        self.reviewing.set(history.cursor() > 0 && !is_still);
        self.history.set(history);
        self.text.set(Some(text));
        self.go_to(if is_still { usize::MAX } else { 0 });
        replayed.map(drop)
    }

    /// Starts as the element's attributes say. In a puzzle, that poses the position.
    pub(super) fn begin(self, text: String, played: &str) {
        let played = if self.mode() == Mode::Puzzle { "" } else { played };
        let first = self.settings.read().first;
        let started = self.start(text.clone(), played, first);
        if self.text.get() == Some(text) {
            self.quiz.pose(self.text.get());
        }
        started.unwrap_or_else(|fault| self.refuse(&fault));
    }

    pub(crate) fn open_text(self, text: String) {
        Controller::open(&self, Some(text), "");
    }
}

impl<G: Board> Controller for Table<G> {
    fn configure(&self) {
        let (old, new) = (self.settings.get(), Settings::read(&self.host.get_value(), G::PUZZLES));
        let puzzle = |of: &Settings| (of.mode == Mode::Puzzle).then(|| (of.puzzle, of.difficulty, of.seed.clone()));
        let restarts = new.first != old.first || puzzle(&new) != puzzle(&old);
        if new != old {
            self.settings.set(new);
        }
        if restarts && self.quiz.round.get().is_some() {
            self.open(None, "");
        } else if let Some(text) = self.quiz.posed.get().filter(|_| restarts) {
            self.begin(text, "");
        }
    }

    fn open(&self, text: Option<String>, played: &str) {
        self.quiz.round.set((text.is_none() && G::HAS_SEEDS).then_some(1));
        if !self.generates() {
            self.begin(text.map_or_else(|| G::EXAMPLE.into(), G::resolve), played);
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
        if self.mode() == Mode::Puzzle {
            return Vec::from_iter(self.quiz.posed.get());
        }
        let saved = |text| {
            vec![text, history.record_of(usize::MAX), history.cursor().to_string(), self.reviewing.get().to_string()]
        };
        self.text.get().map(saved).unwrap_or_default()
    }

    fn restore(&self, saved: &[String]) {
        self.begin(saved.first().cloned().unwrap_or_default(), saved.get(1).map_or("", String::as_str));
        if let [_, _, cursor, reviewing] = saved {
            self.reviewing.set(reviewing == "true");
            self.go_to(cursor.parse().unwrap_or(0));
        }
    }
}
