//! Places a plant that has cycles, by stress majorisation: nodes move until their distances on the
//! page match their distances along edges. Of several starts, the clearest result is kept.

use super::plant::Plant;
use crate::Point;
use alloc::vec;
use alloc::vec::Vec;

const ROUNDS: usize = 70;

/// How many pairs of nodes are visited when relaxing from one starting layout.
pub(super) fn cost(plant: &Plant) -> usize {
    plant.node_count().pow(2) * ROUNDS
}

pub(super) fn relax(plant: &Plant, rows: &[Point], starts: usize) -> Vec<Point> {
    let distances = distances(plant);
    let mut rng = fastrand::Rng::with_seed(1);
    // The more cycles there are, the more room the leaves and thorns need.
    let room = (1.1 * plant.links.len() as f64 / plant.node_count() as f64).clamp(1.1, 1.7);
    let attempt = |start| {
        let mut points = rows.to_vec();
        let shake = if start == 0 { 0.0001 } else { 0.002 * libm::sqrt(rows.len() as f64) };
        points.iter_mut().for_each(|point| point.x += shake * f64::from(rng.i32(-1000..1000)));
        let stress = (0..ROUNDS).fold(0.0, |_, _| round(plant, &distances, &mut points));
        points.iter_mut().for_each(|point| *point = *point * room);
        (stress + clutter(plant, &points), points)
    };
    (0..starts).map(attempt).min_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| rows.to_vec(), |(_, points)| points)
}

/// Distances along edges. Two feet are joined by the ground, which closes their cycle.
fn distances(plant: &Plant) -> Vec<Vec<f64>> {
    let mut neighbours = vec![Vec::new(); plant.node_count()];
    for [a, b] in plant.links.iter().map(|link| link.ends).chain((plant.ground_nodes == 2).then_some([0, 1])) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let from = |source: usize| {
        let mut steps = vec![f64::INFINITY; neighbours.len()];
        steps[source] = 0.0;
        let (mut queue, mut next) = (vec![source], 0);
        while let Some(&node) = queue.get(next) {
            next += 1;
            for &neighbour in &neighbours[node] {
                if steps[neighbour].is_infinite() {
                    steps[neighbour] = steps[node] + 1.0;
                    queue.push(neighbour);
                }
            }
        }
        // Paths bend, so the wanted distance is less than the path's length. Ground nodes may be closer still.
        let feet_apart =
            |node, steps: f64| if source.max(node) < plant.ground_nodes { (steps - 2.0).max(1.15) } else { steps };
        steps.into_iter().enumerate().map(|(node, steps)| 0.2 + 0.8 * feet_apart(node, steps)).collect()
    };
    (0..neighbours.len()).map(from).collect()
}

/// Moves each node toward its wanted distances from the others, with an upward bias. Returns the stress.
fn round(plant: &Plant, distances: &[Vec<f64>], points: &mut [Point]) -> f64 {
    const LIGHT: f64 = 0.45;
    let mut stress = 0.0;
    for (node, wanted) in distances.iter().enumerate() {
        let (mut sum, mut total) = (Point::default(), 0.0);
        for (other, &distance) in wanted.iter().enumerate().filter(|&(other, _)| other != node) {
            let (weight, away) = (1.0 / (distance * distance), points[node] - points[other]);
            let length = away.length().max(1e-6);
            sum = sum + (points[other] + away * (distance / length)) * weight;
            total += weight;
            stress += weight * (length - distance) * (length - distance);
        }
        let above_parent = points[plant.parents[node]].y + 1.0;
        let height = ((sum.y + LIGHT * above_parent) / (total + LIGHT)).max(0.6);
        points[node] = Point::new(sum.x / total, if node < plant.ground_nodes { 0.0 } else { height });
    }
    stress
}

/// A penalty for crossings, and for nodes that lie close to edges that do not end at them.
fn clutter(plant: &Plant, points: &[Point]) -> f64 {
    let parts = |[a, b]: [Point; 2], [p, q]: [Point; 2]| (b - a).left().dot(p - a) * (b - a).left().dot(q - a) < -1e-9;
    let mut price = 0.0;
    for (i, link) in plant.links.iter().enumerate() {
        let line = link.ends.map(|end| points[end]);
        let earlier = plant.links[..i].iter().map(|other| other.ends.map(|end| points[end]));
        price += 4.0 * earlier.filter(|&other| parts(line, other) && parts(other, line)).count() as f64;
        let strangers = points.iter().enumerate().filter(|(node, _)| !link.ends.contains(node));
        price += strangers.map(|(_, point)| 12.0 * (0.4 - point.distance_to(&line)).max(0.0)).sum::<f64>();
    }
    price
}
