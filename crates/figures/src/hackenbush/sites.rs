//! The places in a drawing that can have labels.

use super::HackenbushLayout;
use super::draft::Draft;
use crate::labels::{Part, Place, Site};
use crate::{Ink, Point};
use alloc::vec::Vec;
use coppice_hackenbush::{EdgeId, GROUND, Hackenbush, Pen};

impl HackenbushLayout {
    pub(crate) fn sites(&self, now: &Hackenbush) -> Vec<Site> {
        let site = |part, index, at, side, is_present| Site {
            place: Place { part, index },
            at,
            side,
            ink: Ink::Text,
            is_present,
        };
        let mut sites = Vec::new();
        for (id, edge) in self.graph.edges() {
            let curve = self.curve(id);
            // A leaf grows on the outside of the bend, so the label goes on the inside, unless the edge is a loop.
            let across = curve.heading(0.5).left();
            let is_outward = (curve.at(0.5) - curve.0[0].toward(curve.0[3], 0.5)).dot(across) > 0.0;
            let side = across * if is_outward == edge.is_loop() { 1.0 } else { -1.0 };
            sites.push(site(Part::Edge, id.index(), curve.at(0.5), side, now.stands(id)));
            if edge.ends[1] != GROUND {
                let is_present = self.graph.touching(edge.ends[1]).iter().any(|&other| now.stands(other));
                let at = curve.0[if self.is_reversed(id) { 0 } else { 3 }];
                sites.push(site(
                    Part::Vertex,
                    id.index(),
                    at,
                    self.free_side(at, self.graph.touching(edge.ends[1])),
                    is_present,
                ));
            }
        }
        for plant in 0..self.placed_edges.iter().map(|placed| placed.plant_index + 1).max().unwrap_or(0) {
            let own =
                || self.graph.edges().map(|(id, _)| id).filter(|id| self.placed_edges[id.index()].plant_index == plant);
            let feet = own().flat_map(|id| [0, 3].map(|end| self.curve(id).0[end])).filter(|end| end.y.abs() < 1e-6);
            let (at, is_present) = (Point::mean(feet) - Point::UP * 0.25, own().any(|id| now.stands(id)));
            sites.push(site(Part::Piece, plant, at, Point::UP * -1.0, is_present));
        }
        sites
    }

    /// The direction from a vertex that is furthest from all its edges.
    fn free_side(&self, vertex: Point, edges: &[EdgeId]) -> Point {
        let ends = |&id: &EdgeId| [(0, 0.2), (3, 0.8)].map(|(end, t)| (self.curve(id).0[end], self.curve(id).at(t)));
        let ways: Vec<_> = edges
            .iter()
            .flat_map(ends)
            .filter(|&(end, _)| (end - vertex).length() < 1e-6)
            .map(|(_, on)| (on - vertex).unit())
            .collect();
        let crowding = |side: &Point| ways.iter().map(|way| way.dot(*side)).fold(-1.0, f64::max);
        let sides = (0..8).map(|eighth| Point::leaning(f64::from(eighth) * core::f64::consts::FRAC_PI_4));
        sides.min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or(Point::UP)
    }
}

fn is_same_line(a: Pen, b: Pen) -> bool {
    (a.ends == b.ends || a.ends == [b.ends[1], b.ends[0]]) && a.bend.0.abs() == b.bend.0.abs()
}

impl Draft {
    /// The place that the same thing has in another draft. If `keeps_order` the strokes of the two are the same ones,
    /// which may have moved. Otherwise a stroke is known by where it lies.
    pub fn place_in(&self, other: &Self, Place { part, index }: Place, keeps_order: bool) -> Option<Place> {
        let own = if part == Part::Piece { *self.pieces().get(index)?.first()? } else { index };
        let pen = self.0.get(own)?.pen;
        let found = if keeps_order { own } else { other.0.iter().position(|stroke| is_same_line(stroke.pen, pen))? };
        let index = match part {
            Part::Piece => other.pieces().iter().position(|piece| piece.contains(&found))?,
            Part::Vertex if !keeps_order => other.0.iter().position(|stroke| stroke.pen.ends[1] == pen.ends[1])?,
            Part::Edge | Part::Vertex | Part::Square { .. } => found,
        };
        Some(Place { part, index })
    }
}
