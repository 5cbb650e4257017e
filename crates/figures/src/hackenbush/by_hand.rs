//! The curves of a drawing that carries its own coordinates.

use crate::{Curve, Point};
use alloc::vec::Vec;
use coppice_hackenbush::{Edge, EdgeId, GROUND, Graph, Pen, Spot};

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self::new(spot.x.units(), spot.y.units())
    }
}

/// The mean length of the edges that have one.
pub(super) fn mean_length(pens: &[Pen]) -> Option<f64> {
    let lengths =
        pens.iter().map(|pen| (Point::from(pen.ends[1]) - pen.ends[0].into()).length()).filter(|&length| length > 0.0);
    let (total, count) = lengths.fold((0.0, 0.0), |(total, count), length| (total + length, count + 1.0));
    (total > 0.0).then(|| total / count)
}

pub(super) fn curves(graph: &Graph, pens: &[Pen], root: bool, scale: f64) -> Vec<Curve> {
    let given = |id: EdgeId| pens[id.index()].ends.map(Point::from);
    let ends_at = |vertex, id: EdgeId| graph.edge(id).ends.map(|end| end == vertex);
    let feet = graph.touching(GROUND).iter().map(|&id| given(id)[usize::from(!ends_at(GROUND, id)[0])]);
    let origin = if root { Point::mean(feet) } else { Point::default() };
    let placed = |id: EdgeId| -> [Point; 2] {
        core::array::from_fn(|side| if root && ends_at(GROUND, id)[side] { origin } else { given(id)[side] })
            .map(|end| (end - origin) * scale)
    };

    let curve = |(id, edge): (EdgeId, Edge)| {
        let ([from, to], bend) = (placed(id), pens[id.index()].bend.units() * scale);
        let neighbours = graph.touching(edge.ends[0].max(edge.ends[1])).iter().copied();
        let twins = neighbours.clone().filter(|&other| placed(other) == [from, to] || placed(other) == [to, from]);
        let count = twins.clone().count() as f64;
        let place = twins.take_while(|&other| other != id).count() as f64 - (count - 1.0) / 2.0;
        if from == to {
            // Loops fan out, away from the edges that meet them.
            let pull = Point::mean(neighbours.map(placed).map(|[a, b]| from * 2.0 - a - b));
            let away = if edge.ends[0] == GROUND { Point::UP } else { (pull + Point::UP * 0.01).unit() };
            let turn = Point::leaning(place * (4.6 / count).min(1.3));
            let reach = if bend == 0.0 { 0.8 } else { bend.abs() };
            return Curve::petal(
                from,
                from + (away * turn.y - away.left() * turn.x) * reach,
                reach * (1.8 / count).min(0.7),
            );
        }
        // Edges that would coincide are parted, and one along the ground is lifted off it.
        let side = if (from.x, from.y) < (to.x, to.y) { 1.0 } else { -1.0 };
        let lift = if edge.is_loop() { 0.4 * (to - from).length() + 0.2 * (count - 1.0) } else { 0.0 };
        Curve::arc(from, to, if bend == 0.0 { side * (0.4 * place + lift) } else { bend })
    };
    graph.edges().map(curve).collect()
}
