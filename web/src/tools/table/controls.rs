//! The controls over a table, and the ways to take it away.

use super::export;
use super::fields::{Fields, write_list};
use super::state::Sheet;
use crate::panels::{CopyField, SaveFile, use_download};
use crate::tools::tool::Tool;
use crate::ui::{Button, effect};
use coppice_protocol::Slice;
use leptos::prelude::*;

fn edit(tool: Tool<Sheet>, change: impl FnOnce(&mut Fields)) {
    tool.state.write().edit(change);
}

#[component]
pub(super) fn Views(tool: Tool<Sheet>) -> impl IntoView {
    let has_grundy = tool.select(|sheet| sheet.family.as_ref().is_some_and(|family| family.has_grundy()));
    let shown = tool.select(|sheet| (sheet.fields.shows_map, sheet.fields.shows_values));
    let view = move |label: &'static str, shows_map: bool, shows_values: bool| {
        let pressed = Signal::derive(move || {
            shown.with(|&(map, values)| (map, map && values && has_grundy.get()) == (shows_map, shows_values))
        });
        let show = move || {
            tool.state.write().fields.shows_values = shows_values;
            if shown.get().0 != shows_map {
                edit(tool, |fields| (fields.shows_map, fields.shade) = (shows_map, String::new()));
            }
        };
        view! { <Button label pressed on_press=show /> }
    };
    view! {
        <div class="choices views" role="group" aria-label="View">
            {view("List", false, false)}
            {view("Map of who wins", true, false)}
            <Show when=move || has_grundy.get()>{view("Map of values", true, true)}</Show>
        </div>
    }
}

#[component]
pub(super) fn Range(tool: Tool<Sheet>) -> impl IntoView {
    let (up_to, usual) = (
        tool.select(|sheet| sheet.fields.scope.up_to.clone()),
        tool.select(|sheet| Some(sheet.family.as_ref()?.range().usual)),
    );
    view! {
        <div class="choices range">
            <label>
                "Counts up to "
                <input
                    inputmode="numeric"
                    placeholder=usual
                    prop:value=up_to
                    on:input=move |event| edit(tool, |fields| (fields.scope.up_to, fields.size) = (event_target_value(&event), String::new()))
                />
            </label>
        </div>
    }
}

/// A slider, with its name and its value.
#[component]
fn Slider(
    #[prop(into)] name: String,
    value: Signal<u32>,
    least: u32,
    most: Signal<u32>,
    set: Callback<u32>,
) -> impl IntoView {
    view! {
        <label class="slider">
            <span>{name.clone()} " = " {move || value.get()}</span>
            <input
                type="range"
                aria-label=name
                min=least
                max=move || most.get().max(value.get())
                prop:value=move || value.get().to_string()
                on:input=move |event| set.run(event_target_value(&event).parse().unwrap_or(least))
            />
        </label>
    }
}

/// The size of the map, its axes, and the slice through any other counts.
#[component]
pub(super) fn MapControls(tool: Tool<Sheet>) -> impl IntoView {
    let slice = tool.select(|sheet| sheet.slice().unwrap_or(Slice { axes: [0; 2], size: [1; 2], fixed: [0; 6] }));
    let names =
        tool.select(|sheet| sheet.family.as_ref().map(|family| family.rules().names().to_vec()).unwrap_or_default());
    let zoom = move |label: &'static str, is_out: bool| {
        let size = Memo::new(move |_| tool.state.read().zoomed(is_out));
        let press = move || _ = size.get().map(|size| edit(tool, |fields| fields.size = write_list(&size)));
        view! { <Button label enabled=Signal::derive(move || size.read().is_some()) on_press=press /> }
    };
    let axis = move |axis: usize, label: &'static str| {
        let option = move |(count, name): (usize, String)| view! { <option value=count prop:selected=move || slice.get().axes[axis] == count>{name}</option> };
        let choose = move |event| {
            let (mut axes, count) = (slice.get().axes, event_target_value(&event).parse().unwrap_or(0));
            if axes[1 - axis] == count {
                axes.swap(0, 1)
            } else {
                axes[axis] = count
            }
            let axes = write_list(&axes.map(|count| names.read()[count].clone()));
            edit(tool, |fields| fields.axes = axes);
        };
        view! { <label>{label} " " <select on:change=choose>{move || names.get().into_iter().enumerate().map(option).collect_view()}</select></label> }
    };
    let held = move || {
        names.get().into_iter().enumerate().filter(|(count, _)| !slice.get().axes.contains(count)).collect::<Vec<_>>()
    };
    let (columns, set_columns) = (Signal::derive(move || slice.get().size[0]), move |columns| {
        let size = [columns, slice.get().size[1]];
        edit(tool, |fields| fields.size = write_list(&size));
    });
    let hold = move |count: usize, value| {
        let mut fixed = slice.get().fixed;
        fixed[count] = value;
        let written = write_list(&fixed[..names.read().len()]);
        edit(tool, |fields| fields.slice = written);
    };
    let most_held = Signal::derive(move || columns.get().clamp(15, 60));
    view! {
        <div class="choices">
            {zoom("Zoom in", false)}
            {zoom("Zoom out", true)}
            <span class="quiet size">{move || format!("{} × {}", columns.get(), slice.get().size[1])}</span>
            <Show when=move || { names.read().len() > 2 }>{axis(0, "Across")}{axis(1, "Up")}</Show>
        </div>
        <For each=held key=Clone::clone let((count, name))>
            <Slider
                name
                value=Signal::derive(move || slice.get().fixed[count])
                least=0
                most=most_held
                set=Callback::new(move |value| hold(count, value))
            />
        </For>
        <Show when=move || slice.get().is_wrapped()>
            <Slider name="Row length" value=columns least=2 most=Signal::derive(move || (2 * slice.get().size[1]).clamp(48, Slice::MAX_SIDE)) set=Callback::new(set_columns) />
        </Show>
    }
}

fn file(sheet: &Sheet, format: &str) -> Option<SaveFile> {
    let (name, text) = match format {
        "CSV" => ("table.csv", export::csv(sheet)),
        "LaTeX" => ("table.tex", export::latex(sheet)),
        _ => (
            if format == "SVG" { "map.svg" } else { "map.png" },
            export::svg(sheet.grid()?, sheet.family.as_ref()?, &sheet.fields),
        ),
    };
    Some(SaveFile { name, text })
}

#[component]
pub(super) fn Exports(tool: Tool<Sheet>) -> impl IntoView {
    let (is_complete, shows_map) =
        (tool.select(Sheet::is_complete), tool.select(|sheet| sheet.fields.shows_map && sheet.boards().is_none()));
    let news = RwSignal::new(String::new());
    let wanted = use_download(news);
    // A file that is asked for while the table is being worked out is saved once it has been.
    let (format_wanted, is_running) = (RwSignal::new(None), tool.select(Sheet::is_running));
    effect(move || {
        if let Some(format) = format_wanted.get().filter(|_| !is_running.get()) {
            format_wanted.set(None);
            wanted.set(is_complete.get_untracked().then(|| file(&tool.state.read_untracked(), format)).flatten());
        }
    });
    let button = move |format: &'static str| {
        let enabled = Signal::derive(move || is_complete.get() || is_running.get());
        view! { <Button label=format spoken=format!("Download {format}") enabled on_press=move || format_wanted.set(Some(format)) /> }
    };
    let sequence = tool.select(|sheet| {
        sheet.family.as_ref().filter(|_| !sheet.fields.shows_map).map(|family| export::sequence(sheet, family))
    });
    let meaning = Memo::new(move |_| sequence.get().map(|(meaning, _)| meaning));
    let terms = Signal::derive(move || sequence.get().map(|(_, terms)| terms).unwrap_or_default());
    view! {
        <div class="section exports" part="controls">
            {move || meaning.get().map(|advice| view! { <CopyField title="Sequence for the OEIS" advice text=terms news /> })}
            <div class="choices">
                <b>"Save as"</b>
                {["CSV", "LaTeX"].map(button)}
                <Show when=move || shows_map.get()>{["SVG", "PNG"].map(button)}</Show>
                <span class="quiet" role="status">{move || news.get()}</span>
            </div>
        </div>
    }
}
