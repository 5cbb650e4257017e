//! What is drawn on the canvas, from back to front.

use crate::studio::model::Pointer;
use crate::studio::use_studio;
use crate::ui::shapes::paths;
use coppice_figures::hackenbush::{Draft, Hit, Tool};
use coppice_figures::{Path, Point, Rect};
use coppice_hackenbush::EdgeId;
use leptos::prelude::*;

#[component]
pub(super) fn Backdrop(viewport: ReadSignal<Rect>) -> impl IntoView {
    // The canvas may be much wider or taller than the viewport that is fitted into it.
    let plane = Memo::new(move |_| {
        let margin = 3.0 * viewport.get().size().length();
        viewport.get().padded(margin, margin)
    });
    let ground = move || [plane.get().min.x, plane.get().max.x].map(|x| Point::new(x, 0.0));
    view! {
        <g>
            <pattern id="dots" patternUnits="userSpaceOnUse" x="-50" y="-50" width="100" height="100">
                <circle cx="50" cy="50" r="3.5" />
            </pattern>
            <path fill="url(#dots)" d=move || Path::rectangle(Rect { min: ground()[0], ..plane.get() }).to_string() />
            <path class="fill soil" d=move || Path::rectangle(Rect { max: ground()[1], ..plane.get() }).to_string() />
            <path class="stroke ground" stroke-width="8" d=move || Path::line(ground()).to_string() />
        </g>
    }
}

/// One path along the strokes that are wanted.
fn along(draft: &Draft, is_wanted: impl Fn(usize) -> bool) -> String {
    let curves = draft.curves().into_iter().enumerate().filter(|&(index, _)| is_wanted(index));
    curves.fold(Path::default(), |path, (_, curve)| path.and(Path::curves(&[curve]))).to_string()
}

#[component]
pub(super) fn Highlights() -> impl IntoView {
    let studio = use_studio();
    let selected = move || studio.trial.with(|draft| along(draft, |index| draft.strokes()[index].selected));
    view! { <path class="selected" d=selected /> }
}

#[component]
pub(super) fn Strokes() -> impl IntoView {
    let studio = use_studio();
    let strokes = move || {
        let (position, shapes) = studio.trial.with(|draft| (draft.position(), draft.shapes()));
        let numbered = shapes.iter().zip((0..).map(EdgeId));
        numbered.map(|(shapes, id)| view! { <g class:loose=!position.stands(id)>{paths(shapes)}</g> }).collect_view()
    };
    view! { <g class="strokes">{strokes}</g> }
}

/// A ring round whatever a tap at that point would pick.
fn ring(pointer: &Pointer, draft: &Draft, point: Point) -> String {
    let centre = match (draft.hit(point, pointer.reach), pointer.tool) {
        (Some(Hit::Edge(index)), _) if pointer.first_tap.is_none() => draft.curves()[index].at(0.5),
        (Some(Hit::Vertex(_)), _) | (_, Tool::Pen(_)) => draft.snap(point, pointer.reach, None).into(),
        _ => point,
    };
    Path::circle(centre, 0.17).to_string()
}

/// The box that is being dragged out, the first of two taps, and the cursor.
#[component]
pub(super) fn PointerMarks() -> impl IntoView {
    let studio = use_studio();
    let outline =
        move |of: fn(&Pointer, &Draft) -> Option<String>| move || of(&studio.pointer.read(), &studio.work.read().draft);
    let lasso = outline(|pointer, draft| Some(Path::rectangle(pointer.under_way()?.lasso(draft)?).to_string()));
    let first_tap = outline(|pointer, draft| Some(ring(pointer, draft, pointer.first_tap?)));
    let cursor =
        outline(|pointer, draft| Some(ring(pointer, draft, pointer.cursor.filter(|_| !pointer.is_dragging())?)));
    view! {
        <g class="pointer-marks">
            <path class="lasso" d=lasso />
            <path class="first-tap" d=first_tap />
            <path class="cursor" d=cursor />
        </g>
    }
}
