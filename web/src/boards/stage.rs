//! The board of any game that is played on a picture: point at a move to see what would go, and
//! click to see it go.

use super::{Seat, roving};
use crate::icon::{self, Button};
use coppice_figures::{Layout, Paint, Point, Rect, Shape, Target};
use coppice_games::Rules;
use leptos::prelude::*;
use leptos::svg::Svg;
use std::sync::Arc;
use web_sys::{MouseEvent, PointerEvent};

pub(super) const STYLE: &str = include_str!("../../styles/stage.css");

/// Pixels to a unit: the most that a small picture is enlarged to, and what zooming gives.
const LARGEST: f64 = 105.0;
const ZOOMED: f64 = 48.0;
/// How far from a move a finger may land, in pixels.
const SLACK: f64 = 22.0;
/// With more pieces than this, they vanish without falling.
const MOST_ANIMATED: usize = 500;

type Move<L> = <<L as Layout>::Game as Rules>::Move;

pub(super) fn view<L: Layout>(seat: Seat<L::Game>) -> AnyView {
    let Ok(layout) = L::new(&seat.start, seat.look).map(Arc::new) else { return ().into_any() };
    let (layout, bounds) = (StoredValue::new(layout.clone()), layout.bounds());
    let Seat { now, hint, choose, still, .. } = seat;
    let (svg, pointed, zoomed) = (NodeRef::<Svg>::new(), RwSignal::new(None::<Move<L>>), RwSignal::new(false));
    let targets = Memo::new(move |_| if still { Vec::new() } else { layout.read_value().targets(&now.get()) });
    let offered = Memo::new({
        let seat = seat.clone();
        move |_| seat.moves(usize::MAX)
    });
    let is_offered = move |chosen: &Move<L>| offered.read().binary_search(chosen).is_ok();
    let preview = Memo::new(move |_| pointed.get().filter(is_offered));
    Effect::new(move |_| {
        now.track();
        pointed.set(None);
    });

    let aimed_at = move |event: &MouseEvent| {
        let near = || nearest(&svg.get_untracked()?.into(), bounds, event, &targets.read_untracked());
        roving::move_of(event).and_then(|name| name.parse().ok()).or_else(near).filter(|chosen| untrack(|| is_offered(chosen)))
    };
    let point = move |event: PointerEvent| pointed.set(aimed_at(&event));
    let glow = move |class: &'static str, chosen: Signal<Option<Move<L>>>| {
        let spine = move || {
            let spine = |chosen| targets.read().iter().find(|target| target.chosen == chosen).map(|target| target.spine.clone());
            coppice_figures::Path::line(chosen.get().and_then(spine).unwrap_or_default()).to_string()
        };
        view! { <path class=class d=spine /> }
    };
    let buttons = {
        let seat = seat.clone();
        move || {
            let (targets, hint) = (targets.read(), hint.get());
            let button = |target: &Target<Move<L>>| {
                let note = seat.note(target.chosen).map(|note| format!(", leaves {}", note.label)).unwrap_or_default();
                let label = format!("{}{note}{}", target.spoken, if hint == Some(target.chosen) { ", hinted" } else { "" });
                view! { <path role="button" data-move=target.chosen.to_string() aria-label=label d=target.area.to_string() /> }
            };
            targets.iter().filter(|target| is_offered(&target.chosen)).map(button).collect::<Vec<_>>()
        }
    };
    let notes = move || {
        let size = (bounds.size().y / 24.0).max(bounds.size().x / 36.0).clamp(0.17, 0.3);
        let noted = |target: &Target<Move<L>>| seat.note(target.chosen).map(|note| tag(target.anchor, size, note.label, note.wins));
        targets.read().iter().filter_map(noted).collect::<Vec<_>>()
    };
    Effect::new(move |_| {
        let scale = if zoomed.get() { ZOOMED } else { LARGEST };
        for (name, length) in [("--width", bounds.size().x), ("--height", bounds.size().y)] {
            set_property(svg.get(), name, &format!("{}px", (length * scale) as i32));
        }
    });

    let description = Signal::derive(move || layout.read_value().describe(&now.get()));
    let picture = view! {
        <svg
            node_ref=svg
            viewBox=bounds.view_box()
            class=move || format!("picture {} {}", L::Game::NAME, if preview.get().is_some() { "aiming" } else { "" })
            role=if still { "img" } else { "group" }
            aria-label=move || if still { description.get() } else { "Moves".into() }
            on:pointermove=point
            on:pointerdown=point
            on:pointerleave=move |_| pointed.set(None)
            on:focusin=move |event| pointed.set(roving::move_of(&event).and_then(|name| name.parse().ok()))
            on:focusout=move |_| { pointed.try_set(None); }
            on:click=move |event| aimed_at(&event).into_iter().for_each(|chosen| choose.run(chosen))
        >
            <g>{shapes(layout.read_value().backdrop())}</g>
            {pieces(layout, now, preview, svg)}
            {glow("hinted", hint)}
            {glow("pointed", preview.into())}
            <g class="notes" aria-hidden="true">{notes}</g>
            <g class="moves">{buttons}</g>
        </svg>
    };
    let class = move || if zoomed.get() { "stage zoomed" } else { "stage" };
    let stage = view! { <div class=class>{picture}</div> }.into_any();
    if still {
        return stage;
    }
    let crowded = bounds.size().x > 16.0 || bounds.size().y > 12.0;
    let zoom = crowded.then(|| Button::new("Zoom", icon::ZOOM).pressed(move || zoomed.get()).on_click(move || zoomed.update(|on| *on = !*on)));
    let changed = Signal::derive(move || (offered.track(), now.track(), hint.track()).0);
    view! { {roving::view(stage, description, changed)} <div class="zoom">{zoom}</div> }.into_any()
}

/// The pieces, each told its own state, so that pointing redraws only those that change.
fn pieces<L: Layout>(layout: StoredValue<Arc<L>>, now: Signal<L::Game>, preview: Memo<Option<Move<L>>>, svg: NodeRef<Svg>) -> AnyView {
    let pieces = layout.read_value().pieces();
    let present = layout.read_value().present(&now.get_untracked());
    let states: Vec<_> = pieces.iter().zip(present).map(|(piece, present)| (ArcRwSignal::new(if present { "here" } else { "gone" }), piece.centre)).collect();
    let class = if pieces.len() > MOST_ANIMATED { "pieces" } else { "pieces animated" };
    let piece = |(piece, (state, _)): (coppice_figures::Piece, &(ArcRwSignal<&'static str>, _))| {
        let state = state.clone();
        view! { <g class=move || state.get()>{shapes(piece.shapes)}</g> }
    };
    let drawn: Vec<_> = pieces.into_iter().zip(&states).map(piece).collect();
    Effect::new(move |_| {
        let (layout, now) = (layout.read_value(), now.get());
        let (present, spared) = (layout.present(&now), preview.get().map(|chosen| layout.present(&now.play(chosen))));
        let mut leaving = Vec::new();
        for (i, (state, centre)) in states.iter().enumerate() {
            let next = if !present[i] { "gone" } else if spared.as_ref().is_some_and(|spared| !spared[i]) { "doomed" } else { "here" };
            if state.get_untracked() != next {
                leaving.extend((next == "gone").then_some(*centre));
                state.set(next);
            }
        }
        if !leaving.is_empty() {
            // What leaves moves as one body, away from what stays.
            let staying = states.iter().zip(&present).filter(|(_, present)| **present).map(|((_, centre), _)| *centre);
            let pivot = Point::mean(leaving);
            let ([x, y], [dx, dy]) = (pivot.to_svg(), (pivot - Point::mean(staying)).unit().to_svg());
            for (name, value) in [("--x", x), ("--y", y), ("--dx", dx), ("--dy", dy)] {
                set_property(svg.get_untracked(), name, &value.to_string());
            }
        }
    });
    view! { <g class=class>{drawn}</g> }.into_any()
}

fn shapes(shapes: Vec<Shape>) -> Vec<impl IntoView> {
    let shape = |Shape { path, ink, paint }| {
        let (kind, width) = match paint {
            Paint::Fill => ("fill", None),
            Paint::Stroke { width, dashed } => (if dashed { "stroke dashed" } else { "stroke" }, Some(Point::svg_length(width).to_string())),
        };
        view! { <path class=format!("{kind} {}", ink.name()) stroke-width=width d=path.to_string() /> }
    };
    shapes.into_iter().map(shape).collect()
}

/// A short text on a rounded label.
fn tag(at: Point, size: f64, text: String, wins: bool) -> impl IntoView {
    let half = Point::new(0.27 * size * (text.chars().count() as f64 - 1.0), 0.0);
    let (line, [x, y]) = (coppice_figures::Path::line([at - half, at + half]).to_string(), at.to_svg());
    let length = |length: f64| Point::svg_length(length).to_string();
    view! {
        <g class=if wins { "wins" } else { "" }>
            <path class="rim" stroke-width=length(size * 1.55) d=line.clone() />
            <path class="face" stroke-width=length(size * 1.42) d=line />
            <text x=x.to_string() y=y.to_string() font-size=length(size)>{text}</text>
        </g>
    }
}

/// The move nearest a pointer that hit none, if it is near enough.
fn nearest<M: Copy>(svg: &web_sys::Element, bounds: Rect, event: &MouseEvent, targets: &[Target<M>]) -> Option<M> {
    let frame = svg.get_bounding_client_rect();
    let scale = (frame.width() / bounds.size().x).min(frame.height() / bounds.size().y);
    let from_centre = Point::new(
        f64::from(event.client_x()) - frame.left() - frame.width() / 2.0,
        frame.top() + frame.height() / 2.0 - f64::from(event.client_y()),
    );
    let pointer = bounds.min.toward(bounds.max, 0.5) + from_centre * (1.0 / scale);
    let distances = targets.iter().map(|target| (pointer.distance_to(&target.spine), target.chosen));
    distances.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|(distance, _)| distance * scale < SLACK).map(|(_, chosen)| chosen)
}

/// Sets a custom property through the object model, which a strict `style-src` allows.
fn set_property(element: Option<impl wasm_bindgen::JsCast>, name: &str, value: &str) {
    if let Some(element) = element {
        let _ = web_sys::SvgElement::style(&element.unchecked_into()).set_property(name, value);
    }
}
