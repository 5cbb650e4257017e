//! Finds up to three comparisons which, joined by `and` and `or`, pick out the losing positions of a sample.
//!
//! In `A or (B and C)`, A must hold only of losing positions. Of the positions that are left, B must fail only for
//! winning ones, and C must settle all the rest. So each comparison in turn settles some positions, and never wrongly.

use super::comparison::{Comparison, Comparisons, Set};
use super::keep_to_budget;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_solver::Study;
use coppice_values::{Fault, HashMap};
use core::cmp::Reverse;

/// How many choices are followed up for the first comparison, the second and the third.
const BREADTH: [usize; 3] = [48, 8, 0];
/// The search for ways to end one beginning stops once it has this many.
const ENOUGH_ENDINGS: usize = 4;
/// The most conditions that are handed on to be checked.
const MAX_FOUND: usize = 300;
/// What an `and` or an `or` adds to the cost.
const JOIN_COST: u32 = 4;

/// A comparison, and the word that joins it to all those after it.
#[derive(Clone, Debug)]
struct Clause {
    comparison: Comparison,
    /// If not, the word is `and`.
    is_or: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Condition {
    leading: Vec<Clause>,
    last: Comparison,
}

impl Condition {
    pub fn cost(&self) -> u32 {
        self.last.cost + self.leading.iter().map(|clause| clause.comparison.cost + JOIN_COST).sum::<u32>()
    }

    pub fn holds(&self, counts: &[i32; 6]) -> bool {
        match self.leading.iter().find(|clause| clause.comparison.holds(counts) == clause.is_or) {
            Some(settling) => settling.is_or,
            None => self.last.holds(counts),
        }
    }

    pub fn written(&self, names: &[String]) -> String {
        let mut text = self.last.written(names);
        for (index, clause) in self.leading.iter().enumerate().rev() {
            if self.leading.get(index + 1).is_some_and(|next| next.is_or != clause.is_or) {
                text = format!("({text})");
            }
            let word = if clause.is_or { "or" } else { "and" };
            text = format!("{} {word} {text}", clause.comparison.written(names));
        }
        text
    }
}

/// The first clauses of a condition, and the positions that they have not settled.
struct Beginning {
    leading: Vec<Clause>,
    losing: Set,
    winning: Set,
}

/// A comparison that settles some of the positions that a beginning has left.
struct Advance<'a> {
    settled: Set,
    comparison: &'a Comparison,
    is_negated: bool,
}

impl Beginning {
    /// Adds to `found` the conditions that one more comparison completes. Gives the comparisons that settle only a part.
    fn try_each<'a>(&self, comparisons: &[(Set, &'a Comparison)], found: &mut Vec<Condition>) -> Vec<Advance<'a>> {
        let enough = found.len() + ENOUGH_ENDINGS;
        let mut advances = HashMap::default();
        for &(set, comparison) in comparisons {
            for (holds, is_negated) in [(set, false), (!set, true)] {
                let holds_of_no_winner = holds & self.winning == 0;
                let holds_of_every_loser = holds & self.losing == self.losing;
                let settled = match (holds_of_no_winner, holds_of_every_loser) {
                    (false, false) => continue,
                    (true, false) => holds & self.losing,
                    (false, true) => !holds & self.winning,
                    (true, true) => {
                        found
                            .push(Condition { leading: self.leading.clone(), last: comparison.negated_if(is_negated) });
                        continue;
                    }
                };
                if settled != 0 {
                    advances.entry(settled).or_insert(Advance { settled, comparison, is_negated });
                }
            }
            if found.len() >= enough {
                break;
            }
        }
        advances.into_values().collect()
    }

    /// How much of its side an advance settles, in 64ths, less a charge for its cost.
    fn merit(&self, advance: &Advance) -> i32 {
        let side = if advance.settled & self.losing == 0 { self.winning } else { self.losing };
        let share = 64 * advance.settled.count_ones() / side.count_ones();
        share as i32 - 2 * advance.comparison.cost as i32
    }

    /// Half are chosen for how much they settle, and half for being short, as a rare exception usually is.
    fn best<'a>(&self, mut advances: Vec<Advance<'a>>, breadth: usize) -> Vec<Advance<'a>> {
        if breadth == 0 {
            return Vec::new();
        }
        advances.sort_by_key(|advance| (Reverse(self.merit(advance)), advance.settled));
        let by_merit = advances.len().min(breadth / 2);
        advances[by_merit..]
            .sort_by_key(|advance| (advance.comparison.cost, Reverse(advance.settled.count_ones()), advance.settled));
        advances.truncate(breadth);
        advances
    }

    fn followed_by(&self, Advance { settled, comparison, is_negated }: Advance) -> Self {
        let mut leading = self.leading.clone();
        leading.push(Clause { comparison: comparison.negated_if(is_negated), is_or: settled & self.losing != 0 });
        Self { leading, losing: self.losing & !settled, winning: self.winning & !settled }
    }
}

/// Conditions that hold of just the losing positions of the sample, the cheapest first.
pub(super) async fn conditions(comparisons: &Comparisons, study: &Study) -> Result<Vec<Condition>, Fault> {
    let in_order = comparisons.cheapest_first();
    let losing = comparisons.losing;
    let mut beginnings = vec![Beginning { leading: Vec::new(), losing, winning: comparisons.sample & !losing }];
    let mut found = Vec::new();
    for breadth in BREADTH {
        for beginning in core::mem::take(&mut beginnings) {
            keep_to_budget(study).await?;
            let advances = beginning.try_each(&in_order, &mut found);
            for advance in beginning.best(advances, breadth) {
                beginnings.push(beginning.followed_by(advance));
            }
        }
    }
    found.sort_by_key(Condition::cost);
    found.truncate(MAX_FOUND);
    Ok(found)
}
