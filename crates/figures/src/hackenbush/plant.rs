//! One plant as nodes and links, ready to be placed.
//!
//! The ground is a line, so each edge that touches it gets its own ground node. Each loop gets a node for its
//! tip, so that it is given as much room as an edge.

use alloc::vec;
use alloc::vec::Vec;
use coppice_hackenbush::{EdgeId, GROUND, Graph, Vertex};

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub edge: EdgeId,
    /// The end nearer the ground comes first.
    pub ends: [usize; 2],
    pub is_loop: bool,
    /// The edge was written toward the ground.
    pub inward: bool,
}

/// Nodes are numbered breadth first, so the ground nodes come first and a parent comes before its children.
#[derive(Debug, Default)]
pub(super) struct Plant {
    pub ground_nodes: usize,
    pub depths: Vec<usize>,
    /// A ground node is its own parent.
    pub parents: Vec<usize>,
    pub links: Vec<Link>,
}

impl Plant {
    pub fn node_count(&self) -> usize {
        self.parents.len()
    }

    /// Whether it is a tree, but for loops and doubled edges.
    pub fn is_tree(&self) -> bool {
        self.ground_nodes == 1 && self.links.iter().all(|link| self.parents[link.ends[1]] == link.ends[0])
    }

    /// For each link, how many edges stand on it in the breadth-first tree, itself included.
    pub fn subtree_sizes(&self) -> impl Iterator<Item = usize> {
        let mut above = vec![1; self.node_count()];
        for node in (self.ground_nodes..self.node_count()).rev() {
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

/// The parts that meet only at the ground, in the order in which they were written. With `single_root`, they are
/// returned as one plant with one ground node.
pub(super) fn plants(graph: &Graph, single_root: bool) -> Vec<Plant> {
    let mut nodes = vec![None; graph.vertex_count()];
    let mut linked = vec![false; graph.edge_count()];
    let groups = if single_root { vec![graph.touching(GROUND).to_vec()] } else { ground_edges_by_plant(graph) };
    let build = |ground_edges: Vec<EdgeId>| {
        let mut plant = Plant { ground_nodes: if single_root { 1 } else { ground_edges.len() }, ..Plant::default() };
        for _ in 0..plant.ground_nodes {
            plant.node(None);
        }
        let mut queue: Vec<(EdgeId, Vertex, usize)> =
            ground_edges.iter().enumerate().map(|(i, &id)| (id, GROUND, i % plant.ground_nodes)).collect();
        let mut next = 0;
        while let Some(&(id, vertex, from)) = queue.get(next) {
            next += 1;
            if core::mem::replace(&mut linked[id.index()], true) {
                continue;
            }
            let (is_loop, beyond) = (graph.edge(id).is_loop(), graph.edge(id).beyond(vertex));
            let to = match nodes[beyond as usize] {
                _ if is_loop => plant.node(Some(from)),
                Some(known) => known,
                None => {
                    let fresh = *nodes[beyond as usize].insert(plant.node(Some(from)));
                    queue.extend(graph.touching(beyond).iter().map(|&onward| (onward, beyond, fresh)));
                    fresh
                }
            };
            plant.links.push(Link { edge: id, ends: [from, to], is_loop, inward: graph.edge(id).ends[0] != vertex });
        }
        plant
    };
    groups.into_iter().map(build).collect()
}

fn ground_edges_by_plant(graph: &Graph) -> Vec<Vec<EdgeId>> {
    let mut plant_of = vec![None; graph.vertex_count()];
    let mut groups: Vec<Vec<EdgeId>> = Vec::new();
    for &id in graph.touching(GROUND) {
        let top = graph.edge(id).beyond(GROUND);
        let plant_index = plant_of[top as usize].unwrap_or(groups.len());
        groups.resize(groups.len().max(plant_index + 1), Vec::new());
        groups[plant_index].push(id);
        let mut open = vec![top];
        while let Some(vertex) = open.pop() {
            if vertex != GROUND && plant_of[vertex as usize].replace(plant_index).is_none() {
                open.extend(graph.touching(vertex).iter().map(|&onward| graph.edge(onward).beyond(vertex)));
            }
        }
    }
    groups
}
