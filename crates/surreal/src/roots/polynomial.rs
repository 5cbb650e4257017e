//! Polynomials in x over any of the rings.

use crate::{Effort, Rational, Ring};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::Fault;

const MAX_DEGREE: usize = 32;

/// Coefficients from the constant up. The last is not zero.
#[derive(Clone, Debug)]
pub struct Polynomial<R>(Vec<R>);

impl<R: Ring> Polynomial<R> {
    pub fn new(mut coefficients: Vec<R>) -> Self {
        while coefficients.pop_if(|last| last.is_zero()).is_some() {}
        Self(coefficients)
    }

    pub fn coefficients(&self) -> &[R] {
        &self.0
    }

    pub fn coefficient(&self, power: usize) -> R {
        self.0.get(power).cloned().unwrap_or_else(|| R::from_integer(0))
    }

    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn at(&self, x: &R, effort: &Effort) -> Result<R, Fault> {
        self.0
            .iter()
            .rev()
            .try_fold(R::from_integer(0), |high, coefficient| high.times(x, effort)?.plus(coefficient, effort))
    }

    pub(crate) fn derivative(&self, effort: &Effort) -> Result<Self, Fault> {
        self.0
            .iter()
            .zip(0..)
            .skip(1)
            .map(|(coefficient, power)| coefficient.times(&R::from_integer(power), effort))
            .collect::<Result<_, _>>()
            .map(Self::new)
    }

    pub(crate) fn monic(&self, effort: &Effort) -> Result<Self, Fault> {
        self.0.last().map_or(Ok(self.clone()), |lead| self.over(&Self(vec![lead.clone()]), effort))
    }

    /// The quotient and the remainder, on division by a monic polynomial with exact coefficients.
    fn divide(&self, divisor: &Self, effort: &Effort) -> Result<(Self, Self), Fault> {
        let (mut rest, degree) = (self.0.clone(), divisor.degree());
        for high in (degree..rest.len()).rev() {
            for (low, coefficient) in divisor.0[..degree].iter().enumerate() {
                rest[high - degree + low] =
                    rest[high - degree + low].minus(&rest[high].times(coefficient, effort)?, effort)?;
            }
        }
        let quotient = rest.split_off(degree.min(rest.len()));
        Ok((Self::new(quotient), Self::new(rest)))
    }

    fn gcd(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        let (mut a, mut b) = (self.monic(effort)?, other.monic(effort)?);
        while !b.is_zero() {
            (a, b) = (b.clone(), a.divide(&b, effort)?.1.monic(effort)?);
        }
        Ok(a)
    }

    /// Yun's method: factors with no repeated root, each with the power that it appears to.
    pub(crate) fn square_free(&self, effort: &Effort) -> Result<Vec<(Self, usize)>, Fault> {
        let (mut rest, mut slope) = (self.clone(), self.derivative(effort)?);
        let mut factors = Vec::new();
        for power in 0..=self.degree() {
            let factor = rest.gcd(&slope, effort)?;
            rest = rest.divide(&factor, effort)?.0;
            slope = slope.divide(&factor, effort)?.0.minus(&rest.derivative(effort)?, effort)?;
            factors.extend((power > 0 && factor.degree() > 0).then_some((factor, power)));
        }
        Ok(factors)
    }
}

impl<R: Ring> Ring for Polynomial<R> {
    fn from_rational(rational: Rational) -> Self {
        Self::new(vec![R::from_rational(rational)])
    }

    fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    fn negative(&self) -> Self {
        Self(self.0.iter().map(R::negative).collect())
    }

    fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        (0..self.0.len().max(other.0.len()))
            .map(|power| self.coefficient(power).plus(&other.coefficient(power), effort))
            .collect::<Result<_, _>>()
            .map(Self::new)
    }

    fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        if self.degree() + other.degree() > MAX_DEGREE {
            return Err(Fault::limit("polynomials are supported up to degree 32"));
        }
        let mut product = vec![R::from_integer(0); self.0.len() + other.0.len()];
        for (i, a) in self.0.iter().enumerate() {
            for (j, b) in other.0.iter().enumerate() {
                let term = a.times(b, effort)?;
                product[i + j] = if product[i + j].is_zero() { term } else { product[i + j].plus(&term, effort)? };
            }
        }
        Ok(Self::new(product))
    }

    /// For a constant.
    fn inverse(&self, effort: &Effort) -> Result<Self, Fault> {
        Ok(Self(vec![self.coefficient(0).inverse(effort)?]))
    }
}
