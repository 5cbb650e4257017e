//! Comparisons of a formula with a small constant, and the positions of the sample that each picks out.

use super::formula::{Formula, Operator, SAMPLE};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::HashMap;
use core::cmp::Ordering;

/// Positions of the sample, one to a bit.
pub(super) type Set = u128;

/// No formula is compared with more constants than this.
const MAX_CONSTANTS: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Comparison {
    formula: Formula,
    /// It holds if the formula stands in this order to the constant, unless it is negated.
    order: Ordering,
    constant: i32,
    is_negated: bool,
    pub cost: u32,
}
impl Comparison {
    pub fn negated_if(&self, negates: bool) -> Self {
        Self { is_negated: negates, ..self.clone() }
    }

    pub fn holds(&self, counts: &[i32; 6]) -> bool {
        (self.formula.value(counts).cmp(&self.constant) == self.order) != self.is_negated
    }

    pub fn written(&self, names: &[String]) -> String {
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
            Formula::Apply(Operator::Mod | Operator::Distance, _) | Formula::Count(_)
                if matches!((self.order, self.constant), (Ordering::Greater, 0) | (Ordering::Less, 1)) =>
            {
                let holds_of_zero = (self.order == Ordering::Less) != self.is_negated;
                format!("{} {} 0", self.formula.written(names), if holds_of_zero { "=" } else { ">" })
            }
            formula => format!("{} {sign} {}", formula.written(names), self.constant),
        }
    }
}

/// A formula is compared with 0, 1, 2 and so on. This says how many of those.
fn constants_to_try(formula: &Formula) -> usize {
    match formula {
        // Comparing `a xor 1` with a constant says obscurely what plainer comparisons of `a` can say.
        Formula::Apply(Operator::Xor, sides) if matches!(sides[1], Formula::Constant(_)) => 0,
        Formula::Apply(Operator::Mod, sides) if let Formula::Constant(modulus @ ..=64) = sides[1] => modulus as usize,
        Formula::Count(_) => 16,
        _ => 4,
    }
}

fn cost_of_comparing(formula: &Formula, constant: i32) -> u32 {
    // `a - b = 0` is written `a = b`, with no constant.
    let is_implied = constant == 0 && matches!(formula, Formula::Apply(Operator::Subtract, _));
    formula.cost() + if is_implied { 0 } else { 3 + Formula::Constant(constant).cost() }
}

/// The cheapest comparison for each set of positions that any comparison picks out.
pub(super) struct Comparisons {
    pub sample: Set,
    pub losing: Set,
    cheapest: HashMap<Set, Comparison>,
}

impl Comparisons {
    pub fn new(is_losing: impl Iterator<Item = bool>) -> Self {
        let mut empty = Self { sample: 0, losing: 0, cheapest: HashMap::default() };
        for (row, is_losing) in is_losing.enumerate() {
            empty.sample |= 1 << row;
            empty.losing |= Set::from(is_losing) << row;
        }
        empty
    }

    /// Adds the comparisons of a formula, which has these values on the sample.
    pub fn add(&mut self, formula: &Formula, values: &[i32; SAMPLE]) {
        let constants = constants_to_try(formula);
        let mut below: Set = 0;
        let mut equal_to: [Set; MAX_CONSTANTS] = [0; MAX_CONSTANTS];
        for (row, &value) in values.iter().enumerate() {
            match usize::try_from(value) {
                Err(_) => below |= 1 << row,
                Ok(value) if value < constants => equal_to[value] |= 1 << row,
                Ok(_) => {}
            }
        }
        for (constant, &equal) in (0..).zip(&equal_to[..constants]) {
            let cost = cost_of_comparing(formula, constant);
            let above = !(below | equal);
            for (order, set) in [(Ordering::Equal, equal), (Ordering::Less, below), (Ordering::Greater, above)] {
                let set = set & self.sample;
                if self.cheapest.get(&set).is_none_or(|kept| cost < kept.cost) {
                    let formula = formula.clone();
                    self.cheapest.insert(set, Comparison { formula, order, constant, is_negated: false, cost });
                }
            }
            below |= equal;
        }
    }

    /// Each with the positions where it holds.
    pub fn cheapest_first(&self) -> Vec<(Set, &Comparison)> {
        let mut all: Vec<_> = self.cheapest.iter().map(|(&set, comparison)| (set, comparison)).collect();
        all.sort_unstable_by_key(|&(set, comparison)| (comparison.cost, set));
        all
    }
}
