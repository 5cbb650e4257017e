//! The automatic layout: place each plant, bend its edges apart, and stand the plants in a row.

use super::plant::{Link, Plant, plants};
use super::{relax, tidy};
use crate::{Curve, Point, Rect};
use alloc::vec;
use alloc::vec::Vec;
use coppice_hackenbush::Graph;

/// The pairs of nodes that relaxing may visit in a whole drawing: a few hundredths of a second.
const EFFORT: usize = 5_000_000;
const MOST_STARTS: usize = 24;
/// Bending edges clear of each other takes the square of this.
const MOST_EDGES_TO_CLEAR: usize = 150;
const PLANT_GAP: f64 = 0.9;

pub(super) fn curves(graph: &Graph, root: bool) -> Vec<Curve> {
    let plants = plants(graph, root);
    let affordable = |plant: &&Plant| !plant.is_tree() && relax::cost(plant) <= EFFORT;
    let cost = plants.iter().filter(affordable).map(relax::cost).fold(1, usize::saturating_add);
    let mut curves = vec![Curve::default(); graph.edge_count()];
    let mut cursor = 0.0;
    for plant in &plants {
        let mut points = tidy::rows(plant);
        if affordable(&plant) {
            points = relax::relax(plant, &points, (EFFORT / cost).clamp(1, MOST_STARTS));
        } else {
            tidy::shape(&mut points, plant.ground_nodes);
        }
        let mut bent = bend(plant, &points);
        if !plant.is_tree() && graph.edge_count() <= MOST_EDGES_TO_CLEAR {
            bend_clear_of_others(plant, &points, &mut bent);
        }
        let bounds = Rect::around(bent.iter().flat_map(Curve::samples));
        let shift = Point::new(if root { -points[0].x } else { cursor - bounds.min.x }, 0.0);
        cursor += bounds.size().x + PLANT_GAP;
        for (link, curve) in plant.links.iter().zip(bent) {
            curves[link.edge.index()] = Curve(curve.0.map(|point| point + shift));
        }
    }
    curves
}

/// Gives each link its curve. A loop is a petal, parallel edges fan out, and any other edge bends slightly.
fn bend(plant: &Plant, points: &[Point]) -> Vec<Curve> {
    let mut outgoing = vec![Vec::new(); points.len()];
    plant.links.iter().for_each(|link| outgoing[link.ends[0]].push(link));
    let curve = |link: &Link| {
        let [from, to] = link.ends.map(|end| points[end]);
        if link.is_loop {
            return Curve::petal(from, from.toward(to, 0.9), 0.5);
        }
        let parallel = || outgoing[link.ends[0]].iter().filter(|other| other.ends == link.ends);
        let (count, place) =
            (parallel().count() as f64, parallel().take_while(|other| other.edge != link.edge).count() as f64);
        if count > 1.0 {
            return Curve::arc(from, to, ((count - 1.0) / 2.0 - place) * (1.1 / count).clamp(0.2, 0.46));
        }
        // A slanting edge sags and then turns upward. Upright edges bend left and right in turn.
        let lean = (to - from).unit().x;
        let sway = if plant.depths[link.ends[0]].is_multiple_of(2) { 0.04 } else { -0.04 };
        Curve::arc(from, to, if lean.abs() < 0.2 { sway } else { -0.065f64.copysign(lean) })
    };
    plant.links.iter().map(curve).collect()
}

/// Bends further any edge that runs through a node or through the middle of another edge.
fn bend_clear_of_others(plant: &Plant, points: &[Point], curves: &mut [Curve]) {
    let crowding = |distance: f64| (0.24 - distance).max(0.0);
    let mut lines: Vec<_> = curves.iter().map(Curve::samples).collect();
    let links = || plant.links.iter().enumerate().filter(|(_, link)| !link.is_loop);
    for (i, link) in links().chain(links()) {
        let penalty = |curve: &Curve| {
            let line = curve.samples();
            let others = lines.iter().enumerate().filter(|&(j, other)| j != i && (other[4] - line[4]).length() < 3.0);
            let middles =
                others.map(|(_, other)| crowding(line[4].distance_to(other)) + crowding(other[4].distance_to(&line)));
            let other_nodes = points.iter().enumerate().filter(|(node, _)| !link.ends.contains(node));
            middles.chain(other_nodes.map(|(_, point)| crowding(point.distance_to(&line)))).sum::<f64>()
                + 2.0 * crowding(line[4].y)
        };
        let mut best = penalty(&curves[i]);
        for bend in [0.14, -0.14, 0.24, -0.24, 0.34, -0.34, 0.48, -0.48] {
            if best < 0.03 {
                break;
            }
            let candidate = Curve::arc(points[link.ends[0]], points[link.ends[1]], bend);
            let candidate_penalty = penalty(&candidate);
            if candidate_penalty < best - 0.03 {
                (best, curves[i]) = (candidate_penalty, candidate);
            }
        }
        lines[i] = curves[i].samples();
    }
}
