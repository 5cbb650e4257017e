//! The Cayley–Dickson doubling: pairs, with (a,b)(c,d) = (ac − d*b, da + bc*) and (a,b)* = (a*, −b).
//!
//! Done once to the surreals it gives the surcomplex numbers; then the surquaternions, the
//! suroctonions and the sursedenions.

use crate::{Effort, Normal, Rational, Real, Ring};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::Fault;
use core::cmp::Ordering;
use dashu_int::ops::UnsignedAbs;

/// An element of the least doubling that holds it: 1, 2, 4, 8 or 16 real parts.
#[derive(Clone, Debug)]
pub struct Number(Vec<Real>);

fn conjugate<R: Ring>(parts: &[R]) -> Vec<R> {
    parts.iter().enumerate().map(|(i, part)| if i == 0 { part.clone() } else { part.negative() }).collect()
}

fn product<R: Ring>(x: &[R], y: &[R], effort: &Effort) -> Result<Vec<R>, Fault> {
    if x.iter().all(R::is_zero) || y.iter().all(R::is_zero) {
        return Ok(vec![R::from_integer(0); x.len()]);
    }
    if let ([x], [y]) = (x, y) {
        return Ok(vec![x.times(y, effort)?]);
    }
    let ((a, b), (c, d)) = (x.split_at(x.len() / 2), y.split_at(y.len() / 2));
    let first =
        product(a, c, effort)?.into_iter().zip(product(&conjugate(d), b, effort)?).map(|(p, q)| p.minus(&q, effort));
    let second =
        product(d, a, effort)?.into_iter().zip(product(b, &conjugate(c), effort)?).map(|(p, q)| p.plus(&q, effort));
    first.chain(second).collect()
}

impl From<Real> for Number {
    fn from(real: Real) -> Self {
        Self(vec![real])
    }
}

impl Number {
    pub const MAX_PARTS: usize = 16;

    fn new(mut parts: Vec<Real>) -> Self {
        let used = parts.iter().rposition(|part| !part.is_zero()).map_or(1, |last| last + 1);
        parts.resize(used.next_power_of_two(), Real::from_integer(0));
        Self(parts)
    }

    /// The unit e_n. Units 1, 2 and 3 are i, j and k.
    pub fn unit(n: usize) -> Self {
        Self::new((0..=n).map(|i| Real::from_integer((i == n).into())).collect())
    }

    pub fn parts(&self) -> &[Real] {
        &self.0
    }

    fn padded(&self, other: &Self) -> Vec<Real> {
        let mut parts = self.0.clone();
        parts.resize(parts.len().max(other.0.len()), Real::from_integer(0));
        parts
    }

    pub fn as_real(&self) -> Option<&Real> {
        self.0.first().filter(|_| self.0.len() == 1)
    }

    pub fn is_exact(&self) -> bool {
        self.0.iter().all(Real::is_exact)
    }

    pub fn finite_sum(&self) -> Result<&Normal, Fault> {
        let refusal =
            || Fault::limit("this is supported only for finite sums of terms r·ω^y with r rational, such as w/2 + 1");
        self.as_real().and_then(Real::finite_sum).ok_or_else(refusal)
    }

    /// How it compares with zero; `None` off the ordered line.
    pub fn sign(&self) -> Result<Option<Ordering>, Fault> {
        if self.0[1..].iter().any(|part| part.sign().is_ok_and(Ordering::is_ne)) {
            return Ok(None);
        }
        self.0.iter().rev().try_fold(None, |_, part| part.sign().map(Some))
    }

    pub fn conjugate(&self) -> Self {
        Self(conjugate(&self.0))
    }

    /// The product with its conjugate, which is the sum of the squares of its parts.
    pub fn norm(&self, effort: &Effort) -> Result<Real, Fault> {
        self.0.iter().try_fold(Real::from_integer(0), |sum, part| sum.plus(&part.times(part, effort)?, effort))
    }

    /// The principal power. An odd root of a negative number is the real one.
    pub fn rational_power(&self, exponent: &Rational, effort: &Effort) -> Result<Self, Fault> {
        const MAX_DEGREE: usize = 1000;
        let degree = usize::try_from(exponent.denominator()).ok().filter(|&degree| degree <= MAX_DEGREE);
        let root = self.root(degree.ok_or_else(|| Fault::limit("roots go up to the 1,000th"))?, effort)?;
        let base = if *exponent < Rational::ZERO { root.inverse(effort)? } else { root };
        base.power(&exponent.numerator().unsigned_abs(), effort)
    }

    fn root(&self, degree: usize, effort: &Effort) -> Result<Self, Fault> {
        if degree == 1 {
            return Ok(self.clone());
        }
        let real = &self.0[0];
        match self.sign()? {
            Some(Ordering::Less) if degree % 2 == 1 => Ok(self.negative().root(degree, effort)?.negative()),
            Some(Ordering::Less) if degree == 2 => self.negative().root(2, effort)?.times(&Self::unit(1), effort),
            Some(Ordering::Greater | Ordering::Equal) => real.root(degree, effort).map(Self::from),
            None if degree == 2 => {
                // With s² = (|z| + re z)/2, the root is s + (z − re z)/2s.
                let two = Real::from_integer(2);
                let s = self.norm(effort)?.root(2, effort)?.plus(real, effort)?.over(&two, effort)?.root(2, effort)?;
                let scale = two.times(&s, effort)?.inverse(effort)?;
                let rest = self.0[1..].iter().map(|part| part.times(&scale, effort));
                [Ok(s)].into_iter().chain(rest).collect::<Result<_, _>>().map(Self::new)
            }
            _ => Err(Fault::limit(
                "off the ordered line only square roots are supported; ask for the roots of x^n − a instead",
            )),
        }
    }
}

impl Ring for Number {
    fn from_rational(rational: Rational) -> Self {
        Real::from_rational(rational).into()
    }

    fn is_zero(&self) -> bool {
        self.0.iter().all(Real::is_zero)
    }

    fn negative(&self) -> Self {
        Self(self.0.iter().map(Real::negative).collect())
    }

    fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        self.padded(other)
            .iter()
            .zip(other.padded(self))
            .map(|(a, b)| a.plus(&b, effort))
            .collect::<Result<_, _>>()
            .map(Self::new)
    }

    fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        product(&self.padded(other), &other.padded(self), effort).map(Self::new)
    }

    fn inverse(&self, effort: &Effort) -> Result<Self, Fault> {
        match self.as_real() {
            Some(real) => real.inverse(effort).map(Self::from),
            None => self.conjugate().times(&self.norm(effort)?.inverse(effort)?.into(), effort),
        }
    }
}
