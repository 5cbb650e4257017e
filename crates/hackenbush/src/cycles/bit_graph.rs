//! A graph of up to 64 edges and 64 vertices, so that any position within it is two bit sets.
//!
//! Similar positions are inserted into the same graph, so that they share keys in the table of results.

use crate::cycles::number::{Number, ONE};
use crate::cycles::{Edge, Name};
use coppice_values::Player;

/// A set of edges or of vertices, with one bit for each.
pub(crate) type Set = u64;

/// The members of a set, the least first.
pub(crate) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let least = (set != 0).then(|| first(set));
        set &= set.wrapping_sub(1);
        least
    })
}

/// The least member of a non-empty set. The `% 64` lets the compiler drop bounds checks on arrays of 64.
pub(crate) fn first(set: Set) -> usize {
    set.trailing_zeros() as usize % 64
}

/// Whether a non-empty set has exactly one member.
pub(crate) fn is_single(set: Set) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// Some edges, and those of their ends that are not on the ground.
///
/// It is a *component* if it is connected without passing through the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Subgraph {
    pub edges: Set,
    pub vertices: Set,
}

impl Subgraph {
    pub fn size(self) -> u32 {
        self.edges.count_ones()
    }

    pub fn with(self, other: Self) -> Self {
        Self { edges: self.edges | other.edges, vertices: self.vertices | other.vertices }
    }

    /// Removes `other`'s edges and vertices. An edge that remains at a removed vertex now ends on the ground.
    pub fn without(self, other: Self) -> Self {
        Self { edges: self.edges & !other.edges, vertices: self.vertices & !other.vertices }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct BitGraph {
    /// The two ends of each edge.
    pub ends: [Set; 64],
    /// The edges at each vertex.
    pub incident: [Set; 64],
    owned: [Set; 2],
    /// The caller's name for each vertex.
    names: [Name; 64],
    vertex_count: usize,
}

impl BitGraph {
    pub const EMPTY: Self = Self { ends: [0; 64], incident: [0; 64], owned: [0; 2], names: [0; 64], vertex_count: 0 };

    pub fn edge_count(&self) -> u32 {
        (self.owned[0] | self.owned[1]).count_ones()
    }

    pub fn owned(&self, player: Player) -> Set {
        self.owned[player as usize]
    }

    /// The owner of the first of these edges.
    pub fn owner(&self, edges: Set) -> Player {
        if self.owned[0] >> first(edges) & 1 == 1 { Player::Left } else { Player::Right }
    }

    /// How many more of these edges the player has than her opponent.
    pub fn edge_surplus(&self, edges: Set, player: Player) -> Number {
        let count = |player| Number::from((edges & self.owned(player)).count_ones());
        (count(player) - count(player.opponent())) * ONE
    }

    /// The edges with exactly one end on the ground.
    pub fn ground_edges(&self, subgraph: Subgraph) -> Set {
        members(subgraph.vertices).fold(0, |ground_edges, vertex| ground_edges ^ self.incident[vertex]) & subgraph.edges
    }

    /// Walks from the edges `from` along the edges `along`, never through the ground. Returns the vertices
    /// reached, with every edge of `part` that touches them.
    pub fn reachable(&self, subgraph: Subgraph, from: Set, along: Set) -> Subgraph {
        let (mut open, mut done, mut reached) = (from, 0, Subgraph { edges: from, vertices: 0 });
        while open != 0 {
            done |= open;
            let met = members(open).fold(0, |met, edge| met | self.ends[edge]) & subgraph.vertices & !reached.vertices;
            reached.vertices |= met;
            reached.edges |= members(met).fold(0, |edges, vertex| edges | self.incident[vertex]) & subgraph.edges;
            open = reached.edges & along & !done;
        }
        reached
    }

    /// The components of a subgraph. An edge with both ends on the ground is a component by itself.
    pub fn components(&self, mut subgraph: Subgraph) -> impl Iterator<Item = Subgraph> {
        core::iter::from_fn(move || {
            let component =
                (subgraph.edges != 0).then(|| self.reachable(subgraph, 1 << first(subgraph.edges), subgraph.edges))?;
            subgraph = subgraph.without(component);
            Some(component)
        })
    }

    /// Finds or adds the edges of a block that hangs from `root`.
    ///
    /// Returns `None` if there is no room. The graph may then have unused edges, but is still valid.
    pub fn insert(&mut self, root: Name, edges: &[Edge]) -> Option<Subgraph> {
        let ground = 1 << self.vertex(root)?;
        let mut inserted = Subgraph { edges: 0, vertices: ground };
        // Lower edges are inserted first, so that an edge's number says roughly how high it is.
        let mut waiting: Set = (1 << edges.len()) - 1;
        while waiting != 0 {
            let (reached, before) = (inserted.vertices, waiting);
            for i in members(waiting) {
                let Edge { ends: [a, b], owner } = edges[i];
                let ends = 1 << self.vertex(a)? | 1 << self.vertex(b)?;
                if ends & reached != 0 {
                    let known = members(self.owned(owner) & !inserted.edges).find(|&edge| self.ends[edge] == ends);
                    inserted.edges |= 1 << known.or_else(|| self.add(ends, owner))?;
                    inserted.vertices |= ends;
                    waiting ^= 1 << i;
                }
            }
            (waiting != before).then_some(())?;
        }
        Some(Subgraph { vertices: inserted.vertices ^ ground, ..inserted })
    }

    /// Finds or adds the vertex of that name.
    pub fn vertex(&mut self, name: Name) -> Option<usize> {
        let known = self.names[..self.vertex_count].iter().position(|&known| known == name);
        known.or_else(|| {
            *self.names.get_mut(self.vertex_count)? = name;
            self.vertex_count += 1;
            Some(self.vertex_count - 1)
        })
    }

    fn add(&mut self, ends: Set, owner: Player) -> Option<usize> {
        let edge = self.edge_count() as usize;
        *self.ends.get_mut(edge)? = ends;
        members(ends).for_each(|vertex| self.incident[vertex] |= 1 << edge);
        self.owned[owner as usize] |= 1 << edge;
        Some(edge)
    }
}
