//! `{a|b}`: the earliest-born number between two finite sums.
//!
//! The terms that the ends share are kept. In the next term, the exponent is the simplest that fits,
//! and then so is the coefficient, because that is the order in which a sign sequence spells them.

use super::{Normal, Term};
use crate::{Effort, Rational};
use coppice_values::Fault;
use core::cmp::Ordering;
use core::ops::Bound::{self, Excluded, Included, Unbounded};
use core::ops::RangeBounds;

fn end<T>(bound: &Bound<T>) -> Option<&T> {
    match bound {
        Included(end) | Excluded(end) => Some(end),
        Unbounded => None,
    }
}

impl Normal {
    /// For `low < high`.
    pub fn simplest_between(low: Option<Self>, high: Option<Self>, effort: &Effort) -> Result<Self, Fault> {
        simplest(low.map_or(Unbounded, Excluded), high.map_or(Unbounded, Excluded), effort)
    }
}

fn simplest(low: Bound<Normal>, high: Bound<Normal>, effort: &Effort) -> Result<Normal, Fault> {
    let (a, b) = (end(&low), end(&high));
    effort.spend(a.into_iter().chain(b).map(Normal::weight).sum())?;
    if (low.as_ref(), high.as_ref()).contains(&Normal::default()) {
        return Ok(Normal::default());
    }
    if b.is_some_and(|b| b.sign() != Ordering::Greater) {
        return Ok(simplest(high.map(|b| b.negative()), low.map(|a| a.negative()), effort)?.negative());
    }
    let shared = a.zip(b).map_or(0, |(a, b)| a.terms().iter().zip(b.terms()).take_while(|(x, y)| x == y).count());
    if let Some(a) = a.filter(|_| shared > 0) {
        let head = Normal::in_order(a.terms()[..shared].iter().cloned());
        return head.plus(&simplest(low.map(|a| a.tail(shared)), high.map(|b| b.tail(shared)), effort)?, effort);
    }
    let leads = [a, b].map(|sum| sum.and_then(Normal::lead));
    let [floor, ceiling] = leads.map(|lead| lead.map_or(Unbounded, |lead| Included(lead.exponent.clone())));
    let exponent = simplest(floor, ceiling, effort)?;
    let [r, s] = leads.map(|lead| {
        lead.filter(|lead| lead.exponent == exponent).map(|lead: &Term<Rational>| lead.coefficient.clone())
    });
    let mut range = (r.clone().map_or(Excluded(Rational::ZERO), Included), s.clone().map_or(Unbounded, Included));
    loop {
        let coefficient = simplest_dyadic(&range, effort)?;
        let term = Normal::term(coefficient.clone(), exponent.clone());
        let rest = if Some(&coefficient) == r.as_ref() {
            range.0 = Excluded(coefficient);
            smaller_terms(low.as_ref().map(|a| a.tail(1)), &exponent, effort)?
        } else if Some(&coefficient) == s.as_ref() {
            range.1 = Excluded(coefficient);
            smaller_terms(high.as_ref().map(|b| b.tail(1).negative()), &exponent, effort)?.map(|rest| rest.negative())
        } else {
            Some(Normal::default())
        };
        if let Some(rest) = rest {
            return term.plus(&rest, effort);
        }
    }
}

/// At an end's own coefficient: the simplest terms below ω^exponent that pass the rest of that end,
/// unless the next coefficient is born first.
fn smaller_terms(low: Bound<Normal>, exponent: &Normal, effort: &Effort) -> Result<Option<Normal>, Fault> {
    if (low.as_ref(), Unbounded).contains(&Normal::default()) {
        return Ok(Some(Normal::default()));
    }
    let floor = end(&low).and_then(Normal::lead).map_or(Unbounded, |lead| Included(lead.exponent.clone()));
    if simplest(floor, Included(exponent.clone()), effort)? == *exponent {
        return Ok(None);
    }
    simplest(low, Excluded(Normal::term(Rational::ONE, exponent.clone())), effort).map(Some)
}

/// The range must be positive and hold more than one number.
fn simplest_dyadic(range: &(Bound<Rational>, Bound<Rational>), effort: &Effort) -> Result<Rational, Fault> {
    let low = end(&range.0).cloned().unwrap_or_default();
    let mut step = Rational::ONE;
    loop {
        effort.spend(1 + crate::ring::bits(&step) / 8)?;
        let below = Rational::from((&low / &step).floor()) * &step;
        if let Some(found) = [below.clone(), below + &step].into_iter().find(|candidate| range.contains(candidate)) {
            return Ok(found);
        }
        step /= Rational::from(2);
    }
}
