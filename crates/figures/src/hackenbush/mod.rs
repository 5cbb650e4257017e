//! Hackenbush drawn as plants, with a leaf on each of Left's edges and thorns on each of Right's.
//!
//! A *plant* is a part of the graph that meets the rest only at the ground.

mod arrange;
mod by_hand;
mod contacts;
mod draft;
mod edits;
mod gesture;
pub(crate) mod marks;
mod plant;
mod relax;
mod sites;
mod tidy;

pub use draft::{Draft, Stroke};
pub use gesture::{Gesture, Hit, Tool};

use crate::{Curve, Layout, Look, Path, Piece, Point, Rect, Shape, Target, Trace};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_hackenbush::{Colour, Edge, EdgeId, GROUND, Graph, Hackenbush};
use coppice_solver::Game;
use coppice_values::Fault;

/// Where an edge is drawn, and its place in its plant.
#[derive(Clone, Copy, Debug, Default)]
struct PlacedEdge {
    curve: Curve,
    /// 1 for an edge on the ground.
    level: usize,
    /// The number of edges that stand on it along shortest ways to the ground, itself included.
    subtree_size: usize,
    plant_index: usize,
    /// The curve runs from its second end to its first.
    inward: bool,
}

/// The curve of every edge of a Hackenbush position.
#[derive(Clone, Debug)]
pub struct HackenbushLayout {
    graph: Graph,
    placed_edges: Vec<PlacedEdge>,
    look: Look,
    bounds: Rect,
}

impl HackenbushLayout {
    /// The curve of an edge, from its first end to its second or the other way round.
    pub fn curve(&self, id: EdgeId) -> Curve {
        self.placed_edges[id.index()].curve
    }

    fn is_reversed(&self, id: EdgeId) -> bool {
        self.placed_edges[id.index()].inward
    }

    fn spoken(&self, id: EdgeId) -> String {
        let (edge, placed) = (self.graph.edge(id), self.placed_edges[id.index()]);
        let colour = self.look.colour_name(edge.colour.owner());
        let kind = if edge.is_loop() { "loop" } else { "edge" };
        let place =
            if edge.ends.contains(&GROUND) { "on the ground".into() } else { format!("at level {}", placed.level) };
        format!("{colour} {kind} {}, {place} in piece {}", id.0 + 1, placed.plant_index + 1)
    }
}

impl Layout for HackenbushLayout {
    type Game = Hackenbush;

    fn new(start: &Hackenbush, look: Look) -> Result<Self, Fault> {
        start.check_playable()?;
        let drawing = start.drawing();
        let mut placed_edges = vec![PlacedEdge::default(); drawing.graph.edge_count()];
        for (plant_index, plant) in plant::plants(&drawing.graph, false).iter().enumerate() {
            for (link, subtree_size) in plant.links.iter().zip(plant.subtree_sizes()) {
                placed_edges[link.edge.index()] = PlacedEdge {
                    level: plant.depths[link.ends[0]] + 1,
                    subtree_size,
                    plant_index,
                    inward: link.inward,
                    ..PlacedEdge::default()
                };
            }
        }
        let curves = match &drawing.pens {
            // Strokes and marks have fixed sizes, so the drawing is scaled to edges of about unit length.
            Some(pens) => by_hand::curves(
                &drawing.graph,
                pens,
                look.root,
                by_hand::mean_length(pens).map_or(1.0, |mean| 1.1 / mean),
            ),
            None => arrange::curves(&drawing.graph, look.root),
        };
        for (placed, &curve) in placed_edges.iter_mut().zip(&curves) {
            (placed.curve, placed.inward) = (curve, placed.inward && drawing.pens.is_none());
        }

        let drawn = Rect::around(curves.iter().flat_map(Curve::samples));
        let mut bounds = drawn.padded((1.5 - drawn.size().x / 2.0).max(0.7), 0.4);
        bounds.max.y = bounds.max.y.max(1.6);
        Ok(Self { graph: drawing.graph.clone(), placed_edges, look, bounds })
    }

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn backdrop(&self) -> Vec<Shape> {
        if self.look.root { marks::root(Point::default()) } else { marks::ground(self.bounds) }
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |(id, edge): (EdgeId, Edge)| {
            let placed = self.placed_edges[id.index()];
            Piece {
                shapes: marks::stem(&placed.curve, edge.colour, placed.subtree_size, placed.level),
                centre: placed.curve.at(0.5),
            }
        };
        self.graph.edges().map(piece).collect()
    }

    fn present(&self, now: &Hackenbush) -> Vec<bool> {
        self.graph.edges().map(|(id, _)| now.stands(id)).collect()
    }

    fn targets(&self, now: &Hackenbush) -> Vec<Target<EdgeId>> {
        let target = |(id, _)| {
            let curve = self.curve(id);
            Target {
                chosen: id,
                spine: curve.samples().into(),
                area: marks::reach(&curve),
                anchor: curve.at(0.5),
                spoken: self.spoken(id),
            }
        };
        now.edges().map(target).collect()
    }

    fn describe(&self, now: &Hackenbush) -> String {
        let counts = [Colour::Left, Colour::Right, Colour::Neutral].into_iter().filter_map(|colour| {
            let count = now.edges().filter(|(_, edge)| edge.colour == colour).count();
            (count > 0).then(|| format!("{count} {}", self.look.colour_name(colour.owner()).to_ascii_lowercase()))
        });
        match counts.collect::<Vec<_>>().join(", ").as_str() {
            "" => "Hackenbush. No edges stand.".into(),
            counts => format!("Hackenbush. Edges standing: {counts}."),
        }
    }

    fn trace(&self, before: Option<&Hackenbush>, cut: EdgeId) -> Trace {
        // `trace_along_target` would lay out a target for every edge, at every move.
        let curve = before.filter(|before| before.stands(cut)).map(|_| self.curve(cut));
        curve.map(|curve| Trace { cut: Some(curve.at(0.5)), outline: Path::line(curve.samples()) }).unwrap_or_default()
    }
}
