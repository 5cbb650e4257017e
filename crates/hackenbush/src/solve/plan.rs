//! The order in which a graph is folded, which depends on its shape and not on its loads.

use super::block::Block;
use super::blocks::Blocks;
use super::shape::Shape;
use super::tables::Tables;
use crate::{Colour, Edge, EdgeId, GROUND, Graph, Hackenbush, Vertex};
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Study;

/// What hangs from a vertex, and is valued next.
#[derive(Debug)]
pub(super) enum Hanging {
    /// A single edge, and the vertex at its top unless it is a loop.
    Edge(Colour, Option<Vertex>),
    /// A larger block, and the graph's numbers for its vertices.
    Block(Rc<Shape>, Rc<[Vertex]>),
}

/// Each block of a graph with the vertex that it hangs from, from the top down.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub steps: Rc<[(Vertex, Hanging)]>,
    pub vertex_count: usize,
    /// The edges in the largest block that hangs from vertex 0, or 0 if only single edges do.
    pub largest_root_block: usize,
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
        let blocks = Blocks::of(&graph);
        let root_blocks = blocks.iter().filter(|&(root, ids)| root == GROUND && ids.len() > 1);
        let largest_root_block = root_blocks.map(|(_, ids)| ids.len()).max().unwrap_or(0);
        Self { steps: blocks.iter().map(step).collect(), vertex_count: graph.vertex_count(), largest_root_block }
    }

    pub fn of_block(Block { shape, loads }: &Block) -> Self {
        let step = (GROUND, Hanging::Block(shape.clone(), (0..loads.len() as Vertex).collect()));
        Self { steps: [step].into(), vertex_count: loads.len(), largest_root_block: shape.edges.len() }
    }

    pub fn of_position(position: &Hackenbush, study: &Study) -> Self {
        Self::of(position.edges().map(|(_, edge)| edge).collect(), &mut Tables::of(&mut study.knowledge()))
    }

    pub fn bytes(&self) -> usize {
        64 + size_of_val(&*self.steps) + size_of::<Vertex>() * self.vertex_count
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
