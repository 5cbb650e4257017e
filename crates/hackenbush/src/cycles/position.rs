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
use crate::cycles::number::{Number, birthday};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub subgraph: Subgraph,
    /// The vertices whose loads are not zero. It may hold vertices that are no longer in the subgraph.
    loaded: Set,
    /// As values to Left.
    loads: [Number; 64],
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

    /// The number of edges, counting each load as its stalk. A number is born no later than any graph that has it as
    /// its value, so this never grows past [`crate::cycles::MAX_EDGES`].
    pub fn size(&self) -> u32 {
        self.subgraph.size() + members(self.loaded()).map(|vertex| birthday(self.load(vertex))).sum::<u32>()
    }
}
