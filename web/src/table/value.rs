//! The value of the position, and of each move from it.

use super::Table;
use crate::boards::Board;
use crate::button::button;
use crate::dom::{El, html, watch};
use crate::settings::Mode;
use coppice_protocol::{Question, Solution};
use leptos::prelude::*;

const BUDGET_MS: f64 = 4_000.0;
/// Longer values do not fit beside their meaning, and get a line of their own that scrolls.
const MAX_BESIDE: usize = 12;

pub(super) fn view<G: Board>(table: Table<G>) -> El {
    let (patient, solution) = (RwSignal::new(false), RwSignal::new(None));
    watch(move || {
        solution.set(None);
        let budget = if patient.get() { 8.0 * BUDGET_MS } else { BUDGET_MS };
        // Extra time is granted to one position only.
        *patient.write_untracked() = false;
        table.ask(&Question { budget_ms: Some(budget), ..table.question("solve") }, 0, move |found| {
            solution.set(Some(found))
        });
    });
    html("div", "value").attr("part", "value").attr("aria-live", "polite").live(move |row| {
        let solution = solution.read();
        row.set("data-value", solution.as_ref().and_then(|solution: &Solution| solution.value.as_deref()));
        let Some(Solution { solved, value, mathml, words, out_of_time, .. }) = &*solution else {
            return row.set_children(vec![html("p", "meaning waiting").text("Working out the value…")]);
        };
        let formula = value.as_ref().map(|value| match mathml {
            Some(mathml) => {
                html("div", if value.len() <= MAX_BESIDE { "formula" } else { "formula long" }).markup(mathml)
            }
            None => html("div", "formula long").text(value),
        });
        let formula = formula.map(|formula| formula.attr("tabindex", "0"));
        let unprinted =
            if *solved && value.is_none() && G::HAS_VALUES { " The value is too long to print." } else { "" };
        let longer = out_of_time.then(|| button("Think longer", "", move || patient.set(true)));
        row.set_children(
            formula.into_iter().chain([html("p", "meaning").text(words).text(unprinted)]).chain(longer).collect(),
        );
    })
}

/// Keeps the value after each move, while the reader asks for that.
pub(super) fn annotate<G: Board>(table: Table<G>) {
    watch(move || {
        table.notes.set(Vec::new());
        if table.shows_notes.get() && table.mode() == Mode::Explore {
            table.ask(&Question { budget_ms: Some(BUDGET_MS), ..table.question("notes") }, 0, move |found| {
                table.notes.set(found)
            });
        }
    });
}
