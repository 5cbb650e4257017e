//! The value of the position, and of each move from it.

use super::Table;
use crate::boards::Board;
use crate::dom::{El, watch};
use crate::readout::{self, BUDGET_MS};
use crate::settings::Mode;
use coppice_protocol::Question;
use leptos::prelude::*;

pub(super) fn view<G: Board>(table: Table<G>) -> El {
    readout::view(table.subject(), G::ENGINE, G::HAS_VALUES, move |refusal| table.fault.set(Some(refusal)))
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
