//! Euclid's game as a rectangle that loses squares. Pointing at a square cuts it off, with those beyond it.

use super::{Place, Placed, Scheme, label};
use crate::{Ink, Path, Point, Rect, Underlay};
use alloc::vec::Vec;
use coppice_games::counts::{CountMove, CountPosition};
use coppice_values::Grouped;

/// The length that the longer side of the start is drawn at.
const LENGTH: f64 = 7.0;
/// A rectangle with more squares than this is too thin to point at.
const MAX_SQUARES: u64 = 14;

pub(super) struct Rectangle {
    sides: [u64; 2],
}

/// The sides of a position that is one rectangle, and not too thin.
fn sides_of(position: &CountPosition) -> Option<[u64; 2]> {
    let [only] = position.pieces() else { return None };
    let [a, b, ..] = only.counts;
    (a.max(b).checked_div(a.min(b))? <= MAX_SQUARES).then_some([a, b])
}

impl Rectangle {
    pub fn new(start: &CountPosition) -> Option<Self> {
        sides_of(start).map(|sides| Self { sides })
    }

    fn corner(&self, [a, b]: [u64; 2]) -> Point {
        Point::new(a as f64, b as f64) * (LENGTH / self.sides[0].max(self.sides[1]) as f64)
    }

    /// The last square that a move cuts off, which lies next to what it leaves.
    fn square(&self, now: &CountPosition, chosen: CountMove) -> Option<Rect> {
        let ([a, b], [left_a, left_b, ..]) = (sides_of(now)?, chosen.leaves.first());
        let corners = if left_a < a { [[left_a, 0], [left_a + b, b]] } else { [[0, left_b], [a, left_b + a]] };
        Some(Rect::around(corners.map(|corner| self.corner(corner))))
    }
}

impl Scheme for Rectangle {
    fn bounds(&self) -> Rect {
        let Rect { min, max } = Rect::around([Point::default(), self.corner(self.sides)]).padded(0.25, 0.25);
        let digits = self.sides[1].ilog10() + 1;
        Rect { min: min - Point::new(0.25 + 0.3 * f64::from(digits), 0.5), max }
    }

    /// Once it has become small, it is drawn afresh.
    fn holds(&self, position: &CountPosition) -> bool {
        sides_of(position)
            .is_some_and(|sides| self.corner(sides).x.min(self.corner(sides).y) > 0.9 || sides == self.sides)
    }

    fn place(&self, now: &CountPosition, chosen: CountMove) -> Option<Place> {
        let square = self.square(now, chosen)?;
        Some(Place::point(square.min.toward(square.max, 0.5), square.size().x / 2.0))
    }

    fn underlay(&self, now: &CountPosition, moves: &[Placed]) -> Underlay {
        let Some(sides) = sides_of(now) else { return Underlay::default() };
        let corner = self.corner(sides);
        let whole = Path::rectangle(Rect::around([Point::default(), corner]));
        let mut shapes = Vec::from([whole.clone().fill(Ink::Soil)]);
        for square in moves.iter().filter_map(|placed| self.square(now, placed.chosen)).map(Path::rectangle) {
            shapes.extend([square.clone().fill(Ink::Highlight), square.stroke(Ink::Ground, 0.035)]);
        }
        shapes.push(whole.stroke(Ink::Ground, 0.06));
        let mut height = label(Point::new(0.0, corner.y / 2.0), Grouped(sides[1]), 0.4);
        height.at.x = -0.2 - height.bounds().max.x;
        Underlay { shapes, labels: [label(Point::new(corner.x / 2.0, -0.4), Grouped(sides[0]), 0.4), height].into() }
    }

    fn trace(&self, before: &CountPosition, chosen: CountMove) -> Path {
        let cut = self.square(before, chosen).zip(sides_of(before));
        cut.map(|(square, sides)| Path::rectangle(Rect::around([square.min, self.corner(sides)]))).unwrap_or_default()
    }
}
