//! The canvas on which Hackenbush is drawn.

mod keyboard;
mod layers;
mod pointing;
mod values;
mod viewport;

use super::model::Pointer;
use super::use_studio;
use crate::boards::ZOOMED;
use crate::ui::{Toggle, icons};
use coppice_figures::hackenbush::{Draft, Tool};
use layers::{Backdrop, Highlights, PointerMarks, Strokes};
use leptos::prelude::*;
use leptos::svg::Svg;
use values::PieceValues;

const KEYS: &str = "The arrow keys move the cursor, in smaller steps with Shift. N and P jump to the next and the previous vertex or edge. Enter works like a tap, and Escape cancels.";

#[component]
pub(super) fn Canvas() -> impl IntoView {
    let studio = use_studio();
    let svg = NodeRef::<Svg>::new();
    let viewport = viewport::follow_the_drawing(studio, svg);
    let (wants_zoom, spoken) = (RwSignal::new(false), RwSignal::new(String::new()));
    let size = move || viewport.get().size();
    let is_crowded = Memo::new(move |_| size().x > 13.0 || size().y > 11.0);
    let loose = Memo::new(move |_| studio.trial.with(|draft| draft.strokes().len() - draft.position().edges().count()));
    let advice = Memo::new(move |_| advice(&studio.pointer.read(), &studio.trial.read(), loose.get()));
    view! {
        <div class="canvas-frame">
            <div
                class="canvas"
                class:zoomed=move || wants_zoom.get() && is_crowded.get()
                style=("--width", move || format!("{:.0}px", size().x * ZOOMED))
                style=("--height", move || format!("{:.0}px", size().y * ZOOMED))
                part="canvas"
                tabindex="0"
                role="application"
                aria-label="Canvas"
                aria-describedby="advice keys"
                on:pointerdown=move |event| pointing::press(studio, svg, &event)
                on:pointermove=move |event| pointing::follow(studio, svg, &event)
                on:pointerup=move |event| pointing::release(studio, &event)
                on:touchstart=move |event| pointing::claim_touch(studio, &event)
                on:pointercancel=move |_| studio.pointer.write().trail.clear()
                on:pointerleave=move |_| pointing::hide_cursor(studio)
                on:blur=move |_| pointing::hide_cursor(studio)
                on:keydown=move |event| keyboard::press(studio, viewport.get(), spoken, &event)
            >
                <svg
                    node_ref=svg
                    viewBox=move || viewport.get().view_box()
                    preserveAspectRatio="xMidYMax meet"
                    aria-hidden="true"
                >
                    <Backdrop viewport />
                    <Highlights />
                    <Strokes />
                    <PieceValues viewport />
                    <PointerMarks />
                </svg>
            </div>
            <Show when=move || is_crowded.get()>
                <div class="zoom">
                    <Toggle label="Zoom" icon=icons::ZOOM flag=wants_zoom />
                </div>
            </Show>
            <p class="advice" id="advice">{move || advice.get()}</p>
            <p class="keys" id="keys">{KEYS}</p>
            <p class="spoken" role="status">{move || spoken.get()}</p>
        </div>
    }
}

/// `loose` counts the edges that do not reach the ground.
fn advice(pointer: &Pointer, draft: &Draft, loose: usize) -> String {
    let awaits_tap = pointer.first_tap.is_some();
    match (loose, pointer.tool) {
        (_, Tool::Pen(_)) if awaits_tap => "Now tap where the edge ends, or the same spot for a loop.".into(),
        _ if awaits_tap => "Now tap where it should go.".into(),
        (1, _) => "The faded edge does not reach the ground, so it does not count yet.".into(),
        (2.., _) => format!("{loose} faded edges do not reach the ground, so they do not count yet."),
        (_, Tool::Pen(_)) => "Drag from the ground or a vertex to draw. Tap an edge to recolour it.".into(),
        (_, Tool::Move) => "Drag a vertex to move it, or an edge to bend it.".into(),
        (_, Tool::Select) if draft.has_selection() => "Drag the selection to move it, or use a button below.".into(),
        (_, Tool::Select) => "Tap an edge, tap a vertex for its whole piece, or drag a box.".into(),
        (_, Tool::Erase) => "Tap an edge, or rub across several.".into(),
    }
}
