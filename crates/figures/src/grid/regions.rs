//! The outline of a region, and the place for its value.

use super::Style;
use crate::{Path, Point};
use alloc::vec::Vec;
use coppice_games::grid::{Pieces, Region, Square};

/// The outline runs this far inside the squares, so that two regions side by side have a line each.
const INSET: f64 = 0.045;

pub fn outline(region: &Region) -> Path {
    let middles: Vec<_> =
        region.squares.iter().map(|&square| Style::of(region.position.rules()).centre(square)).collect();
    let mut path = Path::default();
    for &middle in &middles {
        let holds = |step: Point| middles.contains(&(middle + step));
        let sides = core::iter::successors(Some(Point::UP), |side| Some(side.left())).take(4);
        for outward in sides.filter(|&side| !holds(side)) {
            // The line stops short at an outer corner, and runs on at an inner one.
            let end = |along: Point| {
                let extra = if !holds(along) {
                    -INSET
                } else if holds(along + outward) {
                    INSET
                } else {
                    0.0
                };
                middle + outward * (0.5 - INSET) + along * (0.5 + extra)
            };
            path = path.and(Path::line([1.0, -1.0].map(|way| end(outward.left() * way))));
        }
    }
    path
}

/// The middle of an empty region, or else the top of one with pieces in it.
pub fn tag_place(region: &Region) -> Point {
    let is_empty = region.position.rules().pieces == Pieces::Dominoes;
    let is_candidate = |square: &&Square| is_empty || square.row == region.squares[0].row;
    let places =
        || region.squares.iter().filter(is_candidate).map(|&square| Style::of(region.position.rules()).centre(square));
    let mean = Point::mean(places());
    let nearest = places().min_by(|&a, &b| (a - mean).length().total_cmp(&(b - mean).length())).unwrap_or(mean);
    nearest + Point::UP * if is_empty { 0.0 } else { 0.48 }
}
