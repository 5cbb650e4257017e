//! `<coppice-table>`: every position of a family up to a size, as a list or as a map.

mod boards;
mod controls;
mod export;
mod fields;
mod grid;
mod list;
mod map;
mod state;
mod still;

use super::field::Field;
use super::scope::GameBoard;
use super::tool::{Tool, ToolState};
use crate::ask::Timing;
use crate::host::use_host;
use crate::ui::{Button, ErrorMessage, Refusal};
use crate::{Host, Widget};
use coppice_protocol::GameName;
use coppice_values::Grouped;
use fields::Fields;
use leptos::prelude::*;
use serde::Serialize;
use state::Sheet;

const STYLE: &str = include_str!("../../../styles/table.css");
/// The time for each stage. The reader can stop the work sooner.
const STAGE: Timing = Timing::within(10_000.0);
/// The time for each board, in a table of boards.
const BOARD: Timing = Timing::within(1_500.0);

/// The detail of the event `coppice-choose`.
#[derive(Serialize)]
struct Chosen {
    position: String,
}

pub fn mount(host: Host) -> Widget {
    let sheet = Sheet::new(Fields::read(&|name| host.attribute(name)));
    Tool::mount_with_still(host, STYLE, sheet, |tool| view! { <TableTool tool /> }, still::still)
}

fn keep_asking(tool: Tool<Sheet>) {
    tool.keep_asking(STAGE, Sheet::list_request, Sheet::receive_rows);
    tool.keep_asking(STAGE, Sheet::map_request, Sheet::receive_cells);
    tool.keep_asking(BOARD, Sheet::boards_request, Sheet::receive_boards);
}

#[component]
fn TableTool(tool: Tool<Sheet>) -> impl IntoView {
    keep_asking(tool);
    // Each choice starts a new game, even if it is of the same position.
    let (host, choices) = (use_host(), RwSignal::new(0u32));
    let choose = Callback::new(move |position: String| {
        tool.change(|sheet| sheet.fields.chosen.clone_from(&position));
        *choices.write() += 1;
        host.read_value().emit("coppice-choose", &Chosen { position });
    });
    let case = Memo::new(move |_| {
        let sheet = tool.state.read();
        let variant = match sheet.boards() {
            Some(boards) => Some(&boards.table.variant),
            None => sheet.chosen_counts().and(sheet.family.as_ref()?.variant().ok()),
        };
        let is_shown = choices.get() > 0 && !tool.given.says("board", "none");
        is_shown.then_some((GameName::from(variant?), sheet.fields.chosen.clone(), choices.get()))
    });
    let refusal = tool.select(Sheet::refusal);
    let is_of_boards = tool.select(|sheet| sheet.boards().is_some());
    view! {
        <Show when=move || is_of_boards.get() fallback=move || view! { <Positions tool choose /> }>
            <boards::BoardsTable tool choose />
            {move || refusal.get().map(|Refusal { failure, text }| view! { <ErrorMessage failure text /> })}
        </Show>
        <Progress tool />
        <div class="case" node_ref=tool.revealed(case)>
            <super::Replay version=choices>
                {move || case.get().map(|(game, position, _)| view! { <GameBoard game position /> })}
            </super::Replay>
        </div>
        <controls::Exports tool />
    }
}

/// The list or the map of a game on counts, with its controls.
#[component]
fn Positions(tool: Tool<Sheet>, choose: Callback<String>) -> impl IntoView {
    let shows_map = tool.select(|sheet| sheet.content.as_ref().map(|_| sheet.fields.shows_map));
    let is_list = tool.select(|sheet| !sheet.fields.shows_map);
    view! {
        <controls::Views tool />
        <Show when=move || is_list.get()>
            <Field tool label="Filter" action="Filter" placeholder="a claim, such as losing" />
            <controls::Range tool />
        </Show>
        {move || shows_map.get().map(|shows_map| match shows_map {
            true => view! { <map::CellMap tool choose /> <controls::MapControls tool /> }.into_any(),
            false => view! { <list::List tool choose /> }.into_any(),
        })}
        <Show when=move || !is_list.get()>
            <Field tool label="Filter" action="Filter" placeholder="a claim, such as losing" />
        </Show>
    }
}

fn summary(sheet: &Sheet) -> String {
    let count = match sheet.rows().len() {
        1 => "1 position".into(),
        count => format!("{} positions", Grouped(count as u64)),
    };
    match (sheet.is_complete(), sheet.fields.shows_map) {
        _ if sheet.is_running() => "Working it out…".into(),
        (true, _) if sheet.boards().is_some() => String::new(),
        (false, _) if sheet.boards().is_some() => "The table is not finished.".into(),
        (true, true) => String::new(),
        (true, false) => format!("{count}."),
        (false, _) if sheet.content.is_none() => String::new(),
        (false, true) => "The map is not finished. A blank cell may not have been worked out.".into(),
        (false, false) => format!("The list is not finished. So far it has {count}."),
    }
}

#[component]
fn Progress(tool: Tool<Sheet>) -> impl IntoView {
    let [is_running, is_stopped] = [Sheet::is_running, Sheet::is_stopped].map(|fact| tool.select(fact));
    let (summary, progress) = (tool.select(summary), tool.select(Sheet::progress));
    view! {
        <div class="choices progress" class:waiting=is_running>
            <span class="quiet" part="status" role="status">{move || summary.get()}</span>
            <Show when=move || is_running.get() || is_stopped.get()>
                <progress aria-label="Progress" value=move || progress.get()></progress>
                <Button
                    label=Signal::derive(move || if is_stopped.get() { "Go on" } else { "Stop" })
                    on_press=move || { let stops = !is_stopped.get(); tool.state.write().set_stopped(stops) }
                />
            </Show>
        </div>
    }
}
