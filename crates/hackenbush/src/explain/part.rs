//! A part of a drawing, and the ways in which it comes apart.

use crate::{Colour, Drawing, Edge, EdgeId, GROUND, Graph, Hackenbush, Vertex};
use alloc::vec;
use alloc::vec::Vec;

/// Some edges of a graph, and the vertex that they stand on.
#[derive(Clone)]
pub(super) struct Part<'a> {
    pub graph: &'a Graph,
    /// In order of number.
    pub edges: Vec<EdgeId>,
    pub root: Vertex,
}

impl Part<'_> {
    /// The part by itself, with its root as the ground.
    pub fn position(&self) -> Hackenbush {
        let moved = |id: &EdgeId| {
            let edge = self.graph.edge(*id);
            Edge { ends: edge.ends.map(|end| if end == self.root { GROUND } else { end }), ..edge }
        };
        Drawing::from(Vec::from_iter(self.edges.iter().map(moved))).into()
    }

    pub fn with_edges(&self, edges: impl IntoIterator<Item = EdgeId>) -> Self {
        let mut edges = Vec::from_iter(edges);
        edges.sort_unstable();
        Self { edges, ..*self }
    }

    pub fn without(&self, cut: EdgeId) -> Self {
        self.with_edges(self.edges.iter().copied().filter(|&id| id != cut))
    }

    pub fn colour(&self, id: EdgeId) -> Colour {
        self.graph.edge(id).colour
    }

    /// The colour of its edges, if they all have the same.
    pub fn only_colour(&self) -> Option<Colour> {
        let colour = self.colour(*self.edges.first()?);
        self.edges.iter().all(|&id| self.colour(id) == colour).then_some(colour)
    }

    pub fn has_neutral_edge(&self) -> bool {
        self.edges.iter().any(|&id| self.colour(id) == Colour::Neutral)
    }

    /// Its edges at the root.
    pub fn feet(&self) -> impl Iterator<Item = EdgeId> {
        self.graph.touching(self.root).iter().copied().filter(|id| self.edges.binary_search(id).is_ok())
    }

    /// The parts that meet only at the root.
    pub fn pieces(&self) -> Vec<Self> {
        let (mut is_unseen, mut pieces) = (vec![false; self.graph.edge_count()], Vec::new());
        self.edges.iter().for_each(|id| is_unseen[id.index()] = true);
        for first in self.feet() {
            let (mut edges, mut open) = (Vec::new(), vec![first]);
            while let Some(id) = open.pop() {
                if core::mem::take(&mut is_unseen[id.index()]) {
                    edges.push(id);
                    let ends = self.graph.edge(id).ends.into_iter().filter(|&end| end != self.root);
                    open.extend(ends.flat_map(|end| self.graph.touching(end)).filter(|next| is_unseen[next.index()]));
                }
            }
            if !edges.is_empty() {
                pieces.push(self.with_edges(edges));
            }
        }
        pieces
    }

    /// The one edge at the root, and all that stands on it.
    pub fn trunk(&self) -> Option<(EdgeId, Self)> {
        let mut feet = self.feet();
        let (Some(trunk), None) = (feet.next(), feet.next()) else { return None };
        Some((trunk, Self { root: self.graph.edge(trunk).beyond(self.root), ..self.without(trunk) }))
    }

    /// The edges from the root up, if the part is one stalk.
    pub fn stalk(&self) -> Option<Vec<EdgeId>> {
        let (mut stalk, mut above) = (Vec::new(), self.clone());
        while !above.edges.is_empty() {
            let trunk;
            (trunk, above) = above.trunk()?;
            stalk.push(trunk);
        }
        Some(stalk)
    }

    /// The largest parts that hang from a single vertex other than the root.
    pub fn branches(&self) -> Vec<Self> {
        let mut vertices = Vec::from_iter(self.edges.iter().flat_map(|&id| self.graph.edge(id).ends));
        vertices.sort_unstable();
        vertices.dedup();
        let is_aloft = |part: &Self| part.edges.iter().all(|&id| !self.graph.edge(id).ends.contains(&self.root));
        let around = |root| Self { root, ..self.clone() }.pieces();
        let all = Vec::from_iter(
            vertices.into_iter().filter(|&vertex| vertex != self.root).flat_map(around).filter(is_aloft),
        );
        let is_inside_another = |part: &Self| {
            all.iter().any(|other| other.edges.len() > part.edges.len() && other.edges.contains(&part.edges[0]))
        };
        all.iter().filter(|part| !is_inside_another(part)).cloned().collect()
    }
}
