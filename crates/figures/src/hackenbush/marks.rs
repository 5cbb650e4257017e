//! How stems and the ground are drawn. Each colour has a mark that needs no colour: Left's stems
//! bear a leaf, Right's thorns, and neutral ones are dashed.

use crate::{Curve, Ink, Paint, Path, Point, Rect, Shape};
use alloc::vec;
use alloc::vec::Vec;
use coppice_hackenbush::Colour;

pub(crate) fn stem(curve: &Curve, colour: Colour, subtree_size: usize, level: usize) -> Vec<Shape> {
    let ink = Ink::of(colour.owner());
    let width = 0.058 + 0.011 * f64::from(subtree_size.clamp(1, 32).ilog2());
    let (middle, heading) = (curve.at(0.5), curve.heading(0.5));
    let mut shapes = vec![Path::curves(&[*curve]).stroke(ink, width)];
    match colour {
        Colour::Left => {
            // The leaf goes on the outside of the bend, and points upward.
            let outside = (middle - curve.0[0].toward(curve.0[3], 0.5)).dot(heading.left());
            let side = if outside.abs() > 0.01 { outside.signum() } else { [1.0, -1.0][level % 2] };
            let along = if heading.y < 0.0 { heading * -1.0 } else { heading };
            let tip = middle + (heading.left() * side + along * 0.8).unit() * 0.31;
            shapes.push(
                Path::curves(&[Curve::arc(middle, tip, 0.068), Curve::arc(tip, middle, 0.068)]).closed().fill(ink),
            );
        }
        Colour::Right => {
            // Thorns are pointed and stand off the stem, so nobody takes them for a vertex.
            let thorn = |t: f64, side: f64| {
                let (base, heading) = (curve.at(t), curve.heading(t));
                let upward = if heading.y < 0.0 { heading * -1.0 } else { heading };
                let tip = base + heading.left() * (side * (0.115 + width / 2.0)) + upward * 0.075;
                Path::polygon([base - upward * 0.085, tip, base + upward * 0.055])
            };
            shapes.push(thorn(0.41, 1.0).and(thorn(0.57, -1.0)).fill(ink));
        }
        Colour::Neutral => shapes[0].paint = Paint::Stroke { width: width.min(0.07), dashed: true },
    }
    let [a, b] = [curve.0[0], curve.0[3]].map(|end| Path::circle(end, 0.06));
    shapes.push(a.and(b).fill(Ink::Text));
    shapes
}

/// A band along the curve that narrows to its ends, where other edges meet it. A loop's band takes
/// in the whole loop.
pub(crate) fn reach(curve: &Curve) -> Path {
    const HALF_WIDTHS: [f64; 9] = [0.0, 0.06, 0.11, 0.14, 0.14, 0.14, 0.11, 0.06, 0.0];
    let border = |side: f64| {
        HALF_WIDTHS.iter().enumerate().map(move |(i, half_width)| {
            let t = i as f64 / 8.0;
            curve.at(t) + curve.heading(t).left() * (side * half_width)
        })
    };
    if curve.0[0] == curve.0[3] {
        Path::polygon(border(1.0))
    } else {
        Path::polygon(border(1.0).chain(border(-1.0).rev()))
    }
}

pub(crate) fn ground(bounds: Rect) -> Vec<Shape> {
    let [left, right] = [bounds.min.x + 0.1, bounds.max.x - 0.1].map(|x| Point::new(x, 0.0));
    let depth = Point::UP * -0.3;
    let soil = Curve([left, left.toward(right, 0.06) + depth, right.toward(left, 0.06) + depth, right]);
    vec![Path::curves(&[soil]).closed().fill(Ink::Soil), Path::line([left, right]).stroke(Ink::Ground, 0.04)]
}

pub(crate) fn root(at: Point) -> Vec<Shape> {
    vec![Path::circle(at, 0.19).fill(Ink::Text)]
}
