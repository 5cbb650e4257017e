//! Geometry as SVG. The style sheet gives each ink its colour.

use super::{effect, on_resize};
use coppice_figures::board::note_line;
use coppice_figures::{Label, Paint, Path, Picture, Point, Shape, legible};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, SvgGraphicsElement};

/// A place on the screen, as a point of a picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PicturePoint {
    pub point: Point,
    pub pixels_per_unit: f64,
}

pub(crate) fn point_at(svg: &Element, [x, y]: [f64; 2]) -> Option<PicturePoint> {
    let matrix = svg.unchecked_ref::<SvgGraphicsElement>().get_screen_ctm()?;
    let pixels_per_unit = f64::from(matrix.a()) * Point::SVG_SCALE;
    let point = Point::new(x - f64::from(matrix.e()), f64::from(matrix.f()) - y) * (1.0 / pixels_per_unit);
    Some(PicturePoint { point, pixels_per_unit })
}

pub(crate) fn point_of(svg: &Element, event: &MouseEvent) -> Option<PicturePoint> {
    point_at(svg, [event.client_x(), event.client_y()].map(f64::from))
}

/// The cross that marks a cut.
pub(crate) fn cross(at: Point) -> Path {
    const HALF_WIDTH: f64 = 0.13;
    let stroke = |slope: f64| Path::line([-HALF_WIDTH, HALF_WIDTH].map(|x| at + Point::new(x, slope * x)));
    stroke(1.0).and(stroke(-1.0))
}

fn path(class: String, outline: &Path, width: Option<f64>) -> impl IntoView + use<> {
    let width = width.map(|width| Point::svg_length(width).to_string());
    view! { <path class=class d=outline.to_string() stroke-width=width /> }
}

/// A `<path>` for each shape.
pub(crate) fn paths(shapes: &[Shape]) -> impl IntoView + use<> {
    let shape = |Shape { path: outline, ink, paint }: &Shape| match *paint {
        Paint::Fill => path(format!("fill {}", ink.name()), outline, None),
        Paint::Stroke { width, dashed } => {
            path(format!("stroke {} {}", ink.name(), if dashed { "dashed" } else { "" }), outline, Some(width))
        }
    };
    shapes.iter().map(shape).collect_view()
}

fn text(class: String, at: Point, size: f64, text: &str) -> impl IntoView + use<> {
    let ([x, y], size) = (at.to_svg().map(|along| along.to_string()), Point::svg_length(size).to_string());
    view! {
        <text class=class x=x y=y font-size=size>
            {text.to_string()}
        </text>
    }
}

/// A `<text>` for each label. They stay readable as the picture shrinks.
pub(crate) fn labels(labels: &[Label]) -> impl IntoView + use<> {
    const LEAST_PIXELS: f64 = 11.0;
    labels.first()?;
    let (labels, group, least) = (labels.to_vec(), NodeRef::<leptos::svg::G>::new(), RwSignal::new(0.0));
    let measure = move || {
        if let Some(place) = group.try_get_untracked().flatten().and_then(|group| point_at(&group, [0.0; 2])) {
            least.set(LEAST_PIXELS / place.pixels_per_unit);
        }
    };
    effect(move || {
        if let Some(svg) = group.get().and_then(|group| group.closest("svg").ok()?) {
            on_resize(&svg, measure);
        }
    });
    let shown = Memo::new(move |_| legible(&labels, least.get()));
    let label = |label: &Label| text(format!("label {}", label.ink.name()), label.baseline(), label.size, &label.text);
    Some(view! { <g node_ref=group>{move || shown.read().iter().map(label).collect_view()}</g> })
}

/// A short text on a rounded label. It goes in a `<g class="notes">`.
#[component]
pub(crate) fn Tag(at: Point, size: f64, label: String, #[prop(optional)] is_gold: bool) -> impl IntoView {
    let middle = note_line(at, &label, size);
    view! {
        <g class=if is_gold { "wins" } else { "" }>
            {path("rim".into(), &middle, Some(size * 1.55))} {path("face".into(), &middle, Some(size * 1.42))}
            {text(String::new(), at, size, &label)}
        </g>
    }
}

/// A value on a move, with its line to that move if it has one.
pub(crate) fn note(tag: &coppice_figures::Tag, is_gold: bool) -> impl IntoView + use<> {
    view! {
        <g data-for=tag.chosen.to_string()>
            {paths(&tag.leader())} <Tag at=tag.at size=tag.size label=tag.text.clone() is_gold />
        </g>
    }
}

/// All that a finished picture holds.
pub(crate) fn contents(picture: &Picture) -> impl IntoView + use<> {
    let notes = picture.tags.iter().map(|tag| note(tag, false)).collect_view();
    (paths(&picture.shapes), labels(&picture.labels), view! { <g class="notes">{notes}</g> })
}

/// A finished picture. Any children are drawn over it.
#[component]
pub(crate) fn Drawing(picture: Picture, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="drawing">
            <svg viewBox=picture.bounds.view_box() role="img" aria-label=picture.description.clone()>
                {contents(&picture)}
                {children.map(|children| children())}
            </svg>
        </div>
    }
}
