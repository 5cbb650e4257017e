//! Finds up to three comparisons which, joined by `and` and `or`, pick out the losing positions of a sample.
//!
//! In `A or (B and C)`, A must hold only of losing positions. Of the positions that are left, B must fail only for
//! winning ones, and C must settle all the rest. So each comparison in turn settles some positions, and never wrongly.

use super::formula::{Formula, Operator, SAMPLE};
use super::keep_to_budget;
use crate::Study;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, HashMap};
use core::cmp::{Ordering, Reverse};

/// Positions of the sample, one to a bit.
type Set = u128;

/// How many choices are followed up for the first comparison, and for the second.
const BREADTH: [usize; 2] = [48, 8];
/// The most conditions that are handed on to be checked.
const MAX_FOUND: usize = 300;
/// What an `and` or an `or` adds to the cost.
const JOIN_COST: u32 = 4;

#[derive(Clone, Debug)]
struct Comparison {
    formula: Formula,
    /// It holds if the formula stands in this order to the constant, unless it is negated.
    order: Ordering,
    constant: i32,
    is_negated: bool,
    cost: u32,
}

impl Comparison {
    fn negated_if(&self, negates: bool) -> Self {
        Self { is_negated: negates, ..self.clone() }
    }

    fn holds(&self, counts: &[i32; 6]) -> bool {
        (self.formula.value(counts).cmp(&self.constant) == self.order) != self.is_negated
    }

    fn written(&self, names: &[String]) -> String {
        let sign = match (self.order, self.is_negated) {
            (Ordering::Equal, false) => "=",
            (Ordering::Equal, true) => "!=",
            (Ordering::Less, false) => "<",
            (Ordering::Less, true) => ">=",
            (Ordering::Greater, false) => ">",
            (Ordering::Greater, true) => "<=",
        };
        match &self.formula {
            Formula::Apply(Operator::Subtract, sides) if self.constant == 0 => {
                format!("{} {sign} {}", sides[0].written(names), sides[1].written(names))
            }
            Formula::Apply(Operator::Mod, sides) if sides[1] == Formula::Constant(2) => {
                let holds_of_odd = (1.cmp(&self.constant) == self.order) != self.is_negated;
                format!("{} = {}", self.formula.written(names), u8::from(holds_of_odd))
            }
            formula => format!("{} {sign} {}", formula.written(names), self.constant),
        }
    }
}

/// Each comparison is joined to all those after it: by `or` if its flag is set, and otherwise by `and`.
#[derive(Clone, Debug)]
pub(super) struct Condition {
    leading: Vec<(Comparison, bool)>,
    last: Comparison,
}

impl Condition {
    pub fn cost(&self) -> u32 {
        self.last.cost + self.leading.iter().map(|(comparison, _)| comparison.cost + JOIN_COST).sum::<u32>()
    }

    pub fn holds(&self, counts: &[i32; 6]) -> bool {
        let settled = self.leading.iter().find(|(comparison, is_or)| comparison.holds(counts) == *is_or);
        settled.map_or_else(|| self.last.holds(counts), |(_, is_or)| *is_or)
    }

    pub fn written(&self, names: &[String]) -> String {
        let (mut text, mut inner_join) = (self.last.written(names), None);
        for &(ref comparison, is_or) in self.leading.iter().rev() {
            let rest = if inner_join.replace(is_or) == Some(!is_or) { format!("({text})") } else { text };
            text = format!("{} {} {rest}", comparison.written(names), if is_or { "or" } else { "and" });
        }
        text
    }
}

/// The cheapest comparison for each set of positions that any comparison picks out.
pub(super) struct Tests {
    all: Set,
    losing: Set,
    cheapest: HashMap<Set, Comparison>,
}

/// A condition that has been begun.
struct Opening {
    leading: Vec<(Comparison, bool)>,
    unsettled: Set,
}

impl Tests {
    pub fn new(is_losing: impl Iterator<Item = bool>) -> Self {
        let (all, losing) = is_losing.zip(0..).fold((0, 0), |(all, losing), (is_losing, row): (bool, u32)| {
            (all | 1 << row, losing | Set::from(is_losing) << row)
        });
        Self { all, losing, cheapest: HashMap::default() }
    }

    /// Adds the comparisons of a formula with small constants.
    pub fn add(&mut self, formula: &Formula, values: &[i32; SAMPLE]) {
        let constants = match formula {
            // Comparing `a xor 1` with a constant says obscurely what plainer comparisons of `a` can say.
            Formula::Apply(Operator::Xor, sides) if matches!(sides[1], Formula::Constant(_)) => return,
            Formula::Apply(Operator::Mod, sides) if let Formula::Constant(modulus @ ..=64) = sides[1] => {
                modulus as usize
            }
            Formula::Count(_) => 16,
            _ => 4,
        };
        let (mut below, mut equal) = (0, [0 as Set; 64]);
        for (row, &value) in values.iter().enumerate() {
            match usize::try_from(value) {
                Err(_) => below |= 1 << row,
                Ok(value) if value < constants => equal[value] |= 1 << row,
                Ok(_) => {}
            }
        }
        // `a - b = 0` is written `a = b`.
        let is_difference = matches!(formula, Formula::Apply(Operator::Subtract, _));
        for (constant, &equal) in (0..).zip(&equal[..constants]) {
            let cost = formula.cost()
                + if is_difference && constant == 0 { 0 } else { 3 + Formula::Constant(constant).cost() };
            for (order, set) in
                [(Ordering::Equal, equal), (Ordering::Less, below), (Ordering::Greater, !(below | equal))]
            {
                let comparison = || Comparison { formula: formula.clone(), order, constant, is_negated: false, cost };
                let kept = self.cheapest.entry(set & self.all).or_insert_with(comparison);
                if cost < kept.cost {
                    *kept = comparison();
                }
            }
            below |= equal;
        }
    }

    /// Goes through the tests once. Those that settle all that the opening has left make conditions, and
    /// the `breadth` best of those that settle a part of it make longer openings.
    fn extend(
        &self,
        tests: &[(Set, &Comparison)],
        opening: &Opening,
        breadth: usize,
        found: &mut Vec<Condition>,
    ) -> Vec<Opening> {
        let (losing, winning) = (opening.unsettled & self.losing, opening.unsettled & !self.losing);
        let (mut partial, mut endings) = (HashMap::default(), 0);
        for &(set, comparison) in tests {
            for (holds, negates) in [(set, false), (!set, true)] {
                let settled = match (holds & winning == 0, holds & losing == losing) {
                    (false, false) => continue,
                    (true, false) => holds & losing,
                    (false, true) => !holds & winning,
                    (true, true) => {
                        found
                            .push(Condition { leading: opening.leading.clone(), last: comparison.negated_if(negates) });
                        endings += 1;
                        continue;
                    }
                };
                if settled != 0 && breadth > 0 {
                    partial.entry(settled).or_insert((comparison, negates));
                }
            }
            if endings >= 4 {
                break;
            }
        }
        // Half are chosen for how much they settle, and half for being short, as a rare exception usually is.
        let mut partial: Vec<_> = partial.into_iter().collect();
        let share = |settled: Set| {
            64 * settled.count_ones() / if settled & losing == 0 { winning } else { losing }.count_ones()
        };
        partial.sort_by_key(|&(settled, (comparison, _))| {
            (Reverse(share(settled) as i32 - 2 * comparison.cost as i32), settled)
        });
        let rest = partial.len().min(breadth / 2);
        partial[rest..]
            .sort_by_key(|&(settled, (comparison, _))| (comparison.cost, Reverse(settled.count_ones()), settled));
        let longer = partial.into_iter().take(breadth).map(|(settled, (comparison, negates))| Opening {
            leading: opening
                .leading
                .iter()
                .cloned()
                .chain([(comparison.negated_if(negates), settled & losing != 0)])
                .collect(),
            unsettled: opening.unsettled & !settled,
        });
        longer.collect()
    }

    /// Conditions that hold of just the losing positions of the sample, the cheapest first.
    pub async fn conditions(&self, study: &Study) -> Result<Vec<Condition>, Fault> {
        let mut tests: Vec<_> = self.cheapest.iter().map(|(&set, comparison)| (set, comparison)).collect();
        tests.sort_unstable_by_key(|&(set, comparison)| (comparison.cost, set));
        let (mut openings, mut found) = (Vec::from([Opening { leading: Vec::new(), unsettled: self.all }]), Vec::new());
        for breadth in BREADTH.into_iter().chain([0]) {
            for opening in core::mem::take(&mut openings) {
                keep_to_budget(study).await?;
                openings.extend(self.extend(&tests, &opening, breadth, &mut found));
            }
        }
        found.sort_by_key(Condition::cost);
        found.truncate(MAX_FOUND);
        Ok(found)
    }
}
