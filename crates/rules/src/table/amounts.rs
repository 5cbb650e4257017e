//! Moves that take the same amounts from every heap, as in `move to n - k * k for k in 1..n`.
//!
//! The amounts are worked out once, so each move of each heap costs only a look at the array.

use crate::expression::{Operation, Span, Term};
use crate::rulebook::{Values, Variables};
use crate::{Loop, Rule, Rulebook};
use alloc::vec::Vec;

/// The most values of the `for` that are tried for one heap. A longer range is left to the general way.
const MAX_TRIED: usize = 1 << 12;

pub(super) struct Amounts {
    amount: Term,
    /// The first value of the `for` that has not been tried.
    next: i128,
    /// The values that give a move, and the amount that each takes. Both increase.
    values: Vec<i128>,
    amounts: Vec<usize>,
}

impl Amounts {
    pub fn of(book: &Rulebook, rule: &Rule) -> Option<Self> {
        let ([Term::Apply(Operation::Subtract, _, sides)], [Loop::Range(first, _)]) =
            (&rule.targets[..], &rule.loops[..])
        else {
            return None;
        };
        let is_alike_everywhere =
            sides[0] == Term::Variable(0) && !rule.condition.iter().chain([&sides[1]]).any(|term| term.uses(0));
        let is_unbounded = rule.is_plain() && book.keeps.is_empty() && book.requirements.is_empty();
        let amounts = Self { amount: sides[1].clone(), next: first.fixed()?, values: Vec::new(), amounts: Vec::new() };
        (is_alike_everywhere && is_unbounded).then_some(amounts)
    }

    /// The amounts that the rule takes from the heap, which is the first of the variables. It is `None` where anything is
    /// out of the ordinary.
    pub fn taken_from(&mut self, variables: &Variables, book: &Rulebook, rule: &Rule) -> Option<&[usize]> {
        let Ok(Values::Range(range)) = rule.values(0, variables) else { return None };
        let (heap, last) = (usize::try_from(variables[0]).ok()?, *range.end());
        let mut tried = 0;
        while self.next <= last {
            let is_past_heap = self.amounts.last().is_some_and(|&largest| largest > heap);
            if is_past_heap && book.is_fruitless(rule, variables, Span { least: self.next, most: last }, None) {
                break;
            }
            tried = Some(tried + 1).filter(|&tried| tried <= MAX_TRIED)?;
            let value_of = |term: &Term| term.value(&[0, self.next]).ok();
            if rule.condition.as_ref().map_or(Some(1), value_of)? != 0 {
                let amount = usize::try_from(value_of(&self.amount)?).ok();
                self.amounts.push(amount.filter(|amount| amount > self.amounts.last().unwrap_or(&0))?);
                self.values.push(self.next);
            }
            self.next = self.next.checked_add(1)?;
        }
        let in_range = &self.amounts[..self.values.partition_point(|&value| value <= last)];
        Some(&in_range[..in_range.partition_point(|&amount| amount <= heap)])
    }
}
