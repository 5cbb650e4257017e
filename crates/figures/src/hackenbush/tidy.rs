//! Places a tree: branches are pushed together until their outlines nearly touch (Reingold and
//! Tilford), and the result is then curved into a crown or, if it is long and thin, wound up.

use super::plant::Plant;
use crate::{Point, Rect};
use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::PI;

const TWIG_GAP: f64 = 0.82;

/// The leftmost and rightmost x at each level of a branch, the highest level first.
type Outline = Vec<[f64; 2]>;

/// Places the nodes of the breadth-first forest in one row for each depth, centred on x = 0.
pub(super) fn rows(plant: &Plant) -> Vec<Point> {
    let count = plant.node_count();
    let mut children = vec![Vec::new(); count];
    (plant.ground_nodes..count).for_each(|node| children[plant.parents[node]].push(node));
    let (mut outlines, mut offsets) = (vec![Outline::new(); count], vec![0.0; count]);
    let mut weights = vec![1.0; count];
    for node in (0..count).rev() {
        let branches = &mut children[node];
        weights[node] += branches.iter().map(|&branch| weights[branch]).sum::<f64>();
        // A branch that outweighs the rest is the trunk, and goes up the middle.
        if let Some(trunk) =
            branches.iter().position(|&branch| weights[branch] > 0.55 * weights[node]).filter(|_| branches.len() > 2)
        {
            let trunk = branches.remove(trunk);
            branches.insert((branches.len() + plant.depths[node] % 2) / 2, trunk);
        }
        outlines[node] = pack(branches, &weights, &mut outlines, &mut offsets);
        outlines[node].push([0.0; 2]);
    }
    pack(&(0..plant.ground_nodes).collect::<Vec<_>>(), &weights, &mut outlines, &mut offsets);

    // A level whose limbs spread far is made taller, so that they still rise.
    let mut rises = vec![0.0f64; plant.depths.last().map_or(1, |deepest| deepest + 1)];
    for (&depth, offset) in plant.depths.iter().zip(&offsets).skip(plant.ground_nodes) {
        rises[depth] = rises[depth].max(0.94).max(0.62 * offset.abs());
    }
    let mut points: Vec<Point> = Vec::with_capacity(count);
    for (node, &offset) in offsets.iter().enumerate() {
        let base = points.get(plant.parents[node]).copied().unwrap_or_default();
        points.push(base + Point::new(offset, rises[plant.depths[node]]));
    }
    points
}

/// Sets branches side by side, balanced over their fork, and gives their joint outline.
fn pack(branches: &[usize], weights: &[f64], outlines: &mut [Outline], offsets: &mut [f64]) -> Outline {
    let mut joint = Outline::new();
    for &branch in branches {
        let mut outline = core::mem::take(&mut outlines[branch]);
        let shared = joint.iter().rev().zip(outline.iter().rev());
        offsets[branch] = shared.map(|(left, right)| left[1] - right[0] + TWIG_GAP).fold(0.0, f64::max);
        shift(&mut outline, offsets[branch]);
        if outline.len() > joint.len() {
            core::mem::swap(&mut outline, &mut joint);
        }
        for (level, other) in joint.iter_mut().rev().zip(outline.iter().rev()) {
            *level = [level[0].min(other[0]), level[1].max(other[1])];
        }
    }
    let total = |of: &dyn Fn(usize) -> f64| {
        branches.iter().map(|&branch| libm::sqrt(weights[branch]) * of(branch)).sum::<f64>()
    };
    let centre = total(&|branch| offsets[branch]) / total(&|_| 1.0).max(1.0);
    branches.iter().for_each(|&branch| offsets[branch] -= centre);
    shift(&mut joint, -centre);
    joint
}

fn shift(outline: &mut Outline, by: f64) {
    if by != 0.0 {
        outline.as_flattened_mut().iter_mut().for_each(|x| *x += by);
    }
}

/// Curves the rows so that they look like a plant. Both maps are continuous, so they add no crossings.
pub(super) fn shape(points: &mut [Point], ground_nodes: usize) {
    let bounds = Rect::around(points.iter().copied());
    let half_width = bounds.max.x.max(-bounds.min.x);
    if bounds.size().y > 14.0 + 8.0 * half_width {
        wind(points, ground_nodes, bounds.size().y, 2.0 * half_width + 1.1);
    } else if ground_nodes == 1 {
        // Rows become arcs round a point below the foot, and spread a little as they rise.
        let depth = (1.1 * half_width).max(1.5);
        for point in points {
            let radius = point.y + depth;
            let spread = 1.0 + 0.25 * point.y / bounds.max.y.max(1.0);
            *point = Point::leaning(spread * point.x / radius) * radius - Point::UP * depth;
        }
    }
}

/// Winds a tall plant back and forth in rows that are `pitch` apart.
fn wind(points: &mut [Point], ground_nodes: usize, height: f64, pitch: f64) {
    const STEP: f64 = 0.1;
    let lane = libm::sqrt(2.2 * height * pitch);
    let sharpness = (4.0 * lane / (PI * PI * pitch)).max(1.0);
    let mut road = vec![(Point::default(), Point::UP)];
    for step in 0..=(height / STEP) as usize {
        let wave = Point::leaning(PI * (step as f64 * STEP - 0.5).max(0.0) / lane).x;
        let heading = Point::leaning(1.54 * (sharpness * wave).clamp(-1.0, 1.0));
        road.push((road[step].0 + heading * STEP, heading));
    }
    for point in &mut points[ground_nodes..] {
        let (centre, heading) = road[(point.y / STEP) as usize];
        *point = centre - heading.left() * point.x;
    }
}
