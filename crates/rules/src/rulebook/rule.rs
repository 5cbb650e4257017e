//! One `move`, `split` or `lower`, and what it does to a position. This is the definition of a move:
//! the tables have a faster way, and come back here whenever they are in doubt.

use super::Rulebook;
use crate::expression::{Mishap, Span, Term, Undefined};
use crate::primes::{divisors, work_of_factoring, work_of_testing};
use crate::{Counts, MAX_COUNT, MAX_WIDTH, Parts};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, Player};
use core::ops::RangeInclusive;

/// The most `for`s in a statement.
pub(super) const MAX_LOOPS: usize = 4;
/// The most times that the `keep`s are applied after one move.
const MAX_ROUNDS: usize = 100_000;

/// The counts, and after the game's last count the variable of each `for`.
pub(crate) type Variables = [i128; MAX_WIDTH + MAX_LOOPS];

pub(crate) fn variables_of(counts: &Counts) -> Variables {
    core::array::from_fn(|index| counts.get(index).map_or(0, |&count| count.into()))
}

/// What a `for` runs over.
#[derive(Clone, Debug)]
pub enum Loop {
    Range(Term, Term),
    List(Vec<Term>),
    /// With the byte at which it is written.
    Divisors(Term, usize),
    Digits(Term),
}

/// The values that a `for` has yet to take.
#[derive(Clone, Debug)]
pub(crate) enum Values {
    Range(RangeInclusive<i128>),
    List(vec::IntoIter<i128>),
}

impl Iterator for Values {
    type Item = i128;

    fn next(&mut self) -> Option<i128> {
        match self {
            Self::Range(range) => range.next(),
            Self::List(list) => list.next(),
        }
    }
}

impl Loop {
    pub fn terms(&self) -> Vec<&Term> {
        match self {
            Self::Range(first, last) => [first, last].into(),
            Self::List(terms) => terms.iter().collect(),
            Self::Divisors(term, _) | Self::Digits(term) => [term].into(),
        }
    }

    /// The work of finding its values.
    pub(crate) fn work(&self, variables: &Variables) -> usize {
        if let Self::Divisors(term, _) = self { term.value(variables).map_or(0, work_of_factoring) } else { 0 }
    }

    fn values(&self, variables: &Variables) -> Result<Values, Mishap> {
        let listed: Vec<_> = match self {
            Self::Range(first, last) => return Ok(Values::Range(first.value(variables)?..=last.value(variables)?)),
            Self::List(terms) => terms.iter().map(|term| term.value(variables)).collect::<Result<_, _>>()?,
            Self::Digits(term) => {
                term.value(variables)?.unsigned_abs().to_string().bytes().map(|digit| (digit - b'0').into()).collect()
            }
            Self::Divisors(term, at) => {
                let number = term.value(variables)?.max(0).try_into();
                let number = number.map_err(|_| Mishap { at: *at, cause: Undefined::TooLargeToFactor })?;
                divisors(number).into_iter().map(i128::from).collect()
            }
        };
        Ok(Values::List(listed.into_iter()))
    }
}

/// A `move`, a `split`, or a `lower` of one count.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The byte at which it is written.
    pub at: usize,
    /// `None` if it is either player's.
    pub player: Option<Player>,
    /// The count, if this is a `lower` with no player and no condition.
    pub lowers: Option<usize>,
    /// The counts of each position that it leaves, one position after another.
    pub targets: Vec<Term>,
    /// The outermost first.
    pub loops: Vec<Loop>,
    pub condition: Option<Term>,
    /// The numbers that it tests for being prime, which take longer the larger they are.
    pub(crate) tested: Vec<Term>,
    /// How many times over it leaves its one position, in a split into equal parts.
    pub copies: Option<Term>,
    /// The words on its button.
    pub name: Option<String>,
    /// A pass, which is allowed only where another move is.
    pub is_pass: bool,
    /// For each `for`, the parts of the condition that can be tested before it.
    pub(crate) guards: Vec<Vec<Term>>,
}

impl Rule {
    pub(crate) fn new(
        width: usize,
        at: usize,
        player: Option<Player>,
        targets: Vec<Term>,
        loops: Vec<Loop>,
        condition: Option<Term>,
    ) -> Self {
        let tested = targets.iter().chain(&condition).flat_map(Term::tested_for_primes).cloned().collect();
        let guards_of = |depth: usize| {
            let is_known = |part: &&Term| !(depth..loops.len()).any(|later| part.uses(width + later));
            condition.iter().flat_map(Term::conjuncts).filter(is_known).cloned().collect()
        };
        let guards = (0..loops.len()).map(guards_of).collect();
        Self {
            at,
            player,
            lowers: None,
            targets,
            loops,
            condition,
            tested,
            guards,
            copies: None,
            name: None,
            is_pass: false,
        }
    }

    /// The values of the `for` at that depth. It has none if a part of the condition is false whatever they are. A part
    /// that has no value is left to be met with the rest of the condition.
    pub(crate) fn values(&self, depth: usize, variables: &Variables) -> Result<Values, Mishap> {
        if self.guards[depth].iter().any(|guard| guard.value(variables) == Ok(0)) {
            return Ok(Values::List(Vec::new().into_iter()));
        }
        self.loops[depth].values(variables)
    }

    /// The work that its tests for primes add to [`Self::size`], at these values.
    pub(crate) fn work_of_tests(&self, variables: &Variables) -> usize {
        self.tested.iter().map(|term| term.value(variables).map_or(0, work_of_testing)).sum()
    }

    /// Whether its targets and its condition say all, so that the fast ways of a table apply.
    pub(crate) fn is_plain(&self) -> bool {
        self.copies.is_none() && !self.is_pass
    }

    /// The work of trying one value of its variables.
    pub(crate) fn size(&self) -> usize {
        self.targets.iter().chain(&self.condition).map(Term::size).sum()
    }
}

impl Rulebook {
    /// The most work that goes into the moves of one position, counted as in [`Rule::size`].
    pub(crate) const MAX_STEPS: usize = 40_000_000;

    pub(crate) fn too_many_moves(&self, rule: &Rule, from: &Counts) -> Fault {
        let cause = "there are millions of moves to try, which is past the limit; make the range of its “for” smaller";
        self.fault_in_play(Fault::limit(cause), rule.at, from)
    }

    /// Applies the `keep`s and the `require`s to the target of a move. `at` is the byte of its rule.
    pub(super) fn settled(
        &self,
        mut counts: [i128; MAX_WIDTH],
        from: &Counts,
        at: usize,
    ) -> Result<Option<Counts>, Fault> {
        let value = |term: &Term, counts: &[i128]| term.value(counts).map_err(|mishap| self.mishap(mishap, from));
        for round in 0.. {
            let mut dropped_by = None;
            for keep in &self.keeps {
                let bound = value(&keep.bound, &counts)?;
                if bound < 0 {
                    return Ok(None);
                }
                if counts[keep.count] > bound {
                    (counts[keep.count], dropped_by) = (bound, Some(keep.at));
                }
            }
            let Some(at) = dropped_by else { break };
            if round == MAX_ROUNDS {
                return Err(self.fault_in_play(Fault::too_many("rounds of lowering", MAX_ROUNDS), at, from));
            }
        }
        for requirement in &self.requirements {
            if value(&requirement.condition, &counts)? == 0 {
                return Ok(None);
            }
        }
        if counts.iter().any(|&count| count > MAX_COUNT.into()) {
            return Err(self.fault_in_play(Fault::limit("a count would rise above the limit of 10^18"), at, from));
        }
        Ok(Some(counts.map(|count| count as u64)))
    }

    /// What the rule leaves for these values of its variables, if that is a move.
    pub(crate) fn target(&self, rule: &Rule, variables: &Variables, from: &Counts) -> Result<Option<Parts>, Fault> {
        let value = |term: &Term| term.value(variables).map_err(|mishap| self.mishap(mishap, from));
        if rule.condition.as_ref().map(value).transpose()? == Some(0) {
            return Ok(None);
        }
        let (mut raw, width) = ([0; Parts::MAX_NUMBERS], self.width());
        for (number, term) in raw.iter_mut().zip(&rule.targets) {
            *number = match term.value(variables) {
                Err(Mishap { cause: Undefined::Huge { is_negative: true }, .. }) => return Ok(None),
                other => other.map_err(|mishap| self.mishap(mishap, from))?,
            };
        }
        if raw.iter().any(|&number| number < 0) {
            return Ok(None);
        }
        let mut numbers = [0; Parts::MAX_NUMBERS];
        for (raw, part) in raw[..rule.targets.len()].chunks(width).zip(numbers.chunks_mut(width)) {
            let counts = core::array::from_fn(|index| raw.get(index).copied().unwrap_or(0));
            let Some(counts) = self.settled(counts, from, rule.at)? else { return Ok(None) };
            part.copy_from_slice(&counts[..width]);
        }
        if rule.is_pass && !self.has_move_besides_passing(*from, rule.player.unwrap_or(Player::Left))? {
            return Ok(None);
        }
        let parts = Parts::new(&numbers[..rule.targets.len()], width);
        match rule.copies.as_ref().map(value).transpose()? {
            None => Ok(parts),
            Some(copies) if copies > Parts::MAX_COPIES.into() => {
                Err(self.fault_in_play(Fault::too_many("equal parts", Parts::MAX_COPIES.into()), rule.at, from))
            }
            Some(copies) => Ok(parts.and_then(|parts| parts.repeated(copies.max(0) as u8))),
        }
    }

    /// Whether the last `for` is sure to give no move, and no fault, while its variable is in the span.
    /// With `wanted`, moves that leave anything else do not count.
    pub(crate) fn is_fruitless(&self, rule: &Rule, variables: &Variables, span: Span, wanted: Option<&Parts>) -> bool {
        let last = self.width() + rule.loops.len() - 1;
        let span_of = |term: &Term| term.span(&|index| if index == last { span } else { Span::only(variables[index]) });
        match rule.condition.as_ref().map(span_of) {
            Some(None) => return false,
            Some(Some(truth)) if truth.most == 0 => return true,
            _ => {}
        }
        let mut is_ruled_out = false;
        for (index, term) in rule.targets.iter().enumerate() {
            let Some(Span { least, most }) = span_of(term) else { return false };
            let wanted = wanted.map(|wanted| i128::from(wanted.numbers()[index]));
            let may_drop = self.keeps.iter().any(|keep| keep.count == index % self.width());
            is_ruled_out |= most < wanted.unwrap_or(0) || (!may_drop && wanted.is_some_and(|wanted| wanted < least));
        }
        is_ruled_out
    }
}
