//! Hackenbush as a garden: stems on the ground, with leaves on Left's and berries on Right's.

mod arrange;
mod by_hand;
mod draft;
mod edits;
mod gesture;
pub(crate) mod marks;
mod relax;
mod sketch;
mod tidy;

pub use draft::{Draft, Stroke};
pub use gesture::{Gesture, Hit, Tool};

use crate::picture::target;
use crate::{Curve, Depict, Ink, Layout, Look, Path, Picture, Piece, Point, Rect, Shape, Target};
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::Rules;
use coppice_games::hackenbush::{Colour, Edge, EdgeId, GROUND, Graph, Hackenbush};
use coppice_values::Fault;

/// Where an edge lies, and where it comes in its plant.
#[derive(Clone, Copy, Debug, Default)]
struct Stem {
    curve: Curve,
    /// 1 for an edge on the ground.
    level: usize,
    /// The number of edges that stand on it along shortest ways to the ground, itself included.
    burden: usize,
    plant: usize,
    /// The curve runs from its second end to its first.
    inward: bool,
}

#[derive(Clone, Debug)]
pub struct Garden {
    graph: Graph,
    stems: Vec<Stem>,
    look: Look,
    bounds: Rect,
}

impl Garden {
    /// The curve of an edge, from its first end to its second or the other way round.
    pub fn curve(&self, id: EdgeId) -> Curve {
        self.stems[id.index()].curve
    }

    fn is_reversed(&self, id: EdgeId) -> bool {
        self.stems[id.index()].inward
    }

    fn spoken(&self, id: EdgeId) -> String {
        let (edge, stem) = (self.graph.edge(id), self.stems[id.index()]);
        let colour = self.look.colour_name(edge.colour.owner());
        let kind = if edge.is_loop() { "loop" } else { "edge" };
        let place =
            if edge.ends.contains(&GROUND) { "on the ground".into() } else { format!("at level {}", stem.level) };
        format!("{colour} {kind} {}, {place} in piece {}", id.0 + 1, stem.plant + 1)
    }
}

impl Layout for Garden {
    type Game = Hackenbush;

    fn new(start: &Hackenbush, look: Look) -> Result<Self, Fault> {
        start.check_playable()?;
        let drawing = start.drawing();
        let mut stems = vec![Stem::default(); drawing.graph.edge_count()];
        for (plant, sketch) in sketch::plants(&drawing.graph, false).iter().enumerate() {
            for (link, burden) in sketch.links.iter().zip(sketch.burdens()) {
                stems[link.edge.index()] = Stem {
                    level: sketch.depths[link.ends[0]] + 1,
                    burden,
                    plant,
                    inward: link.inward,
                    ..Stem::default()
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
        for (stem, &curve) in stems.iter_mut().zip(&curves) {
            (stem.curve, stem.inward) = (curve, stem.inward && drawing.pens.is_none());
        }

        let drawn = Rect::around(curves.iter().flat_map(Curve::samples));
        let mut bounds = drawn.padded((1.5 - drawn.size().x / 2.0).max(0.7), 0.4);
        bounds.max.y = bounds.max.y.max(1.6);
        Ok(Self { graph: drawing.graph.clone(), stems, look, bounds })
    }

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn backdrop(&self) -> Vec<Shape> {
        if self.look.root { marks::root(Point::default()) } else { marks::ground(self.bounds) }
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |(id, edge): (EdgeId, Edge)| {
            let stem = self.stems[id.index()];
            Piece { shapes: marks::stem(&stem.curve, edge.colour, stem.burden, stem.level), centre: stem.curve.at(0.5) }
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
}

impl Depict for Hackenbush {
    fn picture(trail: &[Self], look: Look) -> Result<Picture, Fault> {
        Picture::of::<Garden>(trail, look)
    }

    fn mark(trail: &[Self], cut: EdgeId, look: Look) -> Option<Vec<Shape>> {
        Some(vec![Path::circle(target::<Garden>(trail, cut, look)?.anchor, 0.33).stroke(Ink::Text, 0.045)])
    }
}
