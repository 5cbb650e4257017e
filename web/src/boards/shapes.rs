//! Geometry as SVG elements. The style sheet gives each ink its colour.

use super::Seat;
use crate::dom::{El, html, svg};
use coppice_figures::{Depict, Label, Paint, Path, Picture, Point, Shape};
use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, SvgGraphicsElement};

/// The point of a picture that lies at a place on the screen, and the pixels to a unit there.
pub(crate) fn point_at(picture: &El, [x, y]: [f64; 2]) -> Option<(Point, f64)> {
    let matrix = picture.0.unchecked_ref::<SvgGraphicsElement>().get_screen_ctm()?;
    let scale = f64::from(matrix.a()) * Point::SVG_SCALE;
    Some((Point::new(x - f64::from(matrix.e()), f64::from(matrix.f()) - y) * (1.0 / scale), scale))
}

pub(crate) fn pointer(picture: &El, event: &MouseEvent) -> Option<(Point, f64)> {
    point_at(picture, [event.client_x(), event.client_y()].map(f64::from))
}

pub(crate) fn group(shapes: &[Shape]) -> El {
    svg("g", "").children(shapes.iter().map(shape))
}

fn shape(Shape { path, ink, paint }: &Shape) -> El {
    match *paint {
        Paint::Fill => svg("path", &format!("fill {}", ink.name())).show("d", path),
        Paint::Stroke { width, dashed } => {
            line(&format!("stroke {} {}", ink.name(), if dashed { "dashed" } else { "" }), path, width)
        }
    }
}

fn line(class: &str, path: &Path, width: f64) -> El {
    svg("path", class).show("d", path).show("stroke-width", &Point::svg_length(width))
}

/// A short text on a rounded label.
pub(crate) fn tag(class: &str, at: Point, size: f64, text: &str) -> El {
    let half = Point::new(0.27 * size * (text.chars().count() as f64 - 1.0), 0.0);
    let (middle, [x, y]) = (Path::line([at - half, at + half]), at.to_svg());
    svg("g", class).children([
        line("rim", &middle, size * 1.55),
        line("face", &middle, size * 1.42),
        svg("text", "").show("x", &x).show("y", &y).show("font-size", &Point::svg_length(size)).text(text),
    ])
}

pub(crate) fn picture(picture: &Picture) -> El {
    html("div", "drawing").child(image(picture))
}

/// The game's exported picture, kept up to date.
pub(super) fn picture_of<G: Depict>(seat: &Seat<G>) -> El {
    let (trail, look) = (seat.trail.clone(), seat.look);
    html("div", "drawing").live_children(move || G::picture(&trail(), look).iter().map(image).collect())
}

pub(super) fn label(label: &Label) -> El {
    let [x, y] = label.baseline().to_svg();
    svg("text", &format!("label {}", label.ink.name()))
        .show("x", &x)
        .show("y", &y)
        .show("font-size", &Point::svg_length(label.size))
        .text(&label.text)
}

fn image(picture: &Picture) -> El {
    let image = svg("svg", "")
        .attr("viewBox", &picture.bounds.view_box())
        .attr("role", "img")
        .attr("aria-label", &picture.description);
    image.child(group(&picture.shapes)).children(picture.labels.iter().map(label))
}
