//! Numbers that a value lies between, narrowed only until they say who wins.
//!
//! A position gets strictly better for a player as any of its blocks does. So folding it with each
//! unsolved block at the least that it may be worth to her gives the least that the whole may be.

use super::block::Block;
use super::estimate;
use super::fold::{Fold, Folded};
use super::plan::Plan;
use super::tables::Tables;
use crate::hackenbush::{Colour, Drawing, GROUND, Hackenbush};
use crate::{Bound, Rules, Study};
use alloc::vec::Vec;
use coppice_cycles::{Problem, Solver};
use coppice_values::{Arena, Dyadic, Outcome, Player};

/// With more unsolved blocks than this, only the plain count is used.
const MAX_OPEN: usize = 8;

/// A bound from below and one from above, once they decide the game or the time is spent.
pub(super) async fn deciding(position: &Hackenbush, study: &Study) -> [Bound; 2] {
    // The value is within an infinitesimal of what is left when every neutral edge is cut: see `fold`.
    let coloured: Vec<_> =
        position.edges().map(|(_, edge)| edge).filter(|edge| edge.colour != Colour::Neutral).collect();
    let is_number = coloured.len() == position.edges().count();
    let firm = Hackenbush::from(Drawing::from(coloured));
    let surveyed = if position.check_playable().is_ok() {
        let plan = Plan::of(firm.edges().map(|(_, edge)| edge).collect(), &mut Tables::of(&mut study.knowledge()));
        Survey { plan, open: Vec::new() }.decide(study).await
    } else {
        None
    };
    let arena = &mut study.arena();
    Player::BOTH.map(|player| {
        let counted = || arena.number((player.sign() * estimate::assured_lead(&firm, player)).into());
        let bound = surveyed.map_or_else(counted, |bounds| player.of(bounds).value);
        let strict = surveyed.is_some_and(|bounds| player.of(bounds).strict);
        if is_number || strict {
            return Bound { value: bound, strict };
        }
        let number = arena.stop(bound, player);
        let eased = number - &Dyadic::new(player.sign(), number.exponent() + 6);
        Bound { value: arena.number(eased), strict: true }
    })
}

/// Who wins, if the bounds say.
pub(super) fn outcome(bounds: [Bound; 2], arena: &Arena) -> Option<Outcome> {
    let wins = |&player: &Player| {
        let Bound { value, strict } = player.of(bounds);
        arena.stop(value, player).favours().map_or(strict, |favoured| favoured == player)
    };
    let is_zero = bounds.iter().all(|bound| arena.stop(bound.value, Player::Left).is_zero());
    Player::BOTH.into_iter().find(wins).map(Outcome::win_for).or(is_zero.then_some(Outcome::Second))
}

/// A block that is not yet solved.
struct Open {
    block: Block,
    problem: Problem,
    on_ground: bool,
    /// For each bound, whether its last fold came to this block.
    met: [bool; 2],
}

/// A two-colour graph, and its unsolved blocks.
struct Survey {
    plan: Plan,
    open: Vec<Open>,
}

impl Survey {
    async fn decide(mut self, study: &Study) -> Option<[Bound; 2]> {
        loop {
            let bounds = [self.bound(Player::Left, study).await?, self.bound(Player::Right, study).await?];
            // A block that only one fold came to carries a bound as its load, not a value.
            self.open.retain_mut(|open| core::mem::take(&mut open.met) == [true; 2]);
            let is_alone = self.open.len() == 1;
            let next = self.open.iter_mut().min_by_key(|open| open.problem.size());
            let Some(open) = next.filter(|_| outcome(bounds, &study.arena()).is_none()) else { return Some(bounds) };
            // Beside a known number, all that matters is how the block compares with its negative.
            let aim = (is_alone && open.on_ground)
                .then(|| &open.problem.assured(Player::Left).0 - study.arena().stop(bounds[0].value, Player::Left));
            let narrowed =
                study.persist(|known, meter| Tables::of(known).cycles.narrow(&mut open.problem, aim.as_ref(), meter));
            if narrowed.await.is_err() {
                return Some(bounds);
            }
        }
    }

    async fn bound(&mut self, player: Player, study: &Study) -> Option<Bound> {
        let (mut fold, mut strict) = (Fold::new(self.plan.clone(), &[]), false);
        let open = &mut self.open;
        let found = study.persist(|known, meter| {
            let tables = &mut Tables::of(known);
            loop {
                let (block, names) = match fold.advance(tables, meter)? {
                    Folded::Value(value) => return Ok(Some(Bound { value, strict })),
                    Folded::Needs(block, names) => (block, names),
                };
                let index = open.iter().position(|open| open.block == block).unwrap_or(open.len());
                if index == open.len() {
                    let Some(problem) = block.pose(&names, tables).filter(|_| index < MAX_OPEN) else {
                        return Ok(None);
                    };
                    open.push(Open { block, problem, on_ground: names[0] == GROUND, met: [false; 2] });
                }
                let Open { problem, met, .. } = &mut open[index];
                if problem.size() <= Solver::SMALL || problem.value().is_some() {
                    let value = tables.cycles.solve(problem, meter)?;
                    let value = tables.arena.number(value);
                    open.swap_remove(index).block.remember(value, tables);
                } else {
                    let (number, is_beyond) = problem.assured(player);
                    (met[player as usize], strict) = (true, strict || is_beyond);
                    fold.assume(tables.arena.number(number));
                }
            }
        });
        found.await.ok()?
    }
}
