//! The positions as a map. A small one is a grid of buttons, and a large one is painted with a pixel for each cell.

use super::export::MAX_WRITTEN_SIDE;
use super::grid::{Grid, css, in_words, is_dark};
use super::state::Sheet;
use crate::tools::tool::Tool;
use crate::ui::{Roving, effect, follow};
use coppice_explore::families::Family;
use coppice_protocol::{Cell, Slice};
use leptos::html::Canvas;
use leptos::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData, KeyboardEvent, MouseEvent};

type Place = [u32; 2];

/// What the parts of a map share.
#[derive(Clone, Copy)]
struct Map {
    tool: Tool<Sheet>,
    /// It changes whenever the cells or their colours do.
    version: Memo<(u32, bool)>,
    chosen: Memo<Option<Place>>,
    /// The cell under the mouse, or the one that the arrow keys have reached.
    pointed: RwSignal<Option<Place>>,
    /// A figure has none.
    choose: Option<Callback<String>>,
}

impl Map {
    /// Looks at the grid, and again whenever it changes.
    fn with<T>(self, look: impl FnOnce(&Grid, &Family, bool) -> T) -> Option<T> {
        follow(self.version);
        self.tool
            .state
            .with_untracked(|sheet| Some(look(sheet.grid()?, sheet.family.as_ref()?, sheet.fields.shows_values)))
    }

    /// The name and the cell of the position at a place, if there is one.
    fn position(self, place: Place) -> Option<(String, Cell)> {
        self.with(|grid, family, _| (family.name(&grid.counts(family, place)), grid.cell(place)))
            .filter(|&(_, cell)| cell != Cell::NoPosition)
    }

    fn play(self, place: Place) {
        if let Some(((position, _), choose)) = self.position(place).zip(self.choose) {
            choose.run(position);
        }
    }
}

fn percent(part: f64, whole: u32) -> String {
    format!("{}%", (100_000.0 * part / f64::from(whole)).round() / 1000.0)
}

#[component]
pub(super) fn CellMap(tool: Tool<Sheet>, #[prop(optional)] choose: Option<Callback<String>>) -> impl IntoView {
    let chosen = tool.select(|sheet| sheet.grid()?.place_of(sheet.family.as_ref()?, &sheet.chosen_counts()?));
    let version = tool.select(|sheet| (sheet.version, sheet.fields.shows_values));
    let map = Map { tool, version, chosen, pointed: RwSignal::new(None), choose };
    let is_small =
        tool.select(|sheet| sheet.slice().is_some_and(|slice| slice.size.iter().all(|&side| side <= MAX_WRITTEN_SIDE)));
    let size = move |axis: usize| map.with(|grid, _, _| grid.slice.size[axis]).unwrap_or(1);
    let ticks = move |axis: usize| {
        map.with(|grid, _, _| {
            let tick = |(place, number): (u32, u32)| {
                let along =
                    percent(f64::from(if axis == 0 { place } else { grid.row_on(place) }) + 0.5, grid.slice.size[axis]);
                view! { <span style=("--along", along)>{number}</span> }
            };
            grid.ticks(axis, if grid.slice.size[axis] <= 16 { 16 } else { 8 }).map(tick).collect_view()
        })
    };
    let name = move |axis: usize| map.with(|grid, family, _| grid.axis_names(family)[axis].clone());
    let legend = move || {
        let entry = |(colour, words)| view! { <li><span style=("--colour", css(colour))></span>{words}</li> };
        map.with(|grid, _, shows_values| grid.legend(shows_values).into_iter().map(entry).collect_view())
    };
    let rule = tool.select(|sheet| sheet.fields.scope.game.misere.then_some("Misère play. "));
    let reading = move || match map.pointed.get().or(chosen.get()).and_then(|place| map.position(place)) {
        Some((position, cell)) => Some(format!("At {position} {}.", in_words(cell))),
        None if choose.is_none() || tool.given.says("board", "none") => {
            map.with(|grid, family, _| grid.describe(family))
        }
        None => map.with(|grid, family, _| format!("{} Choose a cell to play it.", grid.describe(family))),
    };
    view! {
        <div class="chart" style=("--columns", move || size(0).to_string()) style=("--rows", move || size(1).to_string())>
            <i class="name up" aria-hidden="true">{move || name(1)}</i>
            <div class="ticks up" aria-hidden="true">{move || ticks(1)}</div>
            <div class="plot" on:pointerleave=move |_| map.pointed.set(None)>
                <Show when=move || is_small.get() fallback=move || view! { <Pixels map /> }>
                    <Buttons map />
                </Show>
            </div>
            <div class="ticks across" aria-hidden="true">{move || ticks(0)}</div>
            <i class="name across" aria-hidden="true">{move || name(0)}</i>
        </div>
        <ul class="legend">{legend}</ul>
        <p class="reading" role="status">{rule}{reading}</p>
    }
}

#[component]
fn Buttons(map: Map) -> impl IntoView {
    let cells = move || {
        map.with(|grid, family, shows_values| {
            let palette = grid.palette(shows_values);
            let look = |place| {
                (
                    place,
                    family.name(&grid.counts(family, place)),
                    i32::from(grid.cell(place)),
                    palette.colour(grid.cell(place)),
                    palette.text(grid.cell(place)),
                )
            };
            grid.lines().flatten().map(look).collect::<Vec<_>>()
        })
    };
    let button = move |(place, position, code, colour, text): (Place, String, i32, _, String)| match Cell::from(code) {
        Cell::NoPosition => view! { <span></span> }.into_any(),
        cell => view! {
            <span
                role="button"
                class=is_dark(colour).then_some("on-dark")
                style=("--colour", css(colour))
                data-key=""
                aria-label=format!("{position}: {}", in_words(cell))
                data-position=position
                aria-current=move || (map.chosen.get() == Some(place)).then_some("true")
                on:pointerenter=move |_| map.pointed.set(Some(place))
                on:click=move |_| map.play(place)
            >
                {text}
            </span>
        }
        .into_any(),
    };
    view! {
        <Roving label="The map">
            <div class="cells"><For each=move || cells().unwrap_or_default() key=Clone::clone children=button /></div>
        </Roving>
    }
}

fn paint(canvas: &HtmlCanvasElement, grid: &Grid, shows_values: bool) -> Option<()> {
    let (palette, [columns, rows]) = (grid.palette(shows_values), grid.slice.size);
    let pixels: Vec<u8> = grid.lines().flatten().flat_map(|place| palette.colour(grid.cell(place))).collect();
    canvas.set_width(columns);
    canvas.set_height(rows);
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), columns).ok()?;
    canvas.get_context("2d").ok()??.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0).ok()
}

#[component]
fn Pixels(map: Map) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    effect(move || _ = map.with(|grid, _, shows_values| paint(&canvas.get()?, grid, shows_values)));
    let place_at = move |event: &MouseEvent| {
        let bounds = event_target::<Element>(event).get_bounding_client_rect();
        let shares = [
            (f64::from(event.client_x()) - bounds.x()) / bounds.width(),
            (f64::from(event.client_y()) - bounds.y()) / bounds.height(),
        ];
        map.with(|grid, _, _| {
            let [column, line] = [0, 1]
                .map(|axis| ((shares[axis] * f64::from(grid.slice.size[axis])) as u32).min(grid.slice.size[axis] - 1));
            [column, grid.row_on(line)]
        })
    };
    let marked = move || map.pointed.get().or(map.chosen.get());
    let on_key = move |event: KeyboardEvent| {
        let (Some(slice @ Slice { size, .. }), [column, row]) =
            (map.with(|grid, _, _| grid.slice), marked().unwrap_or([0, 0]))
        else {
            return;
        };
        let up = if slice.is_wrapped() { -1 } else { 1 };
        let [across, along] = match event.key().as_str() {
            "ArrowLeft" => [-1, 0],
            "ArrowRight" => [1, 0],
            "ArrowUp" => [0, up],
            "ArrowDown" => [0, -up],
            "Enter" | " " => [0, 0],
            _ => return,
        };
        event.prevent_default();
        let place =
            [column.saturating_add_signed(across).min(size[0] - 1), row.saturating_add_signed(along).min(size[1] - 1)];
        map.pointed.set(Some(place));
        if across == along {
            map.play(place);
        }
    };
    let marker = move || {
        let [column, row] = marked()?;
        let [x, y] = map.with(|grid, _, _| {
            [(column, 0), (grid.row_on(row.min(grid.slice.size[1] - 1)), 1)]
                .map(|(place, axis)| percent(f64::from(place) + 0.5, grid.slice.size[axis]))
        })?;
        Some(
            view! { <span class="marker" style=("--x", x) style=("--y", y) data-position=map.position([column, row]).map(|(position, _)| position)></span> },
        )
    };
    view! {
        <canvas
            node_ref=canvas
            class:shrunk=move || map.with(|grid, _, _| grid.slice.size[0] > 256) == Some(true)
            tabindex="0"
            role="application"
            aria-label="The map. The arrow keys go from cell to cell, and Enter plays one."
            on:pointermove=move |event| map.pointed.set(place_at(&event))
            on:click=move |event| _ = place_at(&event).map(|place| map.play(place))
            on:keydown=on_key
        ></canvas>
        {marker}
    }
}
