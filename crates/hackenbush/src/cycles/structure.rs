//! Finds the parts of a position that can be valued by themselves.

use crate::cycles::bit_graph::{BitGraph, Set, Subgraph, first, is_single, members};
use crate::cycles::position::Position;

pub(crate) enum Structure {
    /// These vertices can be put on the ground without changing the value.
    Firm(Set),
    /// It has several components.
    Sum,
    /// It is one component, with one ground edge.
    Stem,
    /// It is one component, with this branch hanging from this vertex. No other branch is larger.
    Branched(usize, Subgraph),
    /// It is one component, and no single cut makes anything fall.
    Block,
}

/// A depth-first walk, which never passes through the ground.
struct Walk<'a> {
    graph: &'a BitGraph,
    edges: Set,
    unseen: Set,
    largest: (usize, Subgraph),
}

impl Walk<'_> {
    /// Returns the vertex with all its descendants, and the edges that have exactly one end among those. If these
    /// edges all meet at the parent, the descendants hang from the parent alone.
    fn visit(&mut self, vertex: usize) -> (Subgraph, Set) {
        self.unseen ^= 1 << vertex;
        let own = self.graph.incident[vertex % 64] & self.edges;
        let (mut subtree, mut boundary, mut open) = (Subgraph { edges: own, vertices: 1 << vertex }, own, own);
        while open != 0 {
            let next = self.graph.ends[first(open)] & self.unseen;
            if next != 0 {
                let (child, child_boundary) = self.visit(first(next));
                if child_boundary & !own == 0 && child.size() > self.largest.1.size() {
                    self.largest = (vertex, child);
                }
                subtree = subtree.with(child);
                boundary ^= child_boundary;
                open &= !child.edges;
            } else {
                open &= open - 1;
            }
        }
        (subtree, boundary)
    }
}

/// **Firm vertices.** Suppose that her ground edge `a` leads to a vertex v, and let F be the position with v put on
/// the ground. Then G ≥ F for her, by the proof of fusing in `handicaps`. In two cases G ≤ F as well.
///
/// ```text
///    o   o         ...
///     L L           v
///      v        a L( )R
///    a L         =====
///    =====
/// ```
///
/// In the first, every edge at v is hers, and its load is not negative. She plays F against the negative of G, and
/// copies his moves. If v falls in G, what is left over in F stands on
/// her edges alone, and so favours her. In the second, he has a ground edge at v too, so G ≥ F holds for him as well.
fn firm_vertices(graph: &BitGraph, position: &Position, ground_edges: Set) -> Set {
    let firm_top = |edge: usize| {
        let (owner, top) = (graph.owner(1 << edge), graph.ends[edge] & position.subgraph.vertices);
        let his = graph.incident[first(top)] & position.subgraph.edges & graph.owned(owner.opponent());
        let is_firm = his & ground_edges != 0 || his == 0 && owner.sign() * position.load(first(top)) >= 0;
        if is_firm { top } else { 0 }
    };
    members(ground_edges).map(firm_top).fold(0, |firm, top| firm | top)
}

/// The position must have a vertex above the ground.
pub(crate) fn structure(graph: &BitGraph, position: &Position, ground_edges: Set) -> Structure {
    let (subgraph, firm) = (position.subgraph, firm_vertices(graph, position, ground_edges));
    if firm != 0 {
        return Structure::Firm(firm);
    }
    let mut walk = Walk { graph, edges: subgraph.edges, unseen: subgraph.vertices, largest: Default::default() };
    let (component, _) = walk.visit(first(graph.ends[first(ground_edges)] & subgraph.vertices));
    match walk.largest {
        _ if component != subgraph => Structure::Sum,
        _ if is_single(ground_edges) => Structure::Stem,
        (vertex, branch) if branch.edges != 0 => Structure::Branched(vertex, branch),
        _ => Structure::Block,
    }
}
