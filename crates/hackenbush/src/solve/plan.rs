//! The order in which a graph is folded, which depends on its shape and not on its loads.
//!
//! A search meets the same shape with many different loads. So each shape is stored once, with the plans for
//! what its cuts leave.

use super::blocks::Blocks;
use super::tables::Tables;
use crate::{Colour, Edge, EdgeId, GROUND, Graph, Hackenbush, Vertex};
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::HashMap;
use core::hash::{Hash, Hasher};

/// The edges of a block that hangs from vertex 0. Equal shapes are one allocation.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub edges: Rc<[Edge]>,
    /// Whether no edge is neutral.
    pub is_coloured: bool,
    number: u32,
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

#[derive(Debug, Default)]
pub(super) struct Shapes {
    numbers: HashMap<Rc<[Edge]>, u32>,
    /// By the shape's number and the cuts. Most are asked for only once, so a plan is kept from the second time.
    plans: HashMap<(u32, [u8; 2]), Option<Plan>>,
}

/// What hangs from a vertex, and is valued next.
#[derive(Debug)]
pub(super) enum Hanging {
    /// A single edge, and the vertex at its top unless it is a loop.
    Edge(Colour, Option<Vertex>),
    /// A larger block, and the graph's numbers for its vertices.
    Block(Shape, Rc<[Vertex]>),
}

/// Each block of a graph with the vertex that it hangs from, from the top down.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub steps: Rc<[(Vertex, Hanging)]>,
    pub vertex_count: usize,
}

impl Plan {
    pub fn of(edges: Vec<Edge>, tables: &mut Tables) -> Self {
        let graph = Graph::new(edges);
        let mut labels = vec![0; graph.vertex_count()];
        let step = |(root, ids): (Vertex, &[EdgeId])| match *ids {
            [id] => {
                let edge = graph.edge(id);
                (root, Hanging::Edge(edge.colour, (!edge.is_loop()).then(|| edge.beyond(root))))
            }
            _ => {
                let (edges, vertices) = renumber(&graph, root, ids, &mut labels);
                (root, Hanging::Block(Shape::of(edges, tables), vertices.into()))
            }
        };
        Self { steps: Blocks::of(&graph).iter().map(step).collect(), vertex_count: graph.vertex_count() }
    }

    pub fn of_position(position: &Hackenbush, study: &Study) -> Self {
        Self::of(position.edges().map(|(_, edge)| edge).collect(), &mut Tables::of(&mut study.knowledge()))
    }

    /// The edges in the largest block that hangs from vertex 0, or 0 if only single edges do.
    pub fn largest_block_at_root(&self) -> usize {
        let size = |step: &(Vertex, Hanging)| match step {
            (GROUND, Hanging::Block(shape, _)) => shape.edges.len(),
            _ => 0,
        };
        self.steps.iter().map(size).max().unwrap_or(0)
    }

    fn bytes(&self) -> usize {
        64 + size_of_val(&*self.steps) + size_of::<Vertex>() * self.vertex_count
    }
}

impl Shape {
    /// The plans of a larger shape would take too much memory.
    const MAX_PLANNED: usize = 64;

    fn of(edges: Vec<Edge>, tables: &mut Tables) -> Self {
        let numbers = &mut tables.shapes.numbers;
        let is_coloured = edges.iter().all(|edge| edge.colour != Colour::Neutral);
        if let Some((edges, &number)) = numbers.get_key_value(&*edges) {
            return Self { edges: edges.clone(), is_coloured, number };
        }
        tables.arena.charge(64 + size_of_val(&*edges));
        let shape = Self { edges: edges.into(), is_coloured, number: numbers.len() as u32 };
        numbers.insert(shape.edges.clone(), shape.number);
        shape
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

    /// The plan of what is left after up to two cuts.
    pub fn without(&self, cuts: [Option<usize>; 2], tables: &mut Tables) -> Plan {
        let mut key = cuts.map(|cut| cut.map_or(u8::MAX, |cut| cut as u8));
        if key[0] > key[1] {
            key.reverse();
        }
        let key = (self.edges.len() <= Self::MAX_PLANNED).then_some((self.number, key));
        let was_asked_for = match key.and_then(|key| tables.shapes.plans.get(&key)) {
            Some(Some(plan)) => return plan.clone(),
            known => known.is_some(),
        };
        let left = self.edges.iter().enumerate().filter(|&(i, _)| !cuts.contains(&Some(i)));
        let plan = Plan::of(left.map(|(_, &edge)| edge).collect(), tables);
        if let Some(key) = key {
            tables.shapes.plans.insert(key, was_asked_for.then(|| plan.clone()));
            tables.arena.charge(if was_asked_for { plan.bytes() } else { 64 });
        }
        plan
    }
}

/// A block's edges with its root as vertex 0, and the old numbers of vertices 0, 1, and so on.
/// `labels` is scratch space, all zeros.
fn renumber(graph: &Graph, root: Vertex, ids: &[EdgeId], labels: &mut [Vertex]) -> (Vec<Edge>, Vec<Vertex>) {
    let mut vertices = Vec::with_capacity(ids.len());
    vertices.push(root);
    let mut label = |vertex: Vertex| {
        if vertex != root && labels[vertex as usize] == 0 {
            labels[vertex as usize] = vertices.len() as Vertex;
            vertices.push(vertex);
        }
        labels[vertex as usize]
    };
    let edges =
        ids.iter().map(|&id| graph.edge(id)).map(|edge| Edge { ends: edge.ends.map(&mut label), ..edge }).collect();
    vertices.iter().for_each(|&vertex| labels[vertex as usize] = 0);
    (edges, vertices)
}
