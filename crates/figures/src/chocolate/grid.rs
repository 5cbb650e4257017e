//! Where a bar's grooves lie, and the pieces that they part.
//!
//! Each direction is a family of parallel lines, numbered outward from the bitter piece. A bar is
//! what lies inside line number `count` of every family. The lines are so placed that one crosses
//! the bar exactly when the inequalities allow its groove.

use crate::Point;
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::chocolate::{Bar, Chocolate, Counts};

/// The height of a small triangle whose side is 1.
const ROW: f64 = 0.866_025_403_784_438_6;

/// The evenly spaced parallel lines of one direction.
#[derive(Clone, Copy, Debug)]
struct ParallelLines {
    outward: Point,
    first: f64,
    spacing: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Grid(Vec<ParallelLines>);

/// A piece: its corners, anticlockwise, and how many grooves of each direction part it from the
/// bitter one.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub corners: Vec<Point>,
    pub bands: Counts,
}

impl Cell {
    pub fn is_in(&self, bar: &Chocolate) -> bool {
        self.bands.iter().zip(bar.counts()).all(|(band, count)| band <= count)
    }
}

impl Grid {
    /// The bitter piece is centred on the origin.
    pub fn of(bar: &Chocolate) -> Self {
        let square = |x, y| ParallelLines { outward: Point::new(x, y), first: 0.5, spacing: 1.0 };
        // A line along a side of the bitter triangle, or through the corner opposite that side.
        let side = |x, y| ParallelLines { outward: Point::new(x, y), first: ROW / 3.0, spacing: ROW };
        let corner = |x, y| ParallelLines { first: 2.0 * ROW / 3.0, ..side(x, y) };
        Self(match bar.bar() {
            Bar::Rectangle { .. } | Bar::Steps { .. } => {
                vec![square(-1.0, 0.0), square(0.0, 1.0), square(1.0, 0.0), square(0.0, -1.0)]
            }
            Bar::Triangle { k } => {
                let level =
                    ParallelLines { outward: Point::UP, first: (k as f64 - 1.0 / 3.0) * ROW, spacing: k as f64 * ROW };
                vec![side(-ROW, 0.5), level, side(ROW, 0.5), side(0.0, -1.0)]
            }
            Bar::Centre => vec![
                corner(0.0, 1.0),
                side(ROW, 0.5),
                corner(ROW, -0.5),
                side(0.0, -1.0),
                corner(-ROW, -0.5),
                side(-ROW, 0.5),
            ],
        })
    }

    pub fn outward(&self, direction: usize) -> Point {
        self.0[direction].outward
    }

    /// How far out a line lies.
    pub fn groove(&self, direction: usize, index: u64) -> f64 {
        self.0[direction].first + index as f64 * self.0[direction].spacing
    }

    pub fn cells(&self, bar: &Chocolate) -> Vec<Cell> {
        let count = |direction: usize| bar.counts().get(direction).copied().unwrap_or(0);
        let everything =
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| Point::new(x, y) * 200.0).to_vec();
        let outline =
            (0..self.0.len()).fold(everything, |outline, i| clip(&outline, self.outward(i), self.groove(i, count(i))));
        let mut cells = vec![Cell { corners: outline, bands: [0; 6] }];
        for direction in 0..bar.counts().len() {
            let outward = self.outward(direction);
            let slices = |cell: &Cell| {
                let slice = |band: u64| {
                    let mut slice =
                        Cell { corners: clip(&cell.corners, outward, self.groove(direction, band)), bands: cell.bands };
                    if band > 0 {
                        slice.corners = clip(&slice.corners, outward * -1.0, -self.groove(direction, band - 1));
                    }
                    slice.bands[direction] = band;
                    slice
                };
                (0..=count(direction)).map(slice).filter(|slice| slice.corners.len() > 2).collect::<Vec<_>>()
            };
            cells = cells.iter().flat_map(slices).collect();
        }
        if let Bar::Steps { k } = bar.bar() {
            cells.retain(|cell| cell.bands[1] <= cell.bands[2] / k);
        }
        cells
    }
}

/// The part of a convex outline that lies no further than `limit` along `outward`.
fn clip(corners: &[Point], outward: Point, limit: f64) -> Vec<Point> {
    const NEAR: f64 = 1e-7;
    let mut kept = Vec::new();
    for (i, &here) in corners.iter().enumerate() {
        let next = corners[(i + 1) % corners.len()];
        let (a, b) = (here.dot(outward) - limit, next.dot(outward) - limit);
        kept.extend((a <= NEAR).then_some(here));
        kept.extend((a.min(b) < -NEAR && a.max(b) > NEAR).then(|| here.toward(next, a / (a - b))));
    }
    kept
}
