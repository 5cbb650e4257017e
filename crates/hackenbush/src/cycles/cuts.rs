//! Lists the moves worth trying in a block, and what each of them leaves.

use crate::cycles::bit_graph::{Set, Subgraph, first, is_single, members};
use crate::cycles::number::{Number, ONE, branch_rule, left_option};
use crate::cycles::static_bounds::StaticBounds;
use alloc::vec::Vec;
use coppice_values::Player;

/// What a move leaves, once any stalks that it makes have become loads. Its numbers are values to Left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cut {
    pub subgraph: Subgraph,
    /// What is added to the loads of two vertices.
    pub gains: [(u8, Number); 2],
    /// The value of the stalks that it leaves on the ground.
    pub spare: Number,
    /// The edge that is cut. It is `None` for a move within the load of the first vertex in `gains`.
    edge: Option<u8>,
    /// Cuts of higher rank are tried first.
    pub rank: u16,
}

impl Cut {
    fn of_edge(static_bounds: &StaticBounds, edge: usize) -> Self {
        let StaticBounds { graph, position, component, .. } = *static_bounds;
        let mut subgraph = Subgraph { edges: component.edges ^ 1 << edge, ..component };
        let (mut gains, mut spare) = ([(0, 0); 2], 0);
        for (gain, end) in gains.iter_mut().zip(members(graph.ends[edge] & component.vertices)) {
            // A vertex with one edge left is the tip of a stalk. It is followed down to a fork, or to the ground.
            let (mut tip, mut worth): (Set, _) = (1 << end, 0);
            while tip != 0 {
                let stem = graph.incident[first(tip)] & subgraph.edges;
                if !is_single(stem) {
                    break;
                }
                let sign = graph.owner(stem).sign();
                worth = sign * branch_rule(sign * (worth + position.load(first(tip))));
                subgraph = subgraph.without(Subgraph { edges: stem, vertices: tip });
                tip = graph.ends[first(stem)] & subgraph.vertices;
            }
            if tip == 0 { spare += worth } else { *gain = (first(tip) as u8, worth) }
        }
        Self { subgraph, gains, spare, edge: Some(edge as u8), rank: 0 }
    }

    fn gain_at(&self, vertex: u8) -> Number {
        self.gains.iter().filter(|&&(own, _)| own == vertex).map(|&(_, gain)| gain).sum()
    }

    /// **Cuts in series.** All the cuts along a path between two forks leave the same edges, and differ only in the
    /// loads at its ends. One is dominated if another leaves her at least as much at both. Where one end is the
    /// ground, more there makes up for as much less at the other end: see `table`.
    ///
    /// ```text
    ///     a   b
    /// u-L-o-L-o-R-v     Cutting a leaves 0 at u and -1/2 at v. Cutting b leaves 1 and -1. Neither dominates.
    /// ```
    fn dominates(&self, other: &Self, player: Player) -> bool {
        let lead = player.sign() * (self.spare - other.spare);
        let is_made_up =
            |&(vertex, _): &(u8, _)| player.sign() * (other.gain_at(vertex) - self.gain_at(vertex)) <= lead;
        self.subgraph == other.subgraph && lead >= 0 && self.gains.iter().chain(&other.gains).all(is_made_up)
    }

    /// Guesses how little the move costs her. Moves that are high up, at risk, or in a fine fraction cost least.
    pub fn set_rank(&mut self, static_bounds: &StaticBounds, risk_levels: &[u8; 64]) {
        let StaticBounds { graph, component, .. } = *static_bounds;
        let (vertex, height, halvings) = match (self.edge, self.gains[0]) {
            (Some(edge), _) => (first(graph.ends[usize::from(edge) % 64] & component.vertices), edge.into(), 0),
            (None, (vertex, gain)) => {
                let vertex = usize::from(vertex) % 64;
                (vertex, graph.incident[vertex].ilog2(), ONE.ilog2() - gain.abs().ilog2())
            }
        };
        self.rank = (32 * (u32::from(risk_levels[vertex]) + halvings) + height) as u16;
    }
}

/// Adds the player's moves to the list.
pub(crate) fn list_cuts(static_bounds: &StaticBounds, player: Player, cuts: &mut Vec<Cut>) {
    let (position, start) = (static_bounds.position, cuts.len());
    let mut on_listed_paths = 0;
    'edges: for edge in members(static_bounds.owned(player) & !reversible_ground_edges(static_bounds, player)) {
        if has_later_twin(static_bounds, edge, player) {
            continue;
        }
        let cut = Cut::of_edge(static_bounds, edge);
        let mut next = if on_listed_paths >> edge & 1 == 1 { start } else { cuts.len() };
        on_listed_paths |= !cut.subgraph.edges;
        while let Some(rival) = cuts.get(next) {
            if rival.dominates(&cut, player) {
                continue 'edges;
            } else if cut.dominates(rival, player) {
                cuts.swap_remove(next);
            } else {
                next += 1;
            }
        }
        cuts.push(cut);
    }
    for vertex in members(position.loaded()) {
        let load = position.load(vertex);
        if let Some(option) = left_option(player.sign() * load) {
            let gains = [(vertex as u8, player.sign() * option - load), (0, 0)];
            cuts.push(Cut { subgraph: position.subgraph, gains, spare: 0, edge: None, rank: 0 });
        }
    }
}

/// **Parallel edges.** If several of her edges join the same two places, each cut leaves the same game. She always
/// cuts the last, so that the table meets that game under one key.
fn has_later_twin(static_bounds: &StaticBounds, edge: usize, player: Player) -> bool {
    let StaticBounds { graph, component, ground_edges, .. } = *static_bounds;
    let ends = graph.ends[edge] & component.vertices;
    let at_other_end = if is_single(ends) { ground_edges } else { graph.incident[ends.ilog2() as usize] };
    (graph.incident[first(ends)] & at_other_end & static_bounds.owned(player)) >> edge > 1
}

/// **Reversible ground edges.** Finds each ground edge `a` of hers that meets only one other edge, his edge `b`,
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
