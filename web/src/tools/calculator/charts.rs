//! The calculator's pictures.

use crate::tools::with_minus_signs;
use crate::ui::shapes::{Drawing, paths};
use coppice_figures::{Ink, Label, Path, Picture, Point, Rect};
use coppice_protocol::{Corner, GrownEdge};
use leptos::prelude::*;

const EDGES_DRAWN: usize = 16;
const GROWTH_SIZE: Point = Point { x: 10.0, y: 2.6 };
/// A polygon with more points or corners than these has no room for their labels.
const MAX_LABELLED_POINTS: usize = 7;
const MAX_LABELLED_CORNERS: usize = 4;

/// A map of the heights onto 0 to `top`.
fn scale(heights: impl Iterator<Item = f64>, top: f64) -> impl Fn(f64) -> f64 {
    let span = Rect::around(heights.map(|height| Point::new(0.0, height)));
    move |height| top * (height - span.min.y) / span.size().y.max(1e-9)
}

/// The stalk drawn so that each edge rises or falls by what it adds, and the values that it reaches.
#[component]
pub(super) fn GrowthChart(edges: Vec<GrownEdge>) -> impl IntoView {
    let drawn = &edges[..edges.len().min(EDGES_DRAWN)];
    let heights: Vec<_> = [0.0].into_iter().chain(drawn.iter().map(|edge| edge.height)).collect();
    let rise = scale(heights.iter().copied(), GROWTH_SIZE.y);
    let vertex =
        |index: usize| Point::new(GROWTH_SIZE.x * index as f64 / drawn.len().max(6) as f64, rise(heights[index]));
    let edge = |(index, edge): (usize, &GrownEdge)| {
        let (from, to) = (vertex(index), vertex(index + 1));
        let line = Path::line([from, to]).stroke(if edge.left { Ink::Left } else { Ink::Right }, 0.08);
        let ends = Path::circle(from, 0.06).and(Path::circle(to, 0.06)).fill(Ink::Text);
        view! { <g style=("--n", index.to_string())>{paths(&[line, ends])}</g> }
    };
    let value = |(index, edge): (usize, &GrownEdge)| {
        let (class, arrow) = if edge.left { ("left", "↗") } else { ("right", "↘") };
        view! { <span class=class style=("--n", index.to_string())>{arrow}{with_minus_signs(&edge.value)}</span> }
    };
    let goal = rise(edges.last().map_or(0.0, |last| last.height));
    let goal = Path::line([0.0, GROWTH_SIZE.x].map(|x| Point::new(x, goal))).stroke(Ink::Ground, 0.02);
    let view_box = Rect { min: Point::default(), max: GROWTH_SIZE }.padded(0.2, 0.2).view_box();
    let description = "The values of the stalk's first edges, closing in on the number";
    view! {
        <svg class="chart" viewBox=view_box role="img" aria-label=description>
            {paths(&[goal])}
            <g class="staggered">{drawn.iter().enumerate().map(edge).collect_view()}</g>
        </svg>
        <p class="partial staggered">
            {drawn.iter().enumerate().map(value).collect_view()}
            {(edges.len() > EDGES_DRAWN).then(|| view! { <span style=("--n", EDGES_DRAWN.to_string())>"…"</span> })}
        </p>
    }
}

#[component]
pub(super) fn NewtonPolygon(corners: Vec<Corner>) -> impl IntoView {
    view! { <Drawing picture=polygon(&corners) /> }
}

fn polygon(corners: &[Corner]) -> Picture {
    let rise = scale(corners.iter().map(|corner| corner.height), 3.0);
    let degree = corners.last().map_or(1, |last| last.power);
    let place = |corner: &Corner| Point::new(9.0 * corner.power as f64 / degree as f64, rise(corner.height));
    let label = |text, at, ink| Label { at, text, size: 0.34, ink };
    let hull: Vec<_> = corners.iter().filter(|corner| corner.edge.is_some()).chain(corners.last()).collect();
    let mut shapes = vec![
        Path::line([0.0, 9.0].map(|x| Point::new(x, -0.9))).stroke(Ink::Ground, 0.02),
        Path::line(hull.iter().map(|corner| place(corner))).stroke(Ink::Left, 0.06),
    ];
    let (mut labels, mut roots) = (Vec::new(), Vec::new());
    for corner in corners {
        shapes.push(Path::circle(place(corner), 0.09).fill(Ink::Text));
        labels.push(label(corner.power.to_string(), Point::new(place(corner).x, -1.25), Ink::Text));
        if corners.len() <= MAX_LABELLED_POINTS {
            labels.push(label(corner.exponent.clone(), place(corner) - Point::UP * 0.4, Ink::Text));
        }
    }
    for (start, end) in hull.iter().zip(hull.iter().skip(1)) {
        let text = format!("{} of size {}", end.power - start.power, start.edge.as_deref().unwrap_or(""));
        if hull.len() <= MAX_LABELLED_CORNERS {
            let (from, to) = (place(start), place(end));
            labels.push(label(text.clone(), from.toward(to, 0.5) + (to - from).unit().left() * 0.95, Ink::Left));
        }
        roots.push(text);
    }
    let bounds = Rect::around(labels.iter().map(|label| label.at).chain(corners.iter().map(place))).padded(1.2, 0.4);
    Picture {
        tags: Vec::new(),
        bounds,
        shapes,
        labels,
        description: format!("The Newton polygon. Roots: {}.", roots.join(", ")),
    }
}
