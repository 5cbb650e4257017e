//! Lists the cuts worth trying in a component with two or more ground edges, and what each cut leaves.

use crate::bit_graph::{Set, Subgraph, first, is_single, members};
use crate::static_bounds::StaticBounds;
use alloc::vec::Vec;
use coppice_values::Player;

/// A cut, and the one or two components that it leaves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cut {
    pub larger: Subgraph,
    /// Empty if the cut leaves only one component.
    pub smaller: Subgraph,
    pub edge: u8,
    /// Cuts of higher rank are tried first.
    pub rank: u16,
}

/// A vertex of the spanning tree with all its descendants.
#[derive(Clone, Copy, Default)]
struct Subtree {
    subgraph: Subgraph,
    /// The edges with exactly one end in the subtree, other than ground edges.
    boundary: Set,
    parent: u8,
}

/// Scratch space for a spanning tree.
pub(crate) struct SpanningTree([Subtree; 64]);

impl SpanningTree {
    pub fn new() -> Self {
        Self([Subtree::default(); 64])
    }

    /// Builds a spanning tree from the top of a ground edge, never passing through the ground, and returns its
    /// proper subtrees. If a subtree has a single boundary edge, that edge is a bridge.
    fn span(&mut self, static_bounds: &StaticBounds) -> &[Subtree] {
        let StaticBounds { graph, component, ground_edges, .. } = *static_bounds;
        let subtrees = &mut self.0;
        let mut seen = graph.ends[first(ground_edges)] & component.vertices;
        subtrees[0].subgraph.vertices = seen;
        let (mut next, mut count, mut used) = (0, 1, ground_edges);
        while next < count {
            let subtree = &mut subtrees[next % 64];
            subtree.subgraph.edges = graph.incident[first(subtree.subgraph.vertices)] & component.edges;
            subtree.boundary = subtree.subgraph.edges & !ground_edges;
            let onward = subtree.boundary & !used;
            used |= onward;
            for edge in members(onward) {
                let vertices = graph.ends[edge] & !seen;
                seen |= vertices;
                let child = &mut subtrees[count % 64];
                (child.subgraph.vertices, child.parent) = (vertices, next as u8);
                count += usize::from(vertices != 0);
            }
            next += 1;
        }
        for i in (1..count).rev() {
            let Subtree { subgraph, boundary, parent } = subtrees[i % 64];
            let parent = &mut subtrees[usize::from(parent) % 64];
            parent.subgraph = Subgraph {
                edges: parent.subgraph.edges | subgraph.edges,
                vertices: parent.subgraph.vertices | subgraph.vertices,
            };
            parent.boundary ^= boundary;
        }
        &subtrees[1..count]
    }

    /// Adds the player's cuts to the list. Returns the edges that a single cut can bring down: each bridge with
    /// no ground edge beyond it, and everything beyond that bridge.
    pub fn list_cuts(&mut self, static_bounds: &StaticBounds, player: Player, cuts: &mut Vec<Cut>) -> Set {
        let StaticBounds { component, ground_edges, .. } = *static_bounds;
        let own = static_bounds.owned(player);
        let mut add = |edge: Set, larger, smaller| cuts.push(Cut { larger, smaller, edge: first(edge) as u8, rank: 0 });
        let (mut bridges, mut hanging) = (0, 0);
        for &Subtree { subgraph, boundary: bridge, .. } in
            self.span(static_bounds).iter().filter(|subtree| is_single(subtree.boundary))
        {
            bridges |= bridge;
            let (near, far) = (component.without(subgraph), Subgraph { edges: subgraph.edges ^ bridge, ..subgraph });
            if far.edges & ground_edges == 0 {
                hanging |= subgraph.edges;
                // **Dominated cuts.** If cutting `a` would bring down her edge `b`, cutting `b` is better. She
                // could still cut `a` afterwards and reach the same position, and that extra cut can only lower
                // her value.
                //
                // ```text
                //   o
                //   L  b   listed
                //   o
                //   L  a   left out
                //   o
                //  ...     the rest of the component
                // ```
                if subgraph.edges & own == bridge {
                    add(bridge, near, Subgraph::default());
                }
            } else if bridge & own != 0 {
                if near.size() >= far.size() { add(bridge, near, far) } else { add(bridge, far, near) }
            }
        }
        for edge in members(own & !bridges & !reversible_ground_edges(static_bounds, player)) {
            add(1 << edge, Subgraph { edges: component.edges ^ 1 << edge, ..component }, Subgraph::default());
        }
        hanging
    }
}

/// **Reversible ground edges.** Finds each ground edge `a` of hers that carries nothing but one edge `b` of his,
/// where `b` leads into the rest of the component, H. She need not try cutting `a`.
///
/// ```text
///     b                     b
///   o-R-[ H ]             o-R-[ H ]             [ H ]
/// a L     |      -->            |      -->        |
/// ===========  she cuts a  ========  he cuts b  =====
///      G
/// ```
///
/// First, G ≥ H for her. Playing G against the negative of H, she copies each of his moves in the other game.
/// All that can be left over is an extra component on her own ground edge, which favours her.
///
/// So when she cuts `a`, he can cut `b` and stand at least as well as in G. Her cut is reversible, and may be
/// replaced by her cuts in H. Each of those is dominated by the same cut in G, by the first step. If that cut is
/// itself left out, the argument repeats. It stops only at the last ground edge, whose cut leaves 0, and the
/// search allows for that option when every ground edge is hers.
fn reversible_ground_edges(static_bounds: &StaticBounds, player: Player) -> Set {
    let StaticBounds { graph, component, ground_edges, .. } = *static_bounds;
    let his_upper_edges = static_bounds.owned(player.opponent()) & !ground_edges;
    let is_reversible = |&ground_edge: &usize| {
        let above =
            graph.incident[first(graph.ends[ground_edge] & component.vertices)] & component.edges ^ 1 << ground_edge;
        is_single(above) && above & his_upper_edges != 0
    };
    members(ground_edges & static_bounds.owned(player))
        .filter(is_reversible)
        .fold(0, |set, ground_edge| set | 1 << ground_edge)
}
