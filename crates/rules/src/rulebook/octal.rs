//! Recognises subtraction games and octal games, whose periods can be proved.

use super::rule::Loop;
use super::{Rule, Rulebook};
use crate::expression::{Operation, Term};
use alloc::vec::Vec;

/// How far back the Grundy value of a heap looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    /// A move takes a fixed amount, whatever that leaves.
    Subtraction,
    /// Some move depends on whether it empties the heap.
    Octal,
    /// Some move may split the heap.
    Splitting,
}

/// `[a, b, c]` stands for a × n + b × k + c, where n is the heap and k the variable of the first `for`.
type Linear = [i128; 3];

fn linear(term: &Term) -> Option<Linear> {
    match term {
        Term::Variable(0) => Some([1, 0, 0]),
        Term::Variable(1) => Some([0, 1, 0]),
        Term::Apply(operation @ (Operation::Add | Operation::Subtract), _, operands) => {
            let (first, second) = (linear(&operands[0])?, linear(&operands[1])?);
            let [a, b, c] = [0, 1, 2].map(|index| operation.apply(first[index], second[index]).ok());
            Some([a?, b?, c?])
        }
        _ if (0..5).any(|variable| term.uses(variable)) => None,
        _ => Some([0, 0, term.value(&[]).ok()?]),
    }
}

fn fixed(term: &Term) -> Option<i128> {
    linear(term).filter(|&[a, b, _]| a == 0 && b == 0).map(|[.., c]| c)
}

/// The least and the most that a rule takes, if it has one of the forms that the theorems cover.
fn amounts(rule: &Rule) -> Option<(Reach, [i128; 2])> {
    let compares_heap = |wanted: Operation| match &rule.condition {
        Some(Term::Apply(operation, _, operands)) if *operation == wanted && operands[0] == Term::Variable(0) => {
            fixed(&operands[1])
        }
        _ => None,
    };
    let is_unconditional = rule.condition.is_none();
    let targets = rule.targets.iter().map(linear).collect::<Option<Vec<_>>>()?;
    match (&targets[..], &rule.loops[..]) {
        // move to n - 3
        (&[[1, 0, c]], []) if is_unconditional => Some((Reach::Subtraction, [c.checked_neg()?; 2])),
        // move to n - k for k in 1, 3, 4
        ([[1, -1, 0]], [values @ (Loop::List(_) | Loop::Range(..))]) if is_unconditional => {
            let amounts = values.terms().into_iter().map(fixed).collect::<Option<Vec<_>>>()?;
            Some((Reach::Subtraction, [*amounts.iter().min()?, *amounts.iter().max()?]))
        }
        // move to n - 3 if n > 3
        (&[[1, 0, c]], []) => compares_heap(Operation::Greater)
            .filter(|&taken| Some(taken) == c.checked_neg())
            .map(|taken| (Reach::Octal, [taken; 2])),
        // move to 0 if n = 3
        ([[0, 0, 0]], []) => compares_heap(Operation::Equal).map(|taken| (Reach::Octal, [taken; 2])),
        // split into (k), (n - 3 - k) for k in 1..n - 4, or for k in 0..n - 3
        (&[[0, 1, 0], [1, -1, c]], [Loop::Range(first, last)]) if is_unconditional => {
            let least = fixed(first).filter(|least| (0..=1).contains(least))?;
            (linear(last)? == [1, 0, c.checked_sub(least)?]).then_some((Reach::Splitting, [c.checked_neg()?; 2]))
        }
        _ => None,
    }
}

impl Rulebook {
    /// The kind of game and the most that one move takes, if this is a subtraction game or an octal game.
    pub(crate) fn reach(&self) -> Option<(Reach, usize)> {
        let is_plain_heap = self.width() == 1
            && self.rules.iter().all(Rule::is_plain)
            && self.keeps.is_empty()
            && self.requirements.is_empty();
        let start = (is_plain_heap && self.is_impartial()).then_some((Reach::Subtraction, 1))?;
        self.rules.iter().try_fold(start, |(kind, largest), rule| {
            let (own, [_, most]) =
                amounts(rule).filter(|&(kind, [least, _])| least >= i128::from(kind != Reach::Splitting))?;
            Some((kind.max(own), largest.max(most.try_into().ok()?)))
        })
    }

    /// For each statement that splits a heap of an octal game, what it takes and the least that it leaves in a part.
    pub(crate) fn octal_splits(&self) -> Option<Vec<[usize; 2]>> {
        self.reach().filter(|&(reach, _)| reach == Reach::Splitting)?;
        let split = |rule: &Rule| {
            let Loop::Range(first, _) = rule.loops.first()? else { return None };
            Some([amounts(rule)?.1[0].try_into().ok()?, fixed(first)?.try_into().ok()?])
        };
        let splits = self.rules.iter().filter(|rule| rule.targets.len() == 2).map(split);
        // Taking nothing and leaving an empty part is a loop, which the general table reports.
        splits.collect::<Option<Vec<_>>>().filter(|splits| !splits.contains(&[0, 0]))
    }

    /// Whether a theorem can prove a period of this game.
    pub fn can_prove_period(&self) -> bool {
        self.reach().is_some()
    }
}
