//! The laboratory: rules on one side, and on the other the board, the guesses and the table.

mod board;
mod guesses;
mod panels;

use super::export::ExportReminder;
use super::header::{NameField, Notice};
use super::model::{Record, examples};
use super::rules_editor::RulesEditor;
use super::use_studio;
use crate::ask::{Timing, use_answer};
use crate::ui::{Button, OutageMessage, chosen_position, effect, reveal};
use coppice_protocol::{FailureKind, GameName, GameRecord, GuessFormulas, Names, Scope, Solve};
use leptos::html::Section;
use leptos::prelude::*;
use std::time::Duration;
use web_sys::HtmlSelectElement;

/// The results wait for a pause in the typing this long.
const PAUSE: Duration = Duration::from_millis(250);
const NEW_RULES: &str = "game My game\ncounts n\nmove to n - k for k in 1, 2\n";

/// The game that the results are about.
#[derive(Clone, Copy)]
struct Shown {
    game: Memo<GameName>,
    position: Memo<String>,
}

impl Shown {
    /// Follows the open game, once the typing of its rules has paused.
    fn following() -> Self {
        let studio = use_studio();
        let latest = Memo::new(move |_| (studio.work.read().record.played(), studio.published.get()));
        let shown = RwSignal::new(latest.get_untracked());
        effect(move || {
            let latest = latest.get();
            if shown.read_untracked().0.rules == latest.0.rules {
                shown.set(latest);
            } else if let Ok(timer) = set_timeout_with_handle(move || shown.set(latest), PAUSE) {
                on_cleanup(move || timer.clear());
            }
        });
        Self { game: Memo::new(move |_| shown.get().0), position: Memo::new(move |_| shown.get().1) }
    }

    fn rules(self) -> Signal<Option<String>> {
        Signal::derive(move || self.game.get().rules)
    }

    /// The value of the attribute `misere`.
    fn misere(self) -> Signal<Option<&'static str>> {
        Signal::derive(move || self.game.read().misere.then_some(""))
    }

    fn scope(self) -> Scope {
        Scope { family: self.game.get(), up_to: None }
    }
}

#[component]
pub(super) fn LabCard() -> impl IntoView {
    let studio = use_studio();
    // Until the element is opened, the workspace holds a drawing of another game.
    view! {
        <div class="table live">
            <div class="studio lab" part="table" data-region="" tabindex="-1">
                <Show when=move || studio.game.get().takes_rules()>
                    <Bench />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Bench() -> impl IntoView {
    let (studio, shown) = (use_studio(), Shown::following());
    let is_on_board = Memo::new(move |_| shown.game.read().boards().is_some());
    let guesses = use_answer(Timing::USUAL, move || {
        (!is_on_board.get()).then(|| GuessFormulas { scope: shown.scope(), recurrences: true })
    });
    let solution = use_answer(Timing::within(1_000.0), move || {
        let record = GameRecord::new(shown.game.get(), shown.position.get());
        is_on_board.get().then(|| Solve { record, names: Names::default() })
    });
    // Guessing and solving try many positions, so they meet any mistake that shows only in play.
    let fault_in_play = Signal::derive(move || {
        let is_current = shown.game.read().rules.as_deref() == studio.variant.read().typed_rules();
        let failure = if is_on_board.get() { solution.get()?.err() } else { guesses.get()?.err() };
        failure.filter(|failure| is_current && (failure.kind == FailureKind::Input || failure.offset.is_some()))
    });
    let board = NodeRef::<Section>::new();
    let play = move |event: web_sys::Event| {
        if let Some(position) = chosen_position(&event) {
            studio.set_position(position.clone());
            // The position may be the one that the game began from, and then no attribute changes.
            if let Some(game) = board.get().and_then(|board| board.query_selector("coppice-game").ok()?) {
                let _ = js_sys::Reflect::set(&game, &"position".into(), &position.into());
            }
        }
        if let Some(board) = board.get() {
            reveal(&board);
        }
    };
    let table = RwSignal::new(vec![("view".to_string(), "map".to_string())]);
    let follow_table = move |event: web_sys::Event| {
        let attributes = js_sys::Reflect::get(&event, &"detail".into())
            .and_then(|detail| js_sys::Reflect::get(&detail, &"attributes".into()));
        table.set(
            attributes.ok().and_then(|attributes| serde_wasm_bindgen::from_value(attributes).ok()).unwrap_or_default(),
        );
    };
    view! {
        <Header />
        <Notice />
        <div class="writing">
            <div class="stack source" data-region="" tabindex="-1">
                <OutageMessage />
                <RulesEditor fault_in_play />
            </div>
            <panels::Language is_on_board />
            <div class="keeping">
                <panels::Panels table=table.into() />
                <ExportReminder />
            </div>
        </div>
        <div class="results">
            <board::Board shown node=board />
            <Show when=move || !is_on_board.get()><guesses::Guesses shown guesses /></Show>
            <section class="stack" aria-label="Table">
                <p><b>{move || if is_on_board.get() { "Small boards." } else { "Every small position." }}</b> " " <span class="quiet">"Pick one to play it."</span></p>
                <coppice-table
                    view="map"
                    board="none"
                    site=studio.attribute("site")
                    rules=shown.rules()
                    misere=shown.misere()
                    position=shown.position
                    on:coppice-choose=play
                    on:coppice-change=follow_table
                />
            </section>
        </div>
    }
}

#[component]
fn Header() -> impl IntoView {
    let studio = use_studio();
    let begin =
        move |rules: &str| studio.update(|workspace, library| workspace.begin(library, Record::with_rules(rules)));
    let open_example = move |event| {
        let select = event_target::<HtmlSelectElement>(&event);
        begin(&select.value());
        select.set_value("");
    };
    let option = |(title, rules): (String, String)| view! { <option value=rules>{title}</option> };
    view! {
        <div class="header">
            <select aria-label="Open an example" on:change=open_example>
                <option value="" hidden>"Open an example…"</option>
                {examples().into_iter().map(option).collect_view()}
            </select>
            <div class="entry">
                <NameField />
                <Button label="New" on_press=move || begin(NEW_RULES) />
            </div>
        </div>
    }
}
