//! Bounds on a component's value that need no search.
//!
//! The proofs use two facts. Cutting an edge always leaves its owner strictly worse off. If every ground edge
//! belongs to one player, she wins.

use crate::cycles::bit_graph::{BitGraph, Set, Subgraph, first, members};
use crate::cycles::number::{Number, ONE};
use crate::cycles::position::Position;
use coppice_values::Player;

/// A component, with the sets of edges from which its bounds are read.
///
/// An edge is *safe* if it reaches the ground through its owner's colour alone, so that no cut by the opponent
/// can make it fall. So is a vertex that such edges hold up. Any other edge or vertex is *exposed*.
pub(crate) struct StaticBounds<'a> {
    pub graph: &'a BitGraph,
    pub position: &'a Position,
    pub component: Subgraph,
    pub ground_edges: Set,
    /// For each player, the vertices that her safe edges hold up, and every edge that touches them.
    safe_regions: [Subgraph; 2],
}

impl<'a> StaticBounds<'a> {
    pub fn new(graph: &'a BitGraph, position: &'a Position, ground_edges: Set) -> Self {
        let component = position.subgraph;
        let safe_region = |player| graph.reachable(component, ground_edges & graph.owned(player), graph.owned(player));
        let safe_regions = [safe_region(Player::Left), safe_region(Player::Right)];
        Self { graph, position, component, ground_edges, safe_regions }
    }

    pub fn owned(&self, player: Player) -> Set {
        self.component.edges & self.graph.owned(player)
    }

    pub fn safe(&self, player: Player) -> Subgraph {
        let safe_region = self.safe_regions[player as usize];
        Subgraph { edges: safe_region.edges & self.owned(player), ..safe_region }
    }

    pub fn exposed(&self, player: Player) -> Set {
        self.owned(player) & !self.safe(player).edges
    }

    /// **Counting.** The value is at least her safe edges minus all his edges. She can cut her safe edges from
    /// the top down and get one move from each, while he gets at most one move from each of his. A load
    /// counts in full, unless it favours her and is on an exposed vertex.
    ///
    /// ```text
    ///   o
    ///   L   exposed: not counted
    ///   o
    ///   R   his: -1
    ///   o
    ///   L   safe: +1          The value is at least 0. (It is 3/4.)
    /// =====
    /// ```
    fn counting_bound(&self, standing: Subgraph, safe: Subgraph, player: Player) -> Number {
        let edges = safe.edges & self.owned(player) | standing.edges & self.owned(player.opponent());
        let counted = |vertex| {
            let load = player.sign() * self.position.load(vertex);
            if safe.vertices >> vertex & 1 == 1 { load } else { load.min(0) }
        };
        let loads: Number = members(self.position.loaded() & standing.vertices).map(counted).sum();
        self.graph.edge_surplus(edges, player) + loads
    }

    /// **One extra move.** In a block, no single cut makes anything fall. So if she has an exposed edge, she can cut
    /// it whatever he does first, and she has one more move than counting gives her.
    ///
    /// ```text
    /// o-L-o
    /// R   R    Counting gives -2. Her edge survives either of his
    /// =====    cuts, so the value is at least -1.
    /// ```
    pub fn with_extra_move(&self, player: Player) -> Number {
        let extra = if self.exposed(player) == 0 { 0 } else { ONE };
        self.counting_bound(self.component, self.safe(player), player) + extra
    }

    /// The value is a multiple of `resolution`.
    pub fn lower_bound(&self, player: Player, resolution: Number) -> Number {
        let (graph, theirs, safe) = (self.graph, self.owned(player.opponent()), self.safe(player));
        // **Clearing.** A connected group of his exposed edges and loads is held up only by her edges, so she can make it
        // fall by cutting those. Her cuts only lower her value, so the component is worth more than what is
        // left. The count of what is left is used whenever it is at least as good.
        //
        // ```text
        //   o-R-o-R-o
        //   L
        //   o           >     o
        //   L                 L
        // =====             =====
        // count 0           count 1
        // ```
        let (mut kept, mut count) = (self.component, self.counting_bound(self.component, safe, player));
        let mut unseen = self.component.vertices & !self.safe(player.opponent()).vertices;
        while unseen != 0 {
            let (vertex, around) = (first(unseen), graph.incident[first(unseen)] & kept.edges);
            unseen &= unseen - 1;
            if around & theirs == 0 && player.sign() * self.position.load(vertex) >= 0 {
                continue;
            }
            let group = self.group_at(vertex, kept, theirs);
            unseen &= !group.vertices;
            let cleared = kept.without(group);
            let ground_edges = self.ground_edges & cleared.edges;
            let standing = graph.reachable(cleared, ground_edges, cleared.edges);
            let still_safe = if group.edges & safe.edges == 0 && kept == self.component {
                safe
            } else {
                graph.reachable(standing, ground_edges & safe.edges, safe.edges)
            };
            let recount = self.counting_bound(standing, still_safe, player);
            if recount >= count {
                (kept, count) = (standing, recount);
                unseen &= kept.vertices;
            }
        }
        // If any of her edges was cleared or left uncounted, the value is strictly above the count, and so above
        // it by at least the resolution.
        let lower_bound = if kept != self.component || self.exposed(player) != 0 { count + resolution } else { count };
        if self.ground_edges & theirs == 0 { lower_bound.max(resolution) } else { lower_bound }
    }

    /// What is left when she cuts off the top of the block, so that he keeps at most four fifths of his edges.
    ///
    /// It is grown from the ground, by one group of his edges at a time. Returns `None` if she cannot cut off so much.
    pub fn lower_part(&self, player: Player) -> Option<Subgraph> {
        let (graph, theirs) = (self.graph, self.owned(player.opponent()));
        let fits = |edges: Set| 5 * (edges & theirs).count_ones() <= 4 * theirs.count_ones();
        let mut kept = self.safe_regions[player.opponent() as usize];
        kept.edges |= self.ground_edges;
        let (mut open, mut unseen, mut lopped) = (kept.edges, self.component.vertices & !kept.vertices, 0);
        while open != 0 {
            let beyond = graph.ends[first(open)] & unseen;
            open &= open - 1;
            if beyond != 0 {
                let group = self.group_at(first(beyond), self.component, theirs);
                unseen &= !group.vertices;
                if fits(kept.edges | group.edges) {
                    open |= group.edges & !kept.edges;
                    kept = kept.with(group);
                } else {
                    lopped |= group.edges;
                }
            }
        }
        (lopped != 0 && fits(kept.edges)).then_some(Subgraph { edges: kept.edges & !lopped, ..kept })
    }

    /// The vertex and all that the edges `along` join it to, with every edge of `within` that touches them.
    fn group_at(&self, vertex: usize, within: Subgraph, along: Set) -> Subgraph {
        let around = self.graph.incident[vertex] & within.edges;
        self.graph.reachable(within, around & along, along).with(Subgraph { edges: around, vertices: 1 << vertex })
    }

    /// For each vertex, how many groups of his edges lie on her best path from it to the ground. What she has behind
    /// more of them tends to be worth less, so it is better to cut first.
    pub fn risk_levels(&self, player: Player) -> [u8; 64] {
        let mut risk_levels = [0; 64];
        let mut met = self.safe_regions[player as usize].edges | self.ground_edges;
        let mut rest = self.component.without(self.safe(player));
        let (mut colour, mut level) = (player, 0);
        while rest.vertices != 0 {
            colour = colour.opponent();
            let along = rest.edges & self.owned(colour);
            let layer = self.graph.reachable(rest, met & along, along);
            met |= layer.edges;
            rest = rest.without(Subgraph { edges: layer.edges & along, ..layer });
            level += u8::from(colour != player);
            members(layer.vertices).for_each(|vertex| risk_levels[vertex] = level);
        }
        risk_levels
    }
}
