//! The search tests whether a component is worth more than a target, which one good cut can prove. It finds
//! exact values by repeating that test down the tree of numbers, like a binary search.
//!
//! Every test returns a bound. If the value exceeds the target, then `target < bound ≤ value`. Otherwise `value
//! ≤ bound ≤ target`. Values are from the point of view of the player passed in, so the same code serves both
//! players.
//!
//! A pause unwinds the search, and the table lets the next attempt return quickly to the same place. Each call
//! has fewer edges or vertices than its caller, or an earlier-born target, so the stack stays shallow.

use crate::cycles::bit_graph::{BitGraph, Set, Subgraph, first, is_single};
use crate::cycles::cuts::Cut;
use crate::cycles::lower_bounds::LowerBounds;
use crate::cycles::number::{INFINITY, Number, branch_rule, inverse_branch_rule, resolution, simplest};
use crate::cycles::position::Position;
use crate::cycles::static_bounds::StaticBounds;
use crate::cycles::structure::{Structure, structure};
use crate::cycles::table::Table;
use alloc::vec::Vec;
use coppice_values::{Halt, Meter, Player};

mod by_cuts;
mod handicaps;

/// A branch with at most this many edges is valued exactly, since that costs less than a second test of the rest.
const SMALL_BRANCH: u32 = 6;

pub(crate) struct Search<'a> {
    graph: &'a BitGraph,
    table: &'a mut Table,
    meter: &'a mut Meter,
    /// A stack of the cuts still to be tried, shared by all the calls in progress.
    cuts: Vec<Cut>,
    /// The player who is expected to win the test in progress. It decides only what is tried first.
    favourite: Player,
    /// How many times a block's cuts have been listed.
    pub effort: u64,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a BitGraph, table: &'a mut Table, meter: &'a mut Meter) -> Self {
        Self { graph, table, meter, cuts: Vec::new(), favourite: Player::Left, effort: 0 }
    }

    /// Narrows a position's bounds by comparing its value with `aim`, which lies between them.
    pub fn narrow(&mut self, position: &Position, bounds: &mut LowerBounds, aim: Number) -> Result<(), Halt> {
        let tests_left = aim < bounds.high(Player::Left) && (aim >= 0 || aim == bounds.low(Player::Left));
        let (player, target) = if tests_left { (Player::Left, aim) } else { (Player::Right, -aim) };
        let outer_favourite = core::mem::replace(&mut self.favourite, player);
        let bound = self.test(position, player, target)?;
        self.favourite = outer_favourite;
        if bound > target {
            bounds.raise(player, bound)
        } else {
            bounds.raise(player.opponent(), -bound)
        }
        Ok(())
    }

    /// The value to Left.
    fn value(&mut self, component: &Position) -> Result<Number, Halt> {
        if component.subgraph.vertices == 0 {
            return Ok(self.graph.edge_surplus(component.subgraph.edges, Player::Left));
        }
        let known = self.table.bounds(component);
        if known.is_exact() {
            return Ok(known.low(Player::Left));
        }
        let mut bounds = known.and(LowerBounds::of_size(component.size()));
        let ground_edges = self.graph.ground_edges(component.subgraph);
        if is_single(ground_edges) {
            let (owner, load, top) = self.split_stem(component, ground_edges);
            let worth = owner.sign() * branch_rule(owner.sign() * (load + self.sum(component, top)?));
            bounds = LowerBounds([worth, -worth]);
        }
        while !bounds.is_exact() {
            let aim = simplest(bounds.low(Player::Left), bounds.high(Player::Left));
            self.narrow(component, &mut bounds, aim)?;
        }
        for player in Player::BOTH {
            self.table.add(component, player, bounds.low(player));
        }
        Ok(bounds.low(Player::Left))
    }

    /// The value to Left of some edges, with the position's loads.
    fn sum(&mut self, position: &Position, part: Subgraph) -> Result<Number, Halt> {
        self.graph.components(part).try_fold(0, |sum, component| Ok(sum + self.value(&position.on(component))?))
    }

    /// **Components add.** Every component but the largest is valued exactly and subtracted from the target, so
    /// the largest needs only a test.
    ///
    /// ```text
    /// [ A ]   [ B ]
    ///   |       |       A + B > t  exactly when  A > t - B
    /// =============
    /// ```
    fn test_sum(
        &mut self,
        position: &Position,
        part: Subgraph,
        player: Player,
        target: Number,
    ) -> Result<Number, Halt> {
        let Some(largest) = self.graph.components(part).max_by_key(|component| component.size()) else {
            return Ok(0);
        };
        let rest = player.sign() * self.sum(position, part.without(largest))?;
        Ok(rest + self.test(&position.on(largest), player, target - rest)?)
    }

    /// Tests the position with these vertices, and their loads, put on the ground.
    fn test_grounded(
        &mut self,
        position: &Position,
        vertices: Set,
        player: Player,
        target: Number,
    ) -> Result<Number, Halt> {
        let spare = player.sign() * position.total_load(vertices);
        let rest = position.subgraph.without(Subgraph { edges: 0, vertices });
        Ok(spare + self.test_sum(position, rest, player, target - spare)?)
    }

    fn test(&mut self, position: &Position, player: Player, target: Number) -> Result<Number, Halt> {
        if position.subgraph.vertices == 0 {
            return Ok(self.graph.edge_surplus(position.subgraph.edges, player));
        }
        if let Some(bound) = self.table.deciding_bound(position, player, target) {
            return Ok(bound);
        }
        let size = position.size();
        if let Some(bound) = LowerBounds::of_size(size).deciding_bound(player, target) {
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
        let resolution = resolution(size);
        let target = target & -resolution;
        let ground_edges = self.graph.ground_edges(position.subgraph);
        let bound = match structure(self.graph, position, ground_edges) {
            Structure::Firm(vertices) => self.test_grounded(position, vertices, player, target)?,
            Structure::Sum => self.test_sum(position, position.subgraph, player, target)?,
            Structure::Stem => self.test_by_branch_rule(position, ground_edges, player, target)?,
            Structure::Branched(vertex, branch) => self.test_with_branch(position, vertex, branch, player, target)?,
            Structure::Block => {
                let static_bounds = StaticBounds::new(self.graph, position, ground_edges);
                let bounds = Player::BOTH.map(|owner| {
                    static_bounds.lower_bound(owner, resolution).max(static_bounds.with_extra_move(owner))
                });
                // These bounds cost less to find again than to store.
                if let Some(bound) = LowerBounds(bounds).deciding_bound(player, target) {
                    return Ok(bound);
                }
                self.test_block(&static_bounds, player, target)?
            }
        };
        let (winner, sign) = if bound > target { (player, 1) } else { (player.opponent(), -1) };
        let lower_bound = (sign * bound + resolution - 1) & -resolution;
        self.table.add(position, winner, lower_bound);
        self.meter.progress(4)?;
        Ok(sign * lower_bound)
    }

    /// For a component with one ground edge, returns that edge's owner, and the load and the edges that stand on it.
    fn split_stem(&self, component: &Position, ground_edge: Set) -> (Player, Number, Subgraph) {
        let top = self.graph.ends[first(ground_edge)] & component.subgraph.vertices;
        let above = component.subgraph.without(Subgraph { edges: ground_edge, vertices: top });
        (self.graph.owner(ground_edge), component.total_load(top), above)
    }

    /// **The branch rule.** With one ground edge, the value is an increasing function f of the value of the
    /// branch on it. So the test becomes a test of the branch alone.
    ///
    /// ```text
    /// [ B ]
    ///   L      f(B) > t  exactly when  B > f⁻¹(t)
    /// =====
    /// ```
    fn test_by_branch_rule(
        &mut self,
        component: &Position,
        ground_edge: Set,
        player: Player,
        target: Number,
    ) -> Result<Number, Halt> {
        let (owner, load, top) = self.split_stem(component, ground_edge);
        let (sign, load) = (owner.sign() * player.sign(), player.sign() * load);
        // The edge's owner wins, which settles every target for which there is no inverse.
        if sign * target <= 0 {
            return Ok(sign);
        }
        let top_target = sign * inverse_branch_rule(sign * target);
        let top_bound = load + self.test_sum(component, top, player, top_target - load)?;
        let bound = sign * branch_rule(sign * top_bound);
        Ok(if top_bound > top_target { bound.max(target + 1) } else { bound })
    }

    /// **A bound on a branch is enough.** The branch is replaced by a guess at its value. If the test succeeds with
    /// the guess, and the branch is worth at least the guess, it succeeds with the branch; and the other way round.
    /// Otherwise the guess is improved, by one step down the tree of numbers.
    fn test_with_branch(
        &mut self,
        position: &Position,
        vertex: usize,
        branch: Subgraph,
        player: Player,
        target: Number,
    ) -> Result<Number, Halt> {
        let (mut rest, branch) = (position.on(position.subgraph.without(branch)), position.on(branch));
        if branch.subgraph.size() <= SMALL_BRANCH {
            rest.set_load(vertex, position.load(vertex) + self.value(&branch)?);
            return self.test(&rest, player, target);
        }
        let (mut low, mut high) = (-INFINITY, INFINITY);
        loop {
            let guess = simplest(low, high);
            rest.set_load(vertex, position.load(vertex) + player.sign() * guess);
            let bound = self.test(&rest, player, target)?;
            let is_settled = if bound > target {
                high = -self.test(&branch, player.opponent(), -guess)?;
                high >= guess
            } else {
                low = self.test(&branch, player, guess)?;
                low <= guess
            };
            if is_settled {
                return Ok(bound);
            }
        }
    }
}
