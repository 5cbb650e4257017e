//! The edges of a block, without its loads.
//!
//! A search meets the same shape with many different loads. So each shape is stored once, with the plans for
//! what its cuts leave.

use super::plan::Plan;
use super::tables::Tables;
use crate::{Colour, Edge, EdgeId, GROUND, Graph, Vertex};
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::hash::{Hash, Hasher};

/// The edges of a block that hangs from vertex 0. There is one of each, so they are told apart by their numbers.
#[derive(Debug)]
pub(super) struct Shape {
    pub edges: Rc<[Edge]>,
    /// Whether no edge is neutral.
    pub is_coloured: bool,
    number: usize,
    heights: OnceCell<Vec<u32>>,
    /// For the cut of each edge. They hold only smaller shapes, so no shape keeps itself alive.
    plans: OnceCell<Vec<OnceCell<Plan>>>,
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

impl Shape {
    /// The plans of a larger shape would take too much memory.
    const MAX_PLANNED: usize = 64;

    pub fn of(edges: Vec<Edge>, tables: &mut Tables) -> Rc<Self> {
        if let Some(shape) = tables.shapes.get(&*edges) {
            return shape.clone();
        }
        tables.arena.charge(128 + size_of_val(&*edges) + size_of::<u32>() * edges.len());
        let is_coloured = edges.iter().all(|edge| edge.colour != Colour::Neutral);
        let (heights, plans) = Default::default();
        let shape = Rc::new(Self { edges: edges.into(), is_coloured, number: tables.shapes.len(), heights, plans });
        tables.shapes.insert(shape.edges.clone(), shape.clone());
        shape
    }

    /// How many edges each vertex is from the root.
    pub fn heights(&self) -> &[u32] {
        self.heights.get_or_init(|| Graph::new(self.edges.to_vec()).heights())
    }

    /// If the shape has a neutral edge and a coloured edge at its root, returns the plan of a graph of equal
    /// value that splits into smaller blocks.
    ///
    /// The edges that reach the root without a neutral edge are not cut while anything else stands (see `fold`).
    /// So whatever stands on them can be moved to the root.
    pub fn split_at_neutral_edges(&self, tables: &mut Tables) -> Option<Plan> {
        let is_coloured_at_root = |edge: &Edge| edge.colour != Colour::Neutral && edge.ends.contains(&GROUND);
        if self.is_coloured || !self.edges.iter().any(is_coloured_at_root) {
            return None;
        }
        let graph = Graph::new(self.edges.to_vec());
        let in_number_part =
            graph.grounded(&Vec::from_iter(self.edges.iter().map(|edge| edge.colour != Colour::Neutral)));
        let mut moved_to: Vec<_> = (0..graph.vertex_count() as Vertex).collect();
        graph
            .edges()
            .filter(|(id, _)| in_number_part[id.index()])
            .flat_map(|(_, edge)| edge.ends)
            .for_each(|end| moved_to[end as usize] = GROUND);
        let moved = |(id, edge): (EdgeId, Edge)| {
            if in_number_part[id.index()] {
                edge
            } else {
                Edge { ends: edge.ends.map(|end| moved_to[end as usize]), ..edge }
            }
        };
        Some(Plan::of(graph.edges().map(moved).collect(), tables))
    }

    /// The plan of what is left after a cut.
    pub fn without(&self, cut: usize, tables: &mut Tables) -> Plan {
        let left = || self.edges.iter().enumerate().filter(|&(i, _)| i != cut).map(|(_, &edge)| edge).collect();
        if self.edges.len() > Self::MAX_PLANNED {
            return Plan::of(left(), tables);
        }
        let plans = self.plans.get_or_init(|| {
            tables.arena.charge(size_of::<OnceCell<Plan>>() * self.edges.len());
            vec![OnceCell::new(); self.edges.len()]
        });
        let plan = plans[cut].get_or_init(|| {
            let plan = Plan::of(left(), tables);
            tables.arena.charge(plan.bytes());
            plan
        });
        plan.clone()
    }
}
