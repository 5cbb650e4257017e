//! The automatic layout: place each plant, bend its edges apart, and stand the plants in a row.

use super::sketch::{Link, Sketch, plants};
use super::{relax, tidy};
use crate::{Curve, Point, Rect};
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::hackenbush::Graph;

/// The pairs of nodes that relaxing may visit in a whole drawing: a few hundredths of a second.
const EFFORT: usize = 5_000_000;
const MOST_STARTS: usize = 24;
/// Bending edges clear of each other takes the square of this.
const MOST_EDGES_TO_CLEAR: usize = 150;
const PLANT_GAP: f64 = 0.9;

pub(super) fn curves(graph: &Graph, root: bool) -> Vec<Curve> {
    let plants = plants(graph, root);
    let affordable = |sketch: &&Sketch| !sketch.is_tree() && relax::cost(sketch) <= EFFORT;
    let cost = plants.iter().filter(affordable).map(relax::cost).fold(1, usize::saturating_add);
    let mut curves = vec![Curve::default(); graph.edge_count()];
    let mut cursor = 0.0;
    for sketch in &plants {
        let mut points = tidy::rows(sketch);
        if affordable(&sketch) {
            points = relax::relax(sketch, &points, (EFFORT / cost).clamp(1, MOST_STARTS));
        } else {
            tidy::shape(&mut points, sketch.feet);
        }
        let mut bent = bend(sketch, &points);
        if !sketch.is_tree() && graph.edge_count() <= MOST_EDGES_TO_CLEAR {
            clear(sketch, &points, &mut bent);
        }
        let bounds = Rect::around(bent.iter().flat_map(Curve::samples));
        let shift = Point::new(if root { -points[0].x } else { cursor - bounds.min.x }, 0.0);
        cursor += bounds.size().x + PLANT_GAP;
        for (link, curve) in sketch.links.iter().zip(bent) {
            curves[link.edge.index()] = Curve(curve.0.map(|point| point + shift));
        }
    }
    curves
}

/// Gives each link its curve: a petal, a place in a fan of doubled edges, or a slight bow.
fn bend(sketch: &Sketch, points: &[Point]) -> Vec<Curve> {
    let mut outgoing = vec![Vec::new(); points.len()];
    sketch.links.iter().for_each(|link| outgoing[link.ends[0]].push(link));
    let curve = |link: &Link| {
        let [from, to] = link.ends.map(|end| points[end]);
        if link.is_loop {
            return Curve::petal(from, from.toward(to, 0.9), 0.5);
        }
        let twins = || outgoing[link.ends[0]].iter().filter(|other| other.ends == link.ends);
        let (count, place) =
            (twins().count() as f64, twins().take_while(|other| other.edge != link.edge).count() as f64);
        if count > 1.0 {
            return Curve::arc(from, to, ((count - 1.0) / 2.0 - place) * (1.1 / count).clamp(0.2, 0.46));
        }
        // Limbs sag and turn up to the light; an upright stalk sways from side to side.
        let lean = (to - from).unit().x;
        let sway = if sketch.depths[link.ends[0]].is_multiple_of(2) { 0.04 } else { -0.04 };
        Curve::arc(from, to, if lean.abs() < 0.2 { sway } else { -0.065f64.copysign(lean) })
    };
    sketch.links.iter().map(curve).collect()
}

/// Bends further any edge that runs through a node or through the middle of another edge.
fn clear(sketch: &Sketch, points: &[Point], curves: &mut [Curve]) {
    let crowding = |distance: f64| (0.24 - distance).max(0.0);
    let mut lines: Vec<_> = curves.iter().map(Curve::samples).collect();
    let links = || sketch.links.iter().enumerate().filter(|(_, link)| !link.is_loop);
    for (i, link) in links().chain(links()) {
        let price = |curve: &Curve| {
            let line = curve.samples();
            let others = lines.iter().enumerate().filter(|&(j, other)| j != i && (other[4] - line[4]).length() < 3.0);
            let middles =
                others.map(|(_, other)| crowding(line[4].distance_to(other)) + crowding(other[4].distance_to(&line)));
            let strangers = points.iter().enumerate().filter(|(node, _)| !link.ends.contains(node));
            middles.chain(strangers.map(|(_, point)| crowding(point.distance_to(&line)))).sum::<f64>()
                + 2.0 * crowding(line[4].y)
        };
        let mut best = price(&curves[i]);
        for bend in [0.14, -0.14, 0.24, -0.24, 0.34, -0.34, 0.48, -0.48] {
            if best < 0.03 {
                break;
            }
            let trial = Curve::arc(points[link.ends[0]], points[link.ends[1]], bend);
            let trial_price = price(&trial);
            if trial_price < best - 0.03 {
                (best, curves[i]) = (trial_price, trial);
            }
        }
        lines[i] = curves[i].samples();
    }
}
