//! Quotients of finite sums.

use super::cancel::{cancel, content};
use super::{Ball, Normal};
use crate::ring::division_by_zero;
use crate::{Effort, Rational, Ring};
use coppice_values::Fault;

/// The denominator is positive, has coprime whole coefficients, and ends in a constant. Common
/// factors are cancelled, unless that would be too much work or make too many terms.
#[derive(Clone, Debug)]
pub struct Quotient {
    numerator: Normal,
    denominator: Normal,
}

impl From<Normal> for Quotient {
    fn from(numerator: Normal) -> Self {
        Self { numerator, denominator: Normal::constant(Rational::ONE) }
    }
}

impl Quotient {
    fn new(numerator: Normal, denominator: Normal, effort: &Effort) -> Result<Self, Fault> {
        if numerator.lead().is_none() && denominator.lead().is_some() {
            return Ok(numerator.into());
        }
        let cancelled = effort.attempt(|effort| cancel(&numerator, &denominator, effort));
        let (numerator, denominator) = cancelled.unwrap_or((numerator, denominator));
        let lowest = &denominator.terms().last().ok_or_else(division_by_zero)?.exponent;
        let scale = Normal::term(
            Rational::from(denominator.sign() as i8)
                / content(denominator.terms().iter().map(|term| &term.coefficient)),
            lowest.negative(),
        );
        Ok(Self { numerator: numerator.times(&scale, effort)?, denominator: denominator.times(&scale, effort)? })
    }

    pub fn numerator(&self) -> &Normal {
        &self.numerator
    }

    pub fn denominator(&self) -> &Normal {
        &self.denominator
    }

    pub fn finite_sum(&self) -> Option<&Normal> {
        (self.denominator.terms().len() == 1).then_some(&self.numerator)
    }

    /// The root of a quotient that is not negative, if that is a quotient too.
    pub(super) fn root(&self, degree: usize, effort: &Effort) -> Result<Option<Self>, Fault> {
        let monic = self.denominator.inverse_of_lead(effort)?;
        let [top, bottom] =
            [&self.numerator, &self.denominator].map(|sum| root(&sum.times(&monic, effort)?, degree, effort));
        top?.zip(bottom?).map(|(top, bottom)| Self::new(top, bottom, effort)).transpose()
    }
}

/// Finds a root term by term, as on paper, until a term would be too small to belong to it.
fn root(sum: &Normal, degree: usize, effort: &Effort) -> Result<Option<Normal>, Fault> {
    let Some((first, last)) = sum.lead().zip(sum.terms().last()) else { return Ok(Some(Normal::default())) };
    let share = Rational::ONE / Rational::from(degree);
    let Some(coefficient) = Ball::from_rational(first.coefficient.clone()).root(degree)?.into_rational() else {
        return Ok(None);
    };
    let mut root = Normal::term(coefficient, first.exponent.scaled(&share));
    let step = root.times(&sum.inverse_of_lead(effort)?, effort)?.scaled(&share);
    let floor = last.exponent.scaled(&share);
    // With exponents of different orders, the floor may never be reached.
    for _ in 0..4 * sum.terms().len() + 16 {
        let power = Quotient::from(root.clone()).power(&degree.into(), effort)?;
        let next = sum.minus(&power.numerator, effort)?.leading_term().times(&step, effort)?;
        match next.lead() {
            None => return Ok(Some(root)),
            Some(term) if term.exponent < floor => break,
            Some(_) => root = root.plus(&next, effort)?,
        }
    }
    Ok(None)
}

impl Ring for Quotient {
    fn from_rational(rational: Rational) -> Self {
        Normal::constant(rational).into()
    }

    fn is_zero(&self) -> bool {
        self.numerator.lead().is_none()
    }

    fn negative(&self) -> Self {
        Self { numerator: self.numerator.negative(), denominator: self.denominator.clone() }
    }

    fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        if let Some((a, b)) = self.finite_sum().zip(other.finite_sum()) {
            return a.plus(b, effort).map(Self::from);
        }
        if self.denominator == other.denominator {
            return Self::new(self.numerator.plus(&other.numerator, effort)?, self.denominator.clone(), effort);
        }
        let numerator = self
            .numerator
            .times(&other.denominator, effort)?
            .plus(&other.numerator.times(&self.denominator, effort)?, effort)?;
        Self::new(numerator, self.denominator.times(&other.denominator, effort)?, effort)
    }

    fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        let numerator = self.numerator.times(&other.numerator, effort)?;
        if self.finite_sum().and(other.finite_sum()).is_some() {
            return Ok(numerator.into());
        }
        Self::new(numerator, self.denominator.times(&other.denominator, effort)?, effort)
    }

    fn inverse(&self, effort: &Effort) -> Result<Self, Fault> {
        Self::new(self.denominator.clone(), self.numerator.clone(), effort)
    }
}
