//! A position in the search: some edges of the graph, with a number on each vertex for whatever hung from it.
//!
//! **The colon principle.** What hangs from one vertex matters only through its value, and a larger value there
//! makes the whole larger. So positions that differ only in the shapes of their branches are the same position here.
//!
//! ```text
//!   o   o
//!    L R
//!     o            (0)
//!     L      =      L
//!    ...           ...
//! ```

use crate::cycles::bit_graph::{Set, Subgraph, members};
use crate::cycles::number::{Number, birthday, code};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub subgraph: Subgraph,
    /// The vertices whose loads are not zero. It may hold vertices that are no longer in the subgraph.
    loaded: Set,
    /// As values to Left.
    loads: [Number; 64],
}

/// A position, written in full in four words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key {
    pub subgraph: Subgraph,
    /// A 0 for each vertex in turn, after a 1 for each edge in the stalk of its load.
    pub lengths: u64,
    /// The loads' codes, one after another.
    pub codes: u64,
}

impl Key {
    /// The number of edges, counting each load as its stalk.
    pub fn size(&self) -> u32 {
        self.subgraph.size() + self.lengths.count_ones()
    }
}

impl Position {
    pub fn new(subgraph: Subgraph) -> Self {
        Self { subgraph, loaded: 0, loads: [0; 64] }
    }

    /// Another set of edges, with the same loads.
    pub fn on(&self, subgraph: Subgraph) -> Self {
        Self { subgraph, ..*self }
    }

    pub fn loaded(&self) -> Set {
        self.loaded & self.subgraph.vertices
    }

    pub fn load(&self, vertex: usize) -> Number {
        self.loads[vertex % 64]
    }

    pub fn total_load(&self, vertices: Set) -> Number {
        members(vertices & self.loaded).map(|vertex| self.load(vertex)).sum()
    }

    pub fn set_load(&mut self, vertex: usize, load: Number) {
        self.loads[vertex % 64] = load;
        self.loaded = self.loaded & !(1 << vertex) | Set::from(load != 0) << vertex;
    }

    /// Adds to the loads of up to two vertices.
    pub fn add_loads(&mut self, gains: [(u8, Number); 2]) {
        for (vertex, gain) in gains {
            self.set_load(vertex.into(), self.load(vertex.into()) + gain);
        }
    }

    /// A number is born no later than any graph that has it as its value. So the loads never grow past
    /// [`crate::cycles::MAX_EDGES`] together with the edges, and each half of the key fits its word.
    pub fn key(&self) -> Key {
        let (mut key, mut used) = (Key { subgraph: self.subgraph, lengths: 0, codes: 0 }, 0);
        for vertex in members(self.loaded()) {
            let (load, earlier_vertices) = (self.load(vertex), self.subgraph.vertices & ((1 << vertex) - 1));
            let length = birthday(load);
            key.lengths |= ((1 << length) - 1) << (used + earlier_vertices.count_ones());
            key.codes |= code(load, length) << used;
            used += length;
        }
        key
    }
}
