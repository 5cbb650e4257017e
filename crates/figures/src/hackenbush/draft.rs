//! A drawing under way. Strokes that end at the same spot are joined there, and height 0 is the
//! ground, so the graph is always the one that the eye sees.

use super::{HackenbushLayout, by_hand, marks};
use crate::{Curve, Layout, Look, Point, Rect, Shape};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use coppice_hackenbush::{Colour, Drawing, Edge, EdgeId, GROUND, Graph, Hackenbush, Length, Pen, Spot, Vertex};
use coppice_solver::Game;
use coppice_values::Fault;
use core::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub pen: Pen,
    pub colour: Colour,
    pub selected: bool,
}

/// `Display` writes the text that [`Draft::read`] reads: the position, and then any loose edges.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft(pub(super) Vec<Stroke>);

/// The nearest multiple of `step` thousandths that the notation can write.
pub(super) fn rounded(length: f64, step: i32) -> Length {
    Length(libm::round(length.clamp(-9999.0, 9999.0) * 1000.0 / f64::from(step)) as i32 * step)
}

pub(super) fn spot(point: Point, step: i32) -> Spot {
    Spot { x: rounded(point.x, step), y: rounded(point.y, step) }
}

pub(super) fn is_foot(spot: Spot) -> bool {
    spot.y == Length(0)
}

impl Draft {
    /// A text with no coordinates, or with some too small or large to draw on, is laid out afresh.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let position = Hackenbush::read_loose(text)?;
        position.check_playable()?;
        let Drawing { graph, pens, .. } = position.drawing();
        let handy = |pens: &Vec<Pen>| by_hand::mean_length(pens).is_none_or(|mean| (0.2..12.0).contains(&mean));
        let pens = pens.clone().filter(handy).map_or_else(|| laid_out(&position), Ok)?;

        // A vertex that only coincides with another, or with the ground, is moved slightly so it is not joined.
        let (mut spots, mut taken) = (BTreeMap::<Vertex, Spot>::new(), BTreeSet::new());
        let mut strokes = Vec::new();
        for ((id, edge), mut pen) in graph.edges().zip(pens) {
            for (end, vertex) in pen.ends.iter_mut().zip(edge.ends).filter(|&(_, vertex)| vertex != GROUND) {
                *end = *spots.entry(vertex).or_insert_with(|| {
                    while position.stands(id) && (is_foot(*end) || !taken.insert(*end)) {
                        end.y.0 += 1;
                    }
                    *end
                });
            }
            strokes.push(Stroke { pen, colour: edge.colour, selected: false });
        }
        Ok(Self(strokes))
    }

    pub fn strokes(&self) -> &[Stroke] {
        &self.0
    }

    /// Its edges are numbered as the strokes are, and those that are loose do not stand.
    pub fn position(&self) -> Hackenbush {
        let mut vertices = BTreeMap::new();
        let mut vertex = |end: Spot| {
            let next = vertices.len() as Vertex + 1;
            if is_foot(end) { GROUND } else { *vertices.entry(end).or_insert(next) }
        };
        let edges = self.0.iter().map(|stroke| Edge { ends: stroke.pen.ends.map(&mut vertex), colour: stroke.colour });
        let pens = Some(self.0.iter().map(|stroke| stroke.pen).collect());
        Drawing { graph: Graph::new(edges.collect()), names: Vec::new(), pens }.into()
    }

    pub fn curves(&self) -> Vec<Curve> {
        let pens: Vec<_> = self.0.iter().map(|stroke| stroke.pen).collect();
        by_hand::curves(&self.position().drawing().graph, &pens, false, 1.0)
    }

    pub fn shapes(&self) -> Vec<Vec<Shape>> {
        let shapes =
            |(curve, stroke): (&Curve, &Stroke)| marks::stem(curve, stroke.colour, 2, curve.at(0.5).y as usize + 1);
        self.curves().iter().zip(&self.0).map(shapes).collect()
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.curves().iter().flat_map(Curve::samples))
    }

    /// The strokes of each part that meets the others only at the ground, loose parts too.
    pub fn pieces(&self) -> Vec<Vec<usize>> {
        let position = self.position();
        let graph = &position.drawing().graph;
        let (mut seen, mut pieces) = (vec![false; self.0.len()], Vec::new());
        for first in 0..self.0.len() {
            let (mut piece, mut open) = (Vec::new(), vec![EdgeId(first as u32)]);
            while let Some(id) = open.pop() {
                if !core::mem::replace(&mut seen[id.index()], true) {
                    piece.push(id.index());
                    let ends = graph.edge(id).ends.into_iter().filter(|&end| end != GROUND);
                    open.extend(ends.flat_map(|end| graph.touching(end)).filter(|onward| !seen[onward.index()]));
                }
            }
            piece.sort_unstable();
            pieces.extend((!piece.is_empty()).then_some(piece));
        }
        pieces
    }

    /// Only those strokes.
    pub fn part(&self, strokes: &[usize]) -> Self {
        Self(strokes.iter().filter_map(|&i| self.0.get(i).copied()).collect())
    }

    /// The text of the edges that stand, in order of stroke and with no coordinates, so that it
    /// changes only when the game does.
    pub fn skeleton(&self) -> String {
        let edge = |(_, Edge { ends: [from, to], colour })| format!(";:{{{from}}}{}:{{{to}}}", Colour::letter(colour));
        [":{0}".to_string()].into_iter().chain(self.position().edges().map(edge)).collect()
    }
}

/// Coordinates and bends that reproduce the automatic layout.
fn laid_out(position: &Hackenbush) -> Result<Vec<Pen>, Fault> {
    let (layout, graph) = (HackenbushLayout::new(position, Look::default())?, &position.drawing().graph);
    let pen = |(id, edge): (EdgeId, Edge)| {
        let (curve, [mut from, .., mut to]) = (layout.curve(id), layout.curve(id).0);
        if layout.is_reversed(id) {
            (from, to) = (to, from);
        }
        let away = curve.at(0.5) - from.toward(to, 0.5);
        let bend = if from == to { away.length() } else { away.dot((to - from).unit().left()) };
        let mut ends = [from, to].map(|end| spot(end, 10));
        ends.iter_mut().zip(edge.ends).filter(|&(_, vertex)| vertex == GROUND).for_each(|(end, _)| end.y = Length(0));
        Pen { ends, bend: rounded(bend, 10) }
    };
    Ok(graph.edges().map(pen).collect())
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let position = self.position();
        let mut is_first = position.edges().next().is_none();
        position.fmt(f)?;
        for (Stroke { pen: Pen { ends: [from, to], bend }, colour, .. }, id) in self.0.iter().zip(0..) {
            if !position.stands(EdgeId(id)) {
                let bend = if bend.0 == 0 { String::new() } else { format!("~{bend}") };
                let lead = if core::mem::take(&mut is_first) { "" } else { " + " };
                write!(f, "{lead};{from}{}{bend}{to}", colour.letter())?;
            }
        }
        Ok(())
    }
}
