//! The pieces of the games on counts, each drawn round its middle.

use crate::{Curve, Ink, Path, Point, Shape};
use alloc::vec;
use alloc::vec::Vec;

pub(super) const RADIUS: f64 = 0.32;

fn outline(at: Point, points: &[[f64; 2]]) -> impl Iterator<Item = Point> {
    points.iter().map(move |&[x, y]| at + Point::new(x, y))
}

pub(super) fn counter(at: Point) -> Vec<Shape> {
    vec![Path::circle(at, RADIUS).fill(Ink::Ground), Path::circle(at, 0.68 * RADIUS).stroke(Ink::Paper, 0.018)]
}

pub(super) fn skittle(at: Point) -> Vec<Shape> {
    // One side, from the foot up. The other is its mirror image.
    const SIDE: [[[f64; 2]; 4]; 3] = [
        [[0.14, -0.36], [0.3, -0.05], [0.27, 0.15], [0.14, 0.4]],
        [[0.14, 0.4], [0.08, 0.52], [0.08, 0.58], [0.12, 0.7]],
        [[0.12, 0.7], [0.17, 0.86], [0.09, 0.95], [0.0, 0.95]],
    ];
    let curve = |points: [[f64; 2]; 4], way: f64| Curve(points.map(|[x, y]| at + Point::new(way * x, y)));
    let up = SIDE.map(|points| curve(points, 1.0));
    let down = SIDE.into_iter().rev().map(|[a, b, c, d]| curve([d, c, b, a], -1.0));
    let body = Path::curves(&Vec::from_iter(up.into_iter().chain(down))).closed();
    let collar = Path::line(outline(at, &[[-0.08, 0.54], [0.08, 0.54]]));
    vec![body.clone().fill(Ink::Cream), body.stroke(Ink::Ground, 0.035), collar.stroke(Ink::Shine, 0.06)]
}

pub(super) fn queen(at: Point) -> Vec<Shape> {
    const TIPS: [[f64; 2]; 5] = [[-0.36, 0.17], [-0.2, 0.27], [0.0, 0.32], [0.2, 0.27], [0.36, 0.17]];
    let [a, b, c, d, e] = TIPS;
    let crown = [[-0.22, -0.2], a, [-0.19, -0.03], b, [-0.06, 0.0], c, [0.06, 0.0], d, [0.19, -0.03], e, [0.22, -0.2]];
    let pearls = outline(at, &TIPS).map(|tip| Path::circle(tip, 0.055)).fold(Path::default(), Path::and);
    let base = Path::line(outline(at, &[[-0.24, -0.3], [0.24, -0.3]]));
    vec![Path::polygon(outline(at, &crown)).fill(Ink::Text), pearls.fill(Ink::Text), base.stroke(Ink::Text, 0.1)]
}

pub(super) fn home(at: Point) -> Shape {
    let walls = [[-0.1, -0.27], [-0.25, -0.27], [-0.25, 0.02], [-0.35, 0.02], [0.0, 0.33], [0.35, 0.02], [0.25, 0.02]];
    let door = [[0.25, -0.27], [0.1, -0.27], [0.1, -0.03], [-0.1, -0.03]];
    Path::polygon(outline(at, &walls).chain(outline(at, &door))).fill(Ink::Ground)
}
