//! The calculator's pictures.

use crate::boards::shapes;
use crate::dom::{El, html, svg};
use coppice_figures::{Ink, Label, Path, Picture, Point, Rect};
use coppice_protocol::{Approach, Corner};

/// Makes the n-th thing of a list appear after those before it.
pub(super) fn staggered((n, element): (usize, El)) -> El {
    element.set_style("--n", &n.to_string());
    element
}

/// A map of the heights onto 0 to `top`.
fn scale(heights: impl Iterator<Item = f64>, top: f64) -> impl Fn(f64) -> f64 {
    let span = Rect::around(heights.map(|height| Point::new(0.0, height)));
    move |height| top * (height - span.min.y) / span.size().y.max(1e-9)
}

/// The stalk drawn so that each edge rises or falls by what it adds, and the values that it reaches.
pub(super) fn growth(edges: &[Approach]) -> Vec<El> {
    const DRAWN: usize = 16;
    let shown = &edges[..edges.len().min(DRAWN)];
    let rise = scale(shown.iter().map(|edge| edge.height).chain([0.0]), 2.6);
    let at = |n: usize, height: f64| Point::new(10.0 * n as f64 / shown.len().max(6) as f64, rise(height));
    let edge = |(n, edge): (usize, &Approach)| {
        let (from, to) = (at(n, shown[..n].last().map_or(0.0, |before| before.height)), at(n + 1, edge.height));
        let line = Path::line([from, to]).stroke(if edge.left { Ink::Left } else { Ink::Right }, 0.08);
        staggered((n, shapes::group(&[line, Path::circle(from, 0.06).and(Path::circle(to, 0.06)).fill(Ink::Text)])))
    };
    let goal = rise(edges.last().map_or(0.0, |last| last.height));
    let picture = svg("svg", "chart")
        .attr("viewBox", &Rect { min: Point::default(), max: Point::new(10.0, 2.6) }.padded(0.2, 0.2).view_box());
    let picture = picture
        .attr("role", "img")
        .attr("aria-label", "The values of the stalk's first edges, closing in on the number");
    let picture =
        picture.child(shapes::group(&[Path::line([0.0, 10.0].map(|x| Point::new(x, goal))).stroke(Ink::Ground, 0.02)]));
    let value = |edge: &Approach| {
        html("span", if edge.left { "left" } else { "right" })
            .text(if edge.left { "↗" } else { "↘" })
            .text(&edge.value.replace('-', "−"))
    };
    let values = shown.iter().map(value).chain((edges.len() > DRAWN).then(|| html("span", "").text("…")));
    vec![
        picture.child(svg("g", "staggered").children(shown.iter().enumerate().map(edge))),
        html("p", "partial staggered").children(values.enumerate().map(staggered)),
    ]
}

pub(super) fn polygon(corners: &[Corner]) -> El {
    let (rise, degree) =
        (scale(corners.iter().map(|corner| corner.height), 3.0), corners.last().map_or(1, |last| last.power));
    let at = |corner: &Corner| Point::new(9.0 * corner.power as f64 / degree as f64, rise(corner.height));
    let hull: Vec<_> = corners.iter().filter(|corner| corner.edge.is_some()).chain(corners.last()).collect();
    let mut shapes = vec![
        Path::line([0.0, 9.0].map(|x| Point::new(x, -0.9))).stroke(Ink::Ground, 0.02),
        Path::line(hull.iter().map(|corner| at(corner))).stroke(Ink::Left, 0.06),
    ];
    let mut labels = Vec::new();
    let mut write = |text: String, at, ink| labels.push(Label { at, text, size: 0.34, ink });
    for corner in corners {
        shapes.push(Path::circle(at(corner), 0.09).fill(Ink::Text));
        write(corner.power.to_string(), Point::new(at(corner).x, -1.25), Ink::Text);
        if corners.len() <= 7 {
            write(corner.exponent.clone(), at(corner) - Point::UP * 0.4, Ink::Text);
        }
    }
    let edges = hull.windows(2).map(|ends| {
        (ends, format!("{} of size {}", ends[1].power - ends[0].power, ends[0].edge.as_deref().unwrap_or("")))
    });
    let mut described = Vec::new();
    for (ends, text) in edges {
        if hull.len() <= 4 {
            write(
                text.clone(),
                at(ends[0]).toward(at(ends[1]), 0.5) + (at(ends[1]) - at(ends[0])).unit().left() * 0.95,
                Ink::Left,
            );
        }
        described.push(text);
    }
    let bounds = Rect::around(labels.iter().map(|label| label.at).chain(corners.iter().map(at))).padded(1.2, 0.4);
    shapes::picture(&Picture {
        bounds,
        shapes,
        labels,
        description: format!("The Newton polygon. Roots: {}.", described.join(", ")),
    })
}
