//! Bounds on a position's value, narrowed only until they decide who wins.
//!
//! A position gets strictly better for a player when any of its blocks does. So folding it with each unsolved
//! block at her lower bound gives her lower bound for the whole position.

use super::block::Block;
use super::estimate;
use super::fold::Fold;
use super::plan::Plan;
use super::step::Step;
use super::tables::Tables;
use crate::cycles::{Problem, Solver};
use crate::{GROUND, Hackenbush};
use alloc::vec::Vec;
use coppice_solver::{Bound, Game, Study};
use coppice_values::Player;

/// With more unsolved blocks than this, the bounds come from counting edges instead.
const MAX_UNSOLVED: usize = 8;

/// A lower and an upper bound, narrowed until they decide the winner or the time runs out.
pub(super) async fn narrow_until_decided(position: &Hackenbush, study: &Study) -> [Bound; 2] {
    let two_colour = position.without_neutral_edges();
    let is_number = two_colour.edges().count() == position.edges().count();
    let searched = if position.check_playable().is_ok() {
        BoundSearch { plan: Plan::of_position(&two_colour, study), unsolved: Vec::new() }.decide(study).await
    } else {
        None
    };
    let arena = &mut study.arena();
    Player::BOTH.map(|player| {
        let counted = || arena.number((player.sign() * estimate::counting_bound(&two_colour, player)).into());
        let bound = searched.map_or_else(counted, |bounds| player.of(bounds).value);
        let strict = searched.is_some_and(|bounds| player.of(bounds).strict);
        let bound = Bound { value: bound, strict };
        if is_number { bound } else { bound.allowing_infinitesimal(player, arena) }
    })
}

/// A block that is not yet solved.
struct UnsolvedBlock {
    block: Block,
    problem: Problem,
    on_ground: bool,
    /// For each player, whether the last fold for her bound needed this block.
    needed_by: [bool; 2],
}

/// A two-colour graph, and its unsolved blocks.
struct BoundSearch {
    plan: Plan,
    unsolved: Vec<UnsolvedBlock>,
}

impl BoundSearch {
    async fn decide(mut self, study: &Study) -> Option<[Bound; 2]> {
        loop {
            let bounds = [self.bound(Player::Left, study).await?, self.bound(Player::Right, study).await?];
            // If only one fold needed a block, one of its loads was a bound and not a true value, so it is
            // dropped.
            self.unsolved.retain_mut(|unsolved| core::mem::take(&mut unsolved.needed_by) == [true; 2]);
            let is_alone = self.unsolved.len() == 1;
            let next = self.unsolved.iter_mut().min_by_key(|unsolved| unsolved.problem.size());
            let Some(unsolved) = next.filter(|_| Bound::outcome(bounds, &study.arena()).is_none()) else {
                return Some(bounds);
            };
            // If the rest of the position is a known number x, the winner depends only on how the block compares
            // with −x.
            let aim = (is_alone && unsolved.on_ground)
                .then(|| &unsolved.problem.assured(Player::Left).0 - study.arena().stop(bounds[0].value, Player::Left));
            let narrowed = study
                .persist(|known, meter| Tables::of(known).cycles.narrow(&mut unsolved.problem, aim.as_ref(), meter));
            if narrowed.await.is_err() {
                return Some(bounds);
            }
        }
    }

    async fn bound(&mut self, player: Player, study: &Study) -> Option<Bound> {
        let (mut fold, mut strict) = (Fold::new(self.plan.clone(), &[]), false);
        let unsolved = &mut self.unsolved;
        let found = study.persist(|known, meter| {
            let tables = &mut Tables::of(known);
            loop {
                let (block, names) = match fold.advance(tables, meter)? {
                    Step::Done(value) => return Ok(Some(Bound { value, strict })),
                    Step::Needs(need) => (need.block, need.names),
                };
                let index = unsolved.iter().position(|unsolved| unsolved.block == block).unwrap_or(unsolved.len());
                if index == unsolved.len() {
                    let Some(problem) = block.two_colour_problem(&names, tables).filter(|_| index < MAX_UNSOLVED)
                    else {
                        return Ok(None);
                    };
                    unsolved.push(UnsolvedBlock {
                        block,
                        problem,
                        on_ground: names[0] == GROUND,
                        needed_by: [false; 2],
                    });
                }
                let UnsolvedBlock { problem, needed_by, .. } = &mut unsolved[index];
                if problem.size() <= Solver::SMALL || problem.value().is_some() {
                    let value = tables.cycles.solve(problem, meter)?;
                    let value = tables.arena.number(value);
                    unsolved.swap_remove(index).block.remember(value, tables);
                } else {
                    let (number, is_strict) = problem.assured(player);
                    (needed_by[player as usize], strict) = (true, strict || is_strict);
                    fold.assume(tables.arena.number(number));
                }
            }
        });
        found.await.ok()?
    }
}
