//! One plant as nodes and links, ready to be placed.
//!
//! The ground is a line, so each edge that touches it gets a foot of its own. Each loop gets a node
//! for its tip, so that room is left for it as for a twig.

use alloc::vec;
use alloc::vec::Vec;
use coppice_games::hackenbush::{EdgeId, GROUND, Graph, Vertex};

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub edge: EdgeId,
    /// The end nearer the ground comes first.
    pub ends: [usize; 2],
    pub is_loop: bool,
    /// The edge was written toward the ground.
    pub inward: bool,
}

/// Nodes are numbered breadth first, so the feet come first and a parent before its children.
#[derive(Debug, Default)]
pub(super) struct Sketch {
    pub feet: usize,
    pub depths: Vec<usize>,
    /// A foot is its own parent.
    pub parents: Vec<usize>,
    pub links: Vec<Link>,
}

impl Sketch {
    pub fn node_count(&self) -> usize {
        self.parents.len()
    }

    /// Whether it is a tree, but for loops and doubled edges.
    pub fn is_tree(&self) -> bool {
        self.feet == 1 && self.links.iter().all(|link| self.parents[link.ends[1]] == link.ends[0])
    }

    /// For each link, how many edges stand on it in the breadth-first tree, itself included.
    pub fn burdens(&self) -> impl Iterator<Item = usize> {
        let mut above = vec![1; self.node_count()];
        for node in (self.feet..self.node_count()).rev() {
            above[self.parents[node]] += above[node];
        }
        self.links.iter().map(move |link| above[link.ends[1]])
    }

    fn node(&mut self, parent: Option<usize>) -> usize {
        self.depths.push(parent.map_or(0, |parent| self.depths[parent] + 1));
        self.parents.push(parent.unwrap_or(self.parents.len()));
        self.parents.len() - 1
    }
}

/// The pieces that meet only at the ground, in order of writing; or, with `one_foot`, all as one.
pub(super) fn plants(graph: &Graph, one_foot: bool) -> Vec<Sketch> {
    let mut nodes = vec![None; graph.vertex_count()];
    let mut linked = vec![false; graph.edge_count()];
    let groups = if one_foot { vec![graph.touching(GROUND).to_vec()] } else { ground_edges_by_plant(graph) };
    let plant = |ground_edges: Vec<EdgeId>| {
        let mut sketch = Sketch { feet: if one_foot { 1 } else { ground_edges.len() }, ..Sketch::default() };
        for _ in 0..sketch.feet {
            sketch.node(None);
        }
        let mut queue: Vec<(EdgeId, Vertex, usize)> =
            ground_edges.iter().enumerate().map(|(i, &id)| (id, GROUND, i % sketch.feet)).collect();
        let mut next = 0;
        while let Some(&(id, vertex, from)) = queue.get(next) {
            next += 1;
            if core::mem::replace(&mut linked[id.index()], true) {
                continue;
            }
            let (is_loop, beyond) = (graph.edge(id).is_loop(), graph.edge(id).beyond(vertex));
            let to = match nodes[beyond as usize] {
                _ if is_loop => sketch.node(Some(from)),
                Some(known) => known,
                None => {
                    let fresh = *nodes[beyond as usize].insert(sketch.node(Some(from)));
                    queue.extend(graph.touching(beyond).iter().map(|&onward| (onward, beyond, fresh)));
                    fresh
                }
            };
            sketch.links.push(Link { edge: id, ends: [from, to], is_loop, inward: graph.edge(id).ends[0] != vertex });
        }
        sketch
    };
    groups.into_iter().map(plant).collect()
}

fn ground_edges_by_plant(graph: &Graph) -> Vec<Vec<EdgeId>> {
    let mut plant_of = vec![None; graph.vertex_count()];
    let mut groups: Vec<Vec<EdgeId>> = Vec::new();
    for &id in graph.touching(GROUND) {
        let top = graph.edge(id).beyond(GROUND);
        let plant = plant_of[top as usize].unwrap_or(groups.len());
        groups.resize(groups.len().max(plant + 1), Vec::new());
        groups[plant].push(id);
        let mut open = vec![top];
        while let Some(vertex) = open.pop() {
            if vertex != GROUND && plant_of[vertex as usize].replace(plant).is_none() {
                open.extend(graph.touching(vertex).iter().map(|&onward| graph.edge(onward).beyond(vertex)));
            }
        }
    }
    groups
}
