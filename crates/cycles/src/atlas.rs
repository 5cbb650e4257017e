//! A graph of up to 64 edges and vertices, in which a position is two sets of bits.
//!
//! Positions that are alike are laid in one atlas, so that what is learnt of one serves the others.

use crate::number::{self, Number, ONE};
use crate::{Edge, Name};
use coppice_values::Player;

/// Edges or vertices of an atlas.
pub(crate) type Set = u64;

/// The members of a set, the least first.
pub(crate) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let least = (set != 0).then(|| first(set));
        set &= set.wrapping_sub(1);
        least
    })
}

/// The least member of a set that has one. The remainder spares every lookup a check of its index.
pub(crate) fn first(set: Set) -> usize {
    set.trailing_zeros() as usize % 64
}

/// Whether a set that has a member has no other.
pub(crate) fn is_single(set: Set) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// Some edges, and those of their ends that are not on the ground.
///
/// It is a *piece* if it holds together without the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub edges: Set,
    pub vertices: Set,
}

impl Part {
    pub fn size(self) -> u32 {
        self.edges.count_ones()
    }

    /// What is left when `other`'s edges are taken away, and its vertices taken away or grounded.
    pub fn without(self, other: Self) -> Self {
        Self { edges: self.edges & !other.edges, vertices: self.vertices & !other.vertices }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Atlas {
    /// The two ends of each edge.
    pub ends: [Set; 64],
    /// The edges at each vertex.
    pub around: [Set; 64],
    owned: [Set; 2],
    /// What the caller calls each vertex. Those made for stalks have no name.
    names: [Option<Name>; 64],
    vertex_count: usize,
}

impl Atlas {
    pub const EMPTY: Self = Self { ends: [0; 64], around: [0; 64], owned: [0; 2], names: [None; 64], vertex_count: 0 };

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
    pub fn lead(&self, edges: Set, player: Player) -> Number {
        let count = |player| Number::from((edges & self.owned(player)).count_ones());
        (count(player) - count(player.opponent())) * ONE
    }

    /// The edges with one end on the ground.
    pub fn feet(&self, part: Part) -> Set {
        members(part.vertices).fold(0, |feet, vertex| feet ^ self.around[vertex]) & part.edges
    }

    /// All that is joined to the edges `from` by the edges `along`, without passing through the
    /// ground: its vertices, and every edge of `part` at them.
    pub fn spread(&self, part: Part, from: Set, along: Set) -> Part {
        let (mut open, mut done, mut reached) = (from, 0, Part { edges: from, vertices: 0 });
        while open != 0 {
            done |= open;
            let met = members(open).fold(0, |met, edge| met | self.ends[edge]) & part.vertices & !reached.vertices;
            reached.vertices |= met;
            reached.edges |= members(met).fold(0, |edges, vertex| edges | self.around[vertex]) & part.edges;
            open = reached.edges & along & !done;
        }
        reached
    }

    /// The pieces of a part. An edge with both ends on the ground is a piece by itself.
    pub fn pieces(&self, mut part: Part) -> impl Iterator<Item = Part> {
        core::iter::from_fn(move || {
            let piece = (part.edges != 0).then(|| self.spread(part, 1 << first(part.edges), part.edges))?;
            part = part.without(piece);
            Some(piece)
        })
    }

    /// Finds or adds the edges of a block that hangs from `root`, and a stalk for each load.
    /// `None` if there is no room, which leaves the atlas with spare edges but sound.
    pub fn lay(&mut self, root: Name, edges: &[Edge], loads: &[(Name, Number)]) -> Option<Part> {
        let ground = 1 << self.vertex(Some(root))?;
        let mut laid = Part { edges: 0, vertices: ground };
        // Lower edges are laid first, so that an edge's number says roughly how high it is.
        let mut waiting: Set = (1 << edges.len()) - 1;
        while waiting != 0 {
            let (reached, before) = (laid.vertices, waiting);
            for i in members(waiting) {
                let Edge { ends: [a, b], owner } = edges[i];
                let ends = 1 << self.vertex(Some(a))? | 1 << self.vertex(Some(b))?;
                if ends & reached != 0 {
                    let known = members(self.owned(owner) & !laid.edges).find(|&edge| self.ends[edge] == ends);
                    laid.edges |= 1 << known.or_else(|| self.add(ends, owner))?;
                    laid.vertices |= ends;
                    waiting ^= 1 << i;
                }
            }
            (waiting != before).then_some(())?;
        }
        for &(name, load) in loads {
            let mut tip = self.vertex(Some(name))?;
            for owner in number::stalk(load) {
                // Any edge that leads out of the position will do. After a cut, that is how the
                // remains of a cycle find the edges that they had before.
                let leads_out = |&edge: &usize| self.ends[edge] & !laid.vertices != 0;
                let edge = match members(self.around[tip] & self.owned(owner)).find(leads_out) {
                    Some(known) => known,
                    None => self.vertex(None).and_then(|new| self.add(1 << tip | 1 << new, owner))?,
                };
                tip = first(self.ends[edge] & !laid.vertices);
                laid = Part { edges: laid.edges | 1 << edge, vertices: laid.vertices | 1 << tip };
            }
        }
        Some(Part { vertices: laid.vertices ^ ground, ..laid })
    }

    fn vertex(&mut self, name: Option<Name>) -> Option<usize> {
        let known = name.and_then(|_| self.names[..self.vertex_count].iter().position(|&known| known == name));
        known.or_else(|| {
            *self.names.get_mut(self.vertex_count)? = name;
            self.vertex_count += 1;
            Some(self.vertex_count - 1)
        })
    }

    fn add(&mut self, ends: Set, owner: Player) -> Option<usize> {
        let edge = self.edge_count() as usize;
        *self.ends.get_mut(edge)? = ends;
        members(ends).for_each(|vertex| self.around[vertex] |= 1 << edge);
        self.owned[owner as usize] |= 1 << edge;
        Some(edge)
    }
}
