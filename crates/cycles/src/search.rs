//! The search tests whether a component is worth more than a target, which one good cut can prove. It finds
//! exact values by repeating that test down the tree of numbers, like a binary search.
//!
//! Every test returns a bound. If the value exceeds the target, then `target < bound ≤ value`. Otherwise `value
//! ≤ bound ≤ target`. Values are from the point of view of the player passed in, so the same code serves both
//! players.
//!
//! A pause unwinds the search, and the table lets the next attempt return quickly to the same place. Each call
//! has fewer edges than its caller or an earlier-born target, so the stack stays shallow.

use crate::bit_graph::{BitGraph, Subgraph, first, is_single};
use crate::cuts::{Cut, SpanningTree};
use crate::number::{INFINITY, Number, ONE, branch_rule, inverse_branch_rule, resolution, right_option, simplest};
use crate::static_bounds::StaticBounds;
use crate::table::{LowerBounds, Table};
use alloc::vec::Vec;
use coppice_values::{Halt, Meter, Player};

pub(crate) struct Search<'a> {
    graph: &'a BitGraph,
    table: &'a mut Table,
    meter: &'a mut Meter,
    /// A stack of the cuts still to be tried, shared by all the calls in progress.
    cuts: Vec<Cut>,
    tree: SpanningTree,
    /// How many times a component's cuts have been listed.
    pub effort: u64,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a BitGraph, table: &'a mut Table, meter: &'a mut Meter) -> Self {
        Self { graph, table, meter, cuts: Vec::new(), tree: SpanningTree::new(), effort: 0 }
    }

    /// Narrows a component's bounds by comparing its value with `aim`, which lies between them.
    pub fn narrow(&mut self, component: Subgraph, bounds: &mut LowerBounds, aim: Number) -> Result<(), Halt> {
        let tests_left = aim < bounds.high(Player::Left) && (aim >= 0 || aim == bounds.low(Player::Left));
        let (player, target) = if tests_left { (Player::Left, aim) } else { (Player::Right, -aim) };
        let bound = self.test(component, player, target)?;
        if bound > target {
            bounds.raise(player, bound)
        } else {
            bounds.raise(player.opponent(), -bound)
        }
        Ok(())
    }

    fn value(&mut self, component: Subgraph, player: Player) -> Result<Number, Halt> {
        if Player::BOTH.iter().any(|&owner| component.edges & self.graph.owned(owner) == 0) {
            return Ok(self.graph.edge_surplus(component.edges, player));
        }
        let mut bounds = self.table.get(component).unwrap_or(LowerBounds::UNKNOWN);
        if !bounds.is_exact() && is_single(self.graph.ground_edges(component)) {
            let (owner, top) = self.split_ground_edge(component);
            let worth = branch_rule(self.sum(top, owner)?);
            bounds = LowerBounds([owner.sign() * worth, -owner.sign() * worth]);
            self.table.put(component, bounds);
        }
        while !bounds.is_exact() {
            let aim = simplest(bounds.low(Player::Left), bounds.high(Player::Left));
            self.narrow(component, &mut bounds, aim)?;
        }
        Ok(bounds.low(player))
    }

    fn sum(&mut self, subgraph: Subgraph, player: Player) -> Result<Number, Halt> {
        self.graph.components(subgraph).try_fold(0, |sum, component| Ok(sum + self.value(component, player)?))
    }

    /// **Components add.** Every component but the largest is valued exactly and subtracted from the target, so
    /// the largest needs only a test.
    ///
    /// ```text
    /// [ A ]   [ B ]
    ///   |       |       A + B > t  exactly when  A > t - B
    /// =============
    /// ```
    fn test_sum(&mut self, subgraph: Subgraph, player: Player, target: Number) -> Result<Number, Halt> {
        let Some(largest) = self.graph.components(subgraph).max_by_key(|component| component.size()) else {
            return Ok(0);
        };
        let rest = self.sum(subgraph.without(largest), player)?;
        Ok(rest + self.test(largest, player, target - rest)?)
    }

    fn test(&mut self, component: Subgraph, player: Player, target: Number) -> Result<Number, Halt> {
        if component.vertices == 0 {
            return Ok(self.graph.edge_surplus(component.edges, player));
        }
        let known = self.table.get(component);
        if let Some(bound) = known.and_then(|bounds| bounds.deciding_bound(player, target)) {
            return Ok(bound);
        }
        let static_bounds = StaticBounds::new(self.graph, component);
        let mut bounds = known.unwrap_or_else(|| static_bounds.lower_bounds());
        if let Some(bound) = bounds.deciding_bound(player, target) {
            self.table.put(component, bounds);
            return Ok(bound);
        }
        // **Resolution.** The value of n edges is a multiple of 2^(1−n). So the target can be rounded down to
        // such a multiple without changing the answer, and a lower bound can be rounded up to one.
        //
        // ```text
        // --+-------+-------+--    Three edges: the value is at a +,
        //  1/4  ^  1/2     3/4     so "more than 3/8" means "at least 1/2".
        //      3/8
        // ```
        let resolution = resolution(component.size());
        let target = target & -resolution;
        let bound = if is_single(static_bounds.ground_edges) {
            self.test_by_branch_rule(component, player, target)?
        } else {
            let mark = self.cuts.len();
            let bound = self.test_by_cuts(&static_bounds, player, target)?;
            self.cuts.truncate(mark);
            bound
        };
        let (winner, lower_bound) = if bound > target { (player, bound) } else { (player.opponent(), -bound) };
        bounds.raise(winner, (lower_bound + resolution - 1) & -resolution);
        self.table.put(component, bounds);
        self.meter.progress(2)?;
        Ok(if bound > target { bounds.low(player) } else { bounds.high(player) })
    }

    /// For a component with one ground edge, returns that edge's owner and the branch that stands on it.
    fn split_ground_edge(&self, component: Subgraph) -> (Player, Subgraph) {
        let ground_edge = self.graph.ground_edges(component);
        (
            self.graph.owner(ground_edge),
            component.without(Subgraph { edges: ground_edge, vertices: self.graph.ends[first(ground_edge)] }),
        )
    }

    /// **The branch rule.** With one ground edge, the value is an increasing function f of the value of the
    /// branch on it. So the test becomes a test of the branch alone.
    ///
    /// ```text
    /// [ B ]
    ///   L      f(B) > t  exactly when  B > f⁻¹(t)
    /// =====
    /// ```
    ///
    /// The inverse exists only for targets that favour the edge's owner. The static bounds have already settled
    /// all other targets.
    fn test_by_branch_rule(&mut self, component: Subgraph, player: Player, target: Number) -> Result<Number, Halt> {
        let (owner, top) = self.split_ground_edge(component);
        let sign = owner.sign() * player.sign();
        let top_target = sign * inverse_branch_rule(sign * target);
        let top_bound = self.test_sum(top, player, top_target)?;
        let bound = sign * branch_rule(sign * top_bound);
        Ok(if top_bound > top_target { bound.max(target + 1) } else { bound })
    }

    /// Tests by the definition of order. The value exceeds the target exactly when one of her cuts leaves at
    /// least the target, or the value is at least the target's Right option.
    fn test_by_cuts(&mut self, static_bounds: &StaticBounds, player: Player, target: Number) -> Result<Number, Halt> {
        self.effort += 1;
        let (start, opponent) = (self.cuts.len(), player.opponent());
        let hanging = self.tree.list_cuts(static_bounds, player, &mut self.cuts);

        // **One extra move.** If she has an exposed edge that no single cut can bring down, she can cut it
        // whatever he does first. So she has one more move than counting gives her.
        //
        // ```text
        // o-L-o
        // R   R    Counting gives -2. Her edge survives either of his
        // =====    cuts, so the value is at least -1.
        // ```
        let with_extra_move = |player| {
            if static_bounds.exposed(player) & !hanging == 0 {
                -INFINITY
            } else {
                static_bounds.counting_bound(player) + ONE
            }
        };
        if let Some(bound) = LowerBounds(Player::BOTH.map(with_extra_move)).deciding_bound(player, target) {
            return Ok(bound);
        }

        // `best` is an upper bound on what the cuts examined so far leave. If every ground edge is hers, the
        // reversible cuts that were left out are replaced by a move to 0.
        let mut best = if static_bounds.ground_edges & static_bounds.owned(opponent) == 0 { 0 } else { -INFINITY };
        // Look up every cut in the table before searching any, since one of them may settle the test.
        let mut next = start;
        while let Some(&Cut { larger, smaller, .. }) = self.cuts.get(next) {
            let smaller_bounds =
                || if smaller.edges == 0 { Some(LowerBounds::default()) } else { self.table.get(smaller) };
            match self.table.get(larger).and_then(|bounds| Some((bounds, smaller_bounds()?))) {
                Some((a, b)) if a.low(player) + b.low(player) >= target => {
                    return Ok(a.low(player) + b.low(player) + 1);
                }
                Some((a, b)) if a.high(player) + b.high(player) < target => {
                    best = best.max(a.high(player) + b.high(player));
                    self.cuts.swap_remove(next);
                }
                _ => next += 1,
            }
        }

        if self.cuts.len() > start {
            if let Some(bound) = self.test_fused(static_bounds, player, target)? {
                return Ok(bound);
            }
            let risk_levels = static_bounds.risk_levels(player);
            for cut in &mut self.cuts[start..] {
                cut.rank = 32 * u16::from(risk_levels[usize::from(cut.edge) % 64]) + u16::from(cut.edge);
            }
        }
        while let Some(next) = (start..self.cuts.len()).max_by_key(|&i| self.cuts[i].rank) {
            let Cut { larger, smaller, .. } = self.cuts.swap_remove(next);
            let smaller_value = self.value(smaller, player)?;
            let remainder = smaller_value - self.test(larger, opponent, smaller_value - target)?;
            if remainder >= target {
                return Ok(remainder + 1);
            }
            best = best.max(remainder);
        }

        // **Simplicity.** No cut reaches the target, so only the target's Right option is left to test. By the
        // definition of order, the value is at most any number x that is above all her options and whose own
        // Right option is above the value. The simplest number in this gap is such an x.
        //
        // ```text
        // -----+-------------+-------------+-----
        //     best         target       ceiling
        //      (<------ x is in here ----->)
        // ```
        let Some(ceiling) = right_option(target) else { return Ok(simplest(best + 1, INFINITY)) };
        let bound = -self.test(static_bounds.component, opponent, -ceiling)?;
        Ok(if bound >= ceiling { bound } else { bound.min(simplest(best + 1, ceiling - 1)) })
    }

    /// **Fusing.** She does at least as well as in the smaller game where her safe edges are spare moves and
    /// their ends are on the ground.
    ///
    /// ```text
    /// o-R-o                   o
    /// L   R    >=    1  +   R( )R
    /// =====                 =====
    /// ```
    ///
    /// To see this, she plays one game against the negative of the other and copies his moves. When he uses up a
    /// spare move, she cuts a safe edge that no other safe edge depends on. That may take one vertex off the
    /// ground, but only his edges remain at it, and whatever stands on those alone favours him.
    ///
    /// The smaller game is tried for whichever player appears to be ahead of the target.
    fn test_fused(
        &mut self,
        static_bounds: &StaticBounds,
        player: Player,
        target: Number,
    ) -> Result<Option<Number>, Halt> {
        let is_ahead = static_bounds.guess(player) > target;
        let safe = static_bounds.safe(if is_ahead { player } else { player.opponent() });
        if safe.edges == 0 {
            return Ok(None);
        }
        let spare = self.graph.edge_surplus(safe.edges, player);
        let bound = spare + self.test_sum(static_bounds.component.without(safe), player, target - spare)?;
        Ok(((bound > target) == is_ahead).then_some(bound))
    }
}
