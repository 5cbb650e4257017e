//! A board of squares: its size, and a picture of it on which squares are painted.

use super::number::NumberInput;
use super::typed_position;
use crate::studio::model::{Editor, NumberField, Source};
use crate::studio::use_studio;
use crate::ui::shapes::{paths, point_of};
use crate::ui::{Button, Roving};
use coppice_figures::grid::{Style, square_at};
use coppice_figures::{Look, Path};
use coppice_games::grid::{Cell, GridGame, GridPosition, Square};
use leptos::prelude::*;
use leptos::svg::Svg;
use web_sys::{MouseEvent, PointerEvent};

#[component]
pub(in crate::studio) fn GridFields(is_strip: bool) -> impl IntoView {
    view! {
        {(!is_strip).then(|| view! { <NumberInput label="Rows" field=NumberField::Side(0) /> })}
        <NumberInput label=if is_strip { "Squares" } else { "Columns" } field=NumberField::Side(1) />
    }
}

fn brush_name(game: &GridGame, cell: Cell) -> String {
    let noun = game.noun(cell);
    match cell.owner() {
        Some(owner) => format!("{} {noun}", owner.of(Look::default().names())),
        None => noun[..1].to_uppercase() + &noun[1..],
    }
}

#[component]
pub(in crate::studio) fn Painter(game: GridGame) -> impl IntoView {
    let (studio, cells, style) = (use_studio(), game.cells(), Style::of(game.rules()));
    let board = typed_position::<GridPosition>(studio);
    let picture = move || coppice_figures::grid::picture(&[board.get()?], Look::default()).ok();
    let (svg, brush) = (NodeRef::<Svg>::new(), RwSignal::new(cells.get(1).copied().unwrap_or(Cell::Blocked)));
    // What the stroke under way lays down. One that starts on the brush's own kind of square rubs out.
    let stroke = StoredValue::new(None::<Cell>);
    let ink_for = move |square| {
        if board.get().and_then(|board| board.cell(square)) == Some(brush.get()) { Cell::Empty } else { brush.get() }
    };
    let paint = move |painted: Square, ink: Cell| {
        let Some(old) = board.get().filter(|old| old.cell(painted) != Some(ink)) else { return };
        let cell = |square| old.cell(square).filter(|_| square != painted).unwrap_or(ink);
        if let Ok(new) = GridPosition::new(old.game(), old.size(), cell) {
            studio.edit(|editor| editor.set_position(Some(Source::Handle), new.to_string()));
        }
    };
    let square_of = move |event: &PointerEvent| square_at(&board.get()?, point_of(svg.get()?.as_ref(), event)?.point);
    let press = move |event: PointerEvent| {
        let Some((square, svg)) =
            square_of(&event).zip(svg.get()).filter(|_| event.is_primary() && event.button() == 0)
        else {
            return;
        };
        studio.edit(Editor::end_run);
        stroke.set_value(Some(ink_for(square)));
        paint(square, ink_for(square));
        let _ = svg.set_pointer_capture(event.pointer_id());
    };
    let follow = move |event: PointerEvent| {
        if let Some((ink, square)) = stroke.get_value().zip(square_of(&event)) {
            paint(square, ink);
        }
    };
    // A click with no count comes from a key or a screen reader.
    let button = move |square: Square| {
        let label = move || {
            let board = board.get()?;
            Some(format!("{}: {}", board.square_in_words(square), brush_name(board.game(), board.cell(square)?)))
        };
        let click = move |click: MouseEvent| {
            if click.detail() == 0 {
                studio.edit(Editor::end_run);
                paint(square, ink_for(square));
            }
        };
        view! { <path role="button" data-key="" aria-label=label d=Path::rounded(style.covering([square; 2], 0.03), 0.11).to_string() on:click=click /> }
    };
    let brush_button = move |cell: Cell| {
        view! { <Button label=brush_name(&game, cell) pressed=Signal::derive(move || brush.get() == cell) on_press=move || brush.set(cell) /> }
    };
    view! {
        <div class="choices brushes" role="group" aria-label="Brush">
            <span class="quiet">"Paint with"</span>
            {cells.into_iter().map(brush_button).collect_view()}
        </div>
        <Roving label="The squares">
            <svg
                node_ref=svg
                class="sized painted"
                viewBox=move || picture().map(|picture| picture.bounds.view_box())
                on:pointerdown=press
                on:pointermove=follow
                on:pointercancel=move |_| studio.edit(|editor| editor.cancel_run(Source::Handle))
                on:lostpointercapture=move |_| stroke.set_value(None)
            >
                <g>{move || picture().map(|picture| paths(&picture.shapes))}</g>
                <g class="moves">
                    <For each=move || Vec::from_iter(board.get().iter().flat_map(GridPosition::squares)) key=|&square| square children=button />
                </g>
            </svg>
        </Roving>
        <p class="advice">"Click or drag to paint squares. Paint one again to empty it."</p>
    }
}
