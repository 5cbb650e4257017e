//! Bounds on a component's value that need no search.
//!
//! The proofs use two facts. Cutting an edge always leaves its owner strictly worse off. If every ground edge
//! belongs to one player, she wins.

use crate::bit_graph::{BitGraph, Set, Subgraph, first, members};
use crate::number::{Number, resolution};
use crate::table::LowerBounds;
use coppice_values::Player;

/// A component, with the sets of edges from which its bounds are read.
///
/// An edge is *safe* if it reaches the ground through its owner's colour alone, so that no cut by the opponent
/// can make it fall. Any other edge is *exposed*.
pub(crate) struct StaticBounds<'a> {
    pub graph: &'a BitGraph,
    pub component: Subgraph,
    pub ground_edges: Set,
    /// For each player, the vertices that her safe edges hold up, and every edge that touches them.
    safe_regions: [Subgraph; 2],
}

impl<'a> StaticBounds<'a> {
    pub fn new(graph: &'a BitGraph, component: Subgraph) -> Self {
        let ground_edges = graph.ground_edges(component);
        let safe_region = |player| graph.reachable(component, ground_edges & graph.owned(player), graph.owned(player));
        Self { graph, component, ground_edges, safe_regions: [safe_region(Player::Left), safe_region(Player::Right)] }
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
    /// the top down and get one move from each, while he gets at most one move from each of his.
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
    pub fn counting_bound(&self, player: Player) -> Number {
        self.graph.edge_surplus(self.safe(player).edges | self.owned(player.opponent()), player)
    }

    pub fn lower_bounds(&self) -> LowerBounds {
        LowerBounds([self.lower_bound(Player::Left), self.lower_bound(Player::Right)])
    }

    fn lower_bound(&self, player: Player) -> Number {
        let (graph, theirs, safe) = (self.graph, self.owned(player.opponent()), self.safe(player).edges);
        // **Clearing.** A connected group of his exposed edges is held up only by her edges, so she can make it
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
        let (mut kept, mut count) = (self.component, self.counting_bound(player));
        let mut groups = self.exposed(player.opponent());
        while groups != 0 {
            let group = graph.reachable(kept, 1 << first(groups), theirs);
            groups &= !group.edges;
            let cleared = kept.without(group);
            let ground_edges = self.ground_edges & cleared.edges;
            let standing = graph.reachable(cleared, ground_edges, cleared.edges);
            let still_safe = if group.edges & safe == 0 && kept == self.component {
                safe
            } else {
                graph.reachable(standing, ground_edges & safe, safe).edges & safe
            };
            let recount = graph.edge_surplus(still_safe | standing.edges & theirs, player);
            if recount >= count {
                (kept, count) = (standing, recount);
                groups &= kept.edges;
            }
        }
        // If any of her edges was cleared or left uncounted, the value is strictly above the count, and so above
        // it by at least the resolution.
        let resolution = resolution(self.component.size());
        let lower_bound = if kept != self.component || self.exposed(player) != 0 { count + resolution } else { count };
        if self.ground_edges & theirs == 0 { lower_bound.max(resolution) } else { lower_bound }
    }

    /// A guess at the value, which decides only what is tried first.
    pub fn guess(&self, player: Player) -> Number {
        let exposed = self.exposed(player) | self.exposed(player.opponent());
        self.graph.edge_surplus(self.component.edges, player) - self.graph.edge_surplus(exposed, player) / 2
    }

    /// For each of her edges, how many groups of his edges lie on its best path to the ground. An edge with more
    /// of them tends to be worth less, so it is a better one to cut first.
    pub fn risk_levels(&self, player: Player) -> [u8; 64] {
        let mut risk_levels = [0; 64];
        let safe_region = self.safe_regions[player as usize];
        let mut met = safe_region.edges | self.ground_edges;
        let mut rest = self.component.without(self.safe(player));
        let (mut colour, mut level) = (player, 0);
        while rest.edges & self.owned(player) != 0 {
            colour = colour.opponent();
            let along = rest.edges & self.owned(colour);
            let layer = self.graph.reachable(rest, met & along, along);
            met |= layer.edges;
            rest = rest.without(Subgraph { edges: layer.edges & along, ..layer });
            if colour == player {
                level += 1;
                members(layer.edges & along).for_each(|edge| risk_levels[edge] = level);
            }
        }
        risk_levels
    }
}
