//! The value of the position, and of each move from it.

use super::Table;
use crate::boards::Board;
use crate::icon::Button;
use crate::settings::Mode;
use coppice_protocol::{Note, Question, Solution};
use leptos::prelude::*;

const BUDGET_MS: f64 = 4_000.0;
/// Longer values do not fit beside their meaning, and are given as text that scrolls.
const MAX_TYPESET: usize = 60;

pub(super) fn view<G: Board>(table: Table<G>) -> AnyView {
    let solution = RwSignal::new(None::<Solution>);
    let patience = RwSignal::new(1.0);
    Effect::new(move |_| {
        solution.set(None);
        let question = Question { budget_ms: Some(BUDGET_MS * patience.get()), ..table.question("solve") };
        // Extra time is granted to one position only.
        *patience.write_untracked() = 1.0;
        table.ask(&question, 0, move |found| solution.set(Some(found)))
    });
    let shown = move || {
        let Some(Solution { solved, value, mathml, words, out_of_time, .. }) = solution.get() else {
            return view! { <p class="meaning waiting">{"Working out the value…"}</p> }.into_any();
        };
        let formula = match (value, mathml) {
            (Some(value), Some(mathml)) if value.len() <= MAX_TYPESET => Some(view! { <div class="formula" tabindex="0" inner_html=mathml></div> }.into_any()),
            (Some(value), _) => Some(view! { <div class="formula long" tabindex="0">{value}</div> }.into_any()),
            (None, _) => None,
        };
        let unprinted = if solved && formula.is_none() && G::HAS_VALUES { " The value is too long to print." } else { "" };
        let longer = out_of_time.then(|| Button::new("Think longer", "").on_click(move || patience.set(8.0)));
        view! { {formula} <p class="meaning">{words + unprinted}</p> {longer} }.into_any()
    };
    let plain = move || solution.read().as_ref().and_then(|solution| solution.value.clone());
    view! { <div class="value" part="value" data-value=plain aria-live="polite">{shown}</div> }.into_any()
}

/// The value after each move, while the reader asks for that.
pub(super) fn notes<G: Board>(table: Table<G>) -> Signal<Vec<Note>> {
    let notes = RwSignal::new(Vec::new());
    Effect::new(move |_| {
        notes.set(Vec::new());
        (table.shows_notes.get() && table.mode() == Mode::Explore).then(|| {
            table.ask(&Question { budget_ms: Some(BUDGET_MS), ..table.question("notes") }, 0, move |found| notes.set(found))
        })
    });
    notes.into()
}
