//! The ordered field: exact quotients of finite sums, and series for what lies outside them.

mod ball;
mod cancel;
mod quotient;
mod series;
mod simplest;
mod sum;

pub(crate) use ball::{Ball, magnitude, power_of_two};
pub(crate) use cancel::content;
pub use quotient::Quotient;
pub(crate) use series::{Series, unsettled};
pub use sum::Normal;
pub use sum::{Sum, Term};

use crate::{Effort, Rational, Ring};
use coppice_values::Fault;
use core::cmp::Ordering;

/// A surreal number, known exactly or by its leading terms.
#[derive(Clone, Debug)]
pub struct Real(pub(crate) Known);

#[derive(Clone, Debug)]
pub(crate) enum Known {
    Exact(Quotient),
    Leading(Series),
}

impl From<Quotient> for Real {
    fn from(exact: Quotient) -> Self {
        Self(Known::Exact(exact))
    }
}

impl From<Series> for Real {
    fn from(series: Series) -> Self {
        Self(Known::Leading(series.shortened()))
    }
}

impl Real {
    pub fn pi() -> Self {
        Series::constant(Ball::pi()).into()
    }

    pub fn exact(&self) -> Option<&Quotient> {
        if let Known::Exact(exact) = &self.0 { Some(exact) } else { None }
    }

    pub fn is_exact(&self) -> bool {
        self.exact().is_some()
    }

    pub fn finite_sum(&self) -> Option<&Normal> {
        self.exact()?.finite_sum()
    }

    pub fn sign(&self) -> Result<Ordering, Fault> {
        match &self.0 {
            Known::Exact(exact) => Ok(exact.numerator().sign()),
            Known::Leading(series) => series.lead().and_then(|lead| lead.coefficient.sign()).ok_or_else(unsettled),
        }
    }

    pub(crate) fn series(&self, effort: &Effort) -> Result<Series, Fault> {
        match &self.0 {
            Known::Exact(exact) => {
                Series::of(exact.numerator()).over(&Series::of(exact.denominator()), effort).map(Series::shortened)
            }
            Known::Leading(series) => Ok(series.clone()),
        }
    }

    /// For a number that is not negative.
    pub(crate) fn root(&self, degree: usize, effort: &Effort) -> Result<Self, Fault> {
        match self.exact().and_then(|exact| effort.attempt(|effort| exact.root(degree, effort))) {
            Some(root) => Ok(root.into()),
            None => self.series(effort)?.root(degree, effort).map(Self::from),
        }
    }
}

impl Ring for Real {
    fn from_rational(rational: Rational) -> Self {
        Quotient::from_rational(rational).into()
    }

    fn is_zero(&self) -> bool {
        self.exact().is_some_and(Quotient::is_zero)
    }

    fn negative(&self) -> Self {
        match &self.0 {
            Known::Exact(exact) => exact.negative().into(),
            Known::Leading(series) => series.negative().into(),
        }
    }

    fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        match self.exact().zip(other.exact()) {
            Some((a, b)) => a.plus(b, effort).map(Self::from),
            None => self.series(effort)?.plus(&other.series(effort)?, effort).map(Self::from),
        }
    }

    fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        match self.exact().zip(other.exact()) {
            Some((a, b)) => a.times(b, effort).map(Self::from),
            None if self.is_zero() || other.is_zero() => Ok(Self::from_integer(0)),
            None => self.series(effort)?.times(&other.series(effort)?, effort).map(Self::from),
        }
    }

    fn inverse(&self, effort: &Effort) -> Result<Self, Fault> {
        match &self.0 {
            Known::Exact(exact) => exact.inverse(effort).map(Self::from),
            Known::Leading(series) => series.inverse(effort).map(Self::from),
        }
    }
}
