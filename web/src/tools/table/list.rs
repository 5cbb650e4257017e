//! The positions as a list.

use super::export::counts_in;
use super::grid::{letter, winner};
use super::state::Sheet;
use crate::tools::tool::Tool;
use crate::ui::{Button, Roving};
use coppice_protocol::{Outcome, Row};
use coppice_values::{Grouped, Typeset};
use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

/// Rows are put on the page this many at a time.
const PAGE: usize = 2_000;

#[component]
pub(super) fn List(tool: Tool<Sheet>, choose: Callback<String>) -> impl IntoView {
    let limit = RwSignal::new(PAGE);
    let names =
        tool.select(|sheet| sheet.family.as_ref().map(|family| family.rules().names().to_vec()).unwrap_or_default());
    let has_values = tool.select(|sheet| !sheet.fields.scope.game.misere);
    let (total, chosen) = (tool.select(|sheet| sheet.rows().len()), tool.select(|sheet| sheet.fields.chosen.clone()));
    let shown = Memo::new(move |_| tool.state.read().rows().iter().take(limit.get()).cloned().collect::<Vec<_>>());
    let is_chosen = Selector::new(move || chosen.get());
    let row = move |row: Row| {
        let (position, is_chosen) = (row.position.clone(), is_chosen.clone());
        let value = row.value.as_deref().map(|value| Typeset::new(value).unicode);
        view! {
            <tr
                class=(row.outcome == Outcome::Second).then_some("lost")
                data-position=position.clone()
                data-key=""
                aria-current=move || is_chosen.selected(&position).then_some("true")
            >
                {counts_in(&row).map(|count| view! { <td>{count.to_string()}</td> }).collect_view()}
                <td class="winner"><b>{letter(row.outcome)}</b> <span>{winner(row.outcome)}</span></td>
                {has_values.get_untracked().then(|| view! { <td>{value.unwrap_or("too long".into())}</td> })}
            </tr>
        }
    };
    let click = move |event: MouseEvent| {
        let row = event_target::<Element>(&event).closest("[data-position]").ok().flatten();
        if let Some(position) = row.and_then(|row| row.get_attribute("data-position")) {
            choose.run(position);
        }
    };
    let more = move || format!("Show more than these {}", Grouped(limit.get() as u64));
    view! {
        <div class="rows">
            <Roving label="The positions">
                <table>
                    <thead>
                        <tr>
                            {move || names.get().into_iter().map(|name| view! { <th scope="col"><i>{name}</i></th> }).collect_view()}
                            <th scope="col" class="winner">"Outcome"</th>
                            {move || has_values.get().then(|| view! { <th scope="col">"Value"</th> })}
                        </tr>
                    </thead>
                    <tbody on:click=click>
                        <For each=move || shown.get() key=|row| (row.position.clone(), letter(row.outcome), row.value.clone()) children=row />
                    </tbody>
                </table>
            </Roving>
        </div>
        <Show when=move || { total.get() > limit.get() }>
            <div class="choices"><Button label=Signal::derive(more) on_press=move || *limit.write() += PAGE /></div>
        </Show>
    }
}
