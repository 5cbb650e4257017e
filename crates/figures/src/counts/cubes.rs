//! A block of chocolate under a bound y ≤ f(x, z), with min(f(i, k), y) + 1 cubes over each place (i, k).
//! It is seen from above the bitter corner, so its steps rise away from the eye and none hides another.

use super::bar::Directions;
use super::{Place, Placed, Scheme, label};
use crate::{Ink, Path, Piece, Point, Rect, Shape, Underlay};
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::counts::{CountMove, CountPosition, Counts, Rulebook};
use core::cmp::Reverse;

const MAX_SIDE: u64 = 16;
const MAX_CUBES: u64 = 900;
/// How far a groove's tab stands out from the block.
const TAB: f64 = 0.55;

/// The number of cubes over each place: `heights[i][k]`.
type Heights = Vec<Vec<u64>>;

pub(super) struct Cubes {
    directions: Directions,
    /// For each part, where its bitter corner is and the heights that it starts with.
    blocks: Vec<(Point, Heights)>,
}

/// The first slope runs back to the left, and the second back to the right.
fn project(i: u64, j: u64, k: u64) -> Point {
    Point::new(0.92 * (k as f64 - i as f64), 0.4 * (i + k) as f64 + 0.78 * j as f64)
}

/// Each cube, the furthest first.
fn cubes(heights: &Heights) -> Vec<[u64; 3]> {
    let columns =
        heights.iter().zip(0..).flat_map(|(row, i)| row.iter().zip(0..).map(move |(&height, k)| (i, k, height)));
    let mut cubes: Vec<_> = columns.flat_map(|(i, k, height)| (0..height).map(move |j| [i, j, k])).collect();
    cubes.sort_unstable_by_key(|&[i, j, k]| (Reverse(i + k), j, i));
    cubes
}

fn has(heights: &Heights, [i, j, k]: [u64; 3]) -> bool {
    heights.get(i as usize).and_then(|row| row.get(k as usize)).is_some_and(|&height| j < height)
}

fn cube(origin: Point, [i, j, k]: [u64; 3]) -> Piece {
    let corner = |[a, b, c]: [u64; 3]| origin + project(i + a, j + b, k + c);
    let top = [[0, 1, 0], [0, 1, 1], [1, 1, 1], [1, 1, 0]].map(corner);
    let left = [[0, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 0]].map(corner);
    let right = [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]].map(corner);
    let is_bitter = i + j + k == 0;
    let inks = if is_bitter { [Ink::Bitter; 3] } else { [Ink::Shine, Ink::Chocolate, Ink::Shade] };
    let faces = [top, left, right];
    let mut shapes: Vec<_> = faces.into_iter().zip(inks).map(|(face, ink)| Path::polygon(face).fill(ink)).collect();
    shapes.push(faces.into_iter().map(Path::polygon).fold(Path::default(), Path::and).stroke(Ink::Groove, 0.04));
    if is_bitter {
        let cross = |face: [Point; 4]| {
            [0, 1].map(|from| Path::line([0.32, 0.68].map(|part| face[from].toward(face[from + 2], part))))
        };
        shapes.push(faces.into_iter().flat_map(cross).fold(Path::default(), Path::and).stroke(Ink::Cream, 0.05));
    }
    Piece { shapes, centre: corner([0, 1, 0]) }
}

impl Cubes {
    pub fn new(start: &CountPosition) -> Option<Self> {
        let directions = Directions::of(start.rules()).filter(|own| own.slopes.len() == 2 && own.free.is_empty())?;
        let (mut layout, mut right, mut total) = (Self { directions, blocks: Vec::new() }, 0.0, 0);
        for bar in start.parts() {
            let heights = layout.heights(start.rules(), &bar)?;
            total += heights.iter().flatten().sum::<u64>();
            let origin = Point::new(right - project(heights.len() as u64, 0, 0).x, 0.0);
            right = origin.x + project(0, 0, heights[0].len() as u64).x + 2.0;
            layout.blocks.push((origin, heights));
        }
        (total <= MAX_CUBES).then_some(layout)
    }

    /// `None` if the block is too large, or goes down anywhere, since it would then not break as the rules say.
    fn heights(&self, rules: &Rulebook, bar: &Counts) -> Option<Heights> {
        let [across, back] = [0, 1].map(|slope| bar[self.directions.slopes[slope]]);
        if across.max(back).max(bar[self.directions.height?]) > MAX_SIDE {
            return None;
        }
        let heights: Heights =
            (0..=across).map(|i| (0..=back).map(|k| self.directions.column(rules, bar, &[i, k])).collect()).collect();
        let rises = heights.iter().all(|row| row.is_sorted())
            && heights.is_sorted_by(|near, far| near.iter().zip(far).all(|(a, b)| a <= b));
        (rises && heights[0][0] > 0).then_some(heights)
    }

    fn heights_of(&self, now: &CountPosition, part: usize) -> Option<Heights> {
        self.heights(now.rules(), &now.pieces().get(part)?.counts)
    }
}

/// An upright groove, from the foot of the block over each step. `at` gives the point for a height and a depth.
fn over_steps(steps: impl Iterator<Item = u64>, at: impl Fn(u64, u64) -> Point) -> Vec<Point> {
    let foot = [at(0, 0) - Point::UP * TAB, at(0, 0)];
    foot.into_iter()
        .chain(steps.zip(0..).flat_map(|(height, depth)| [at(height, depth), at(height, depth + 1)]))
        .collect()
}

/// A level groove, round all that stands above it. It is drawn a little high, on the wall, since an upright
/// groove may run along the same crease.
fn round_steps(heights: &Heights, level: u64) -> Vec<Point> {
    let (mut spine, back) = (Vec::new(), heights[0].len());
    for (i, row) in heights.iter().enumerate().rev() {
        let k = row.partition_point(|&height| height <= level);
        if k < back {
            spine.extend([i + 1, i].map(|i| project(i as u64, level, k as u64) + Point::UP * 0.08));
            spine.extend(
                (i == 0 || heights[i - 1][back - 1] <= level)
                    .then(|| project(i as u64, level, back as u64) + Point::UP * 0.08),
            );
        }
    }
    let tab = spine.first().map(|&end| end - Point::new(TAB, 0.0));
    tab.into_iter().chain(spine).collect()
}

impl Scheme for Cubes {
    fn inked(&self, mark: Path) -> Vec<Shape> {
        [mark.clone().stroke(Ink::Groove, 0.24), mark.stroke(Ink::Cream, 0.15)].into()
    }

    fn bounds(&self) -> Rect {
        let corners = |(origin, heights): &(Point, Heights)| {
            let (across, back) = (heights.len() as u64, heights[0].len() as u64);
            let top = heights.iter().flatten().copied().max().unwrap_or(0);
            [project(0, 0, 0), project(across, 0, 0), project(0, 0, back), project(across, top, back)]
                .map(|corner| *origin + corner)
        };
        Rect::around(self.blocks.iter().flat_map(corners)).padded(1.3, 0.6)
    }

    fn holds(&self, position: &CountPosition) -> bool {
        let fits = |(part, (_, all)): (usize, &(Point, Heights))| {
            self.heights_of(position, part).is_some_and(|own| cubes(&own).into_iter().all(|cube| has(all, cube)))
        };
        self.blocks.iter().enumerate().all(fits)
    }

    fn place(&self, now: &CountPosition, chosen: CountMove) -> Option<Place> {
        let ((count, left), heights) = (self.directions.broken(now, chosen)?, self.heights_of(now, chosen.part)?);
        let spine = match self.directions.slopes.iter().position(|&slope| slope == count) {
            Some(0) => {
                over_steps(heights[left as usize].iter().copied(), |height, depth| project(left + 1, height, depth))
            }
            Some(_) => over_steps(heights.iter().map(|row| row[left as usize]), |height, depth| {
                project(depth, height, left + 1)
            }),
            None => round_steps(&heights, left + 1),
        };
        let origin = self.blocks.get(chosen.part)?.0;
        let spine: Vec<_> = spine.into_iter().map(|point| origin + point).collect();
        Some(Place { anchor: spine.first()?.toward(spine[1], 0.3), spine, reach: 0.24 })
    }

    fn pieces(&self) -> Vec<Piece> {
        self.blocks
            .iter()
            .flat_map(|(origin, heights)| cubes(heights).into_iter().map(|own| cube(*origin, own)))
            .collect()
    }

    fn present(&self, now: &CountPosition) -> Vec<bool> {
        let of_block = |(part, (_, all)): (usize, &(Point, Heights))| {
            let own = self.heights_of(now, part).unwrap_or_default();
            cubes(all).into_iter().map(move |cube| has(&own, cube))
        };
        self.blocks.iter().enumerate().flat_map(of_block).collect()
    }

    /// A tab at the end of each groove, and the name of each count beside its last tab.
    fn underlay(&self, now: &CountPosition, moves: &[Placed]) -> Underlay {
        let Underlay { mut shapes, mut labels } = Underlay::default();
        for Placed { chosen, place, .. } in moves {
            let (tip, root) = (place.spine[0], place.spine[1]);
            shapes.push(Path::line([tip.toward(root, 0.2), tip.toward(root, 0.75)]).stroke(Ink::Ground, 0.07));
            let last = self
                .directions
                .broken(now, *chosen)
                .filter(|&(count, left)| left + 1 == now.pieces()[chosen.part].counts[count]);
            let initials = |count: usize| now.rules().names()[count].chars().take(3).collect::<alloc::string::String>();
            labels.extend(last.map(|(count, _)| label(root.toward(tip, 1.6), initials(count), 0.48)));
        }
        Underlay { shapes, labels }
    }

    fn trace(&self, before: &CountPosition, chosen: CountMove) -> Path {
        self.place(before, chosen).map(|place| Path::line(vec![place.spine[0], place.spine[1]])).unwrap_or_default()
    }
}
