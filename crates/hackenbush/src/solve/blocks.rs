//! The blocks of a graph: its largest parts that no single vertex cuts (Hopcroft and Tarjan).

use crate::{EdgeId, GROUND, Graph, Vertex};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

/// The blocks that reach the ground. Each comes after all the blocks that hang from it.
pub(super) struct Blocks {
    edges: Vec<EdgeId>,
    /// The vertex that each block hangs from, and its stretch of `edges`.
    spans: Vec<(Vertex, Range<usize>)>,
}

/// A vertex on the path of the depth-first walk.
struct Visit<'g> {
    vertex: Vertex,
    entered_by: Option<EdgeId>,
    onward: core::slice::Iter<'g, EdgeId>,
    /// The least depth that an edge from this vertex or above it leads back to.
    low: u32,
    /// How many edges were open before the one that led here.
    mark: usize,
}

impl Blocks {
    pub fn of(graph: &Graph) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let mut blocks = Self { edges: Vec::with_capacity(graph.edge_count()), spans: Vec::new() };
        let mut depths = vec![UNSEEN; graph.vertex_count()];
        depths[GROUND as usize] = 0;
        let mut open = Vec::with_capacity(graph.edge_count());
        let mut path = Vec::with_capacity(graph.vertex_count());
        path.push(Visit { vertex: GROUND, entered_by: None, onward: graph.touching(GROUND).iter(), low: 0, mark: 0 });
        while let Some(visit) = path.last_mut() {
            let depth = depths[visit.vertex as usize];
            let Some(&id) = visit.onward.next() else {
                let (low, mark) = (visit.low, visit.mark);
                path.pop();
                if let Some(parent) = path.last_mut() {
                    parent.low = parent.low.min(low);
                    if low + 1 >= depth {
                        blocks.add(parent.vertex, open.drain(mark..));
                    }
                }
                continue;
            };
            let next = graph.edge(id).beyond(visit.vertex);
            match depths[next as usize] {
                UNSEEN => {
                    depths[next as usize] = depth + 1;
                    let onward = graph.touching(next).iter();
                    path.push(Visit { vertex: next, entered_by: Some(id), onward, low: depth + 1, mark: open.len() });
                    open.push(id);
                }
                _ if next == visit.vertex => blocks.add(next, [id].into_iter()),
                back if back < depth && visit.entered_by != Some(id) => {
                    visit.low = visit.low.min(back);
                    open.push(id);
                }
                _ => {}
            }
        }
        blocks
    }

    fn add(&mut self, root: Vertex, edges: impl Iterator<Item = EdgeId>) {
        let start = self.edges.len();
        self.edges.extend(edges);
        self.edges[start..].sort_unstable();
        self.spans.push((root, start..self.edges.len()));
    }

    /// The vertex that each block hangs from, and its edges in order of number.
    pub fn iter(&self) -> impl Iterator<Item = (Vertex, &[EdgeId])> {
        self.spans.iter().map(|(root, span)| (*root, &self.edges[span.clone()]))
    }
}
