//! Series, kept as their leading terms. An infinite series ends in a term of which only the exponent is known.

use super::{Ball, Normal, Sum, Term};
use crate::{Effort, Rational, Ring};
use coppice_values::Fault;

const TERMS_KEPT: usize = 10;

pub(crate) type Series = Sum<Ball>;

pub(crate) fn unsettled() -> Fault {
    Fault::limit("this is known only by its leading terms, and they cancel, so its sign cannot be settled")
}

impl Series {
    pub fn of(sum: &Normal) -> Self {
        sum.map(|coefficient| Ball::from_rational(coefficient.clone()))
    }

    pub fn shortened(self) -> Self {
        self.cut_after(TERMS_KEPT)
    }

    pub fn cut_after(&self, count: usize) -> Self {
        let term = |(i, term): (usize, &Term<Ball>)| {
            if i < count { term.clone() } else { Term { coefficient: Ball::UNKNOWN, ..term.clone() } }
        };
        Self::in_order(self.terms().iter().take(count + 1).enumerate().map(term))
    }

    pub fn inverse(&self, effort: &Effort) -> Result<Self, Fault> {
        self.lead().ok_or_else(unsettled)?;
        self.inverse_of_lead(effort)?.times(&self.binomial(&-Rational::ONE, effort)?, effort)
    }

    pub fn over(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        self.cut_after(TERMS_KEPT).times(&other.inverse(effort)?, effort)
    }

    pub fn root(&self, degree: usize, effort: &Effort) -> Result<Self, Fault> {
        let (lead, share) = (self.lead().ok_or_else(unsettled)?, Rational::ONE / Rational::from(degree));
        effort.spend(degree * degree / 2)?;
        Self::term(lead.coefficient.root(degree)?, lead.exponent.scaled(&share))
            .times(&self.binomial(&share, effort)?, effort)
    }

    /// (1 + u)^power, where the series is its leading term times 1 + u.
    fn binomial(&self, power: &Rational, effort: &Effort) -> Result<Self, Fault> {
        let u = self.tail(1).shortened().times(&self.inverse_of_lead(effort)?, effort)?;
        let mut next = Self::constant(Ball::from_integer(1));
        let mut sum = next.clone();
        for k in 1..=TERMS_KEPT {
            let factor = if k == TERMS_KEPT {
                Ball::UNKNOWN
            } else {
                Ball::from_rational((power - Rational::from(k - 1)) / Rational::from(k))
            };
            next = next.times(&u, effort)?.shortened().times(&Self::constant(factor), effort)?;
            sum = sum.plus(&next, effort)?;
        }
        Ok(sum.shortened())
    }
}
