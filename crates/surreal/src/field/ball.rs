//! Complex numbers known to lie within a distance of a rational point.

use super::unsettled;
use crate::ring::division_by_zero;
use crate::{Effort, Rational, Ring};
use coppice_values::Fault;
use core::cmp::Ordering;
use dashu_int::ops::{Abs, BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// The bits kept of a number that is not exact.
const PRECISION: usize = 192;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ball {
    pub re: Rational,
    pub im: Rational,
    /// Zero for an exact number, and `None` where nothing is known.
    pub radius: Option<Rational>,
}

pub(crate) fn power_of_two(exponent: isize) -> Rational {
    let power = Rational::from(UBig::ONE << exponent.unsigned_abs());
    if exponent < 0 { Rational::ONE / power } else { power }
}

/// The binary logarithm of the absolute value, to within 1.
pub(crate) fn magnitude(rational: &Rational) -> isize {
    rational.numerator().bit_len() as isize - rational.denominator().bit_len() as isize
}

impl Ball {
    pub const UNKNOWN: Self = Self { re: Rational::ZERO, im: Rational::ZERO, radius: None };

    pub fn exactly(re: Rational, im: Rational) -> Self {
        Self { re, im, radius: Some(Rational::ZERO) }
    }

    /// Machin's formula: π = 16 arctan(1/5) − 4 arctan(1/239).
    pub fn pi() -> Self {
        let arctan = |of: u32| {
            let powers = core::iter::successors(Some((IBig::ONE << PRECISION) / of), |power| Some(-power / (of * of)));
            powers
                .take_while(|power| !power.is_zero())
                .zip((1u32..).step_by(2))
                .fold(IBig::ZERO, |sum, (power, odd)| sum + power / odd)
        };
        // Each of fewer than 50 terms is off by less than 3 in the last place.
        let last_place = power_of_two(-(PRECISION as isize));
        Self {
            re: Rational::from(arctan(5) * 16 - arctan(239) * 4) * &last_place,
            im: Rational::ZERO,
            radius: Some(last_place * Rational::from(3000)),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.radius == Some(Rational::ZERO)
    }

    pub fn into_rational(self) -> Option<Rational> {
        (self.is_exact() && Ring::is_zero(&self.im)).then_some(self.re)
    }

    /// An upper bound on the absolute value of the centre.
    fn reach(&self) -> Rational {
        self.re.clone().abs() + self.im.clone().abs()
    }

    /// An upper bound on the absolute value of every number in the ball.
    pub fn greatest(&self) -> Option<Rational> {
        Some(self.reach() + self.radius.as_ref()?)
    }

    /// A positive lower bound on the absolute value of every number in the ball, if there is one.
    pub fn least(&self) -> Option<Rational> {
        Some(self.re.clone().abs().max(self.im.clone().abs()) - self.radius.as_ref()?)
            .filter(|least| *least > Rational::ZERO)
    }

    /// For a real number that is sure not to be zero.
    pub fn sign(&self) -> Option<Ordering> {
        self.least().map(|_| self.re.cmp(&Rational::ZERO))
    }

    /// For a positive real number. It is exact if it can be.
    pub fn root(&self, degree: usize) -> Result<Self, Fault> {
        let (low, high) = self.least().zip(self.greatest()).ok_or_else(unsettled)?;
        if crate::ring::bits(&high) > 100_000 {
            return Err(crate::ring::too_large());
        }
        let whole = |integer: UBig| Some(integer.nth_root(degree)).filter(|root| root.pow(degree) == integer);
        if let Some((top, bottom)) = self
            .is_exact()
            .then(|| whole(low.numerator().unsigned_abs()).zip(whole(low.denominator().clone())))
            .flatten()
        {
            return Ok(Self::from_rational(Rational::from_parts(top.into(), bottom)));
        }
        let places = PRECISION as isize - magnitude(&low) / degree as isize;
        let [low, high] = [low, high]
            .map(|end| (end * power_of_two(places * degree as isize)).floor().unsigned_abs().nth_root(degree));
        let [re, radius] = [low.clone(), high + 1u8 - low].map(|scaled| Rational::from(scaled) * power_of_two(-places));
        Ok(Self { re, im: Rational::ZERO, radius: Some(radius) })
    }

    /// Rounds an inexact centre to fewer bits, and widens the ball to cover the rounding error.
    pub fn rounded(self) -> Self {
        let Some((greatest, radius)) = self.greatest().zip(self.radius.clone()) else { return Self::UNKNOWN };
        if self.is_exact() {
            return self;
        }
        let scale = power_of_two(PRECISION as isize - magnitude(&greatest));
        let round = |part: Rational, spare: u8| Rational::from((part * &scale).trunc() + spare) / &scale;
        Self { re: round(self.re, 0), im: round(self.im, 0), radius: Some(round(radius, 3)) }
    }
}

impl Ring for Ball {
    fn from_rational(rational: Rational) -> Self {
        Self::exactly(rational, Rational::ZERO)
    }

    fn is_zero(&self) -> bool {
        self.is_exact() && Ring::is_zero(&self.re) && Ring::is_zero(&self.im)
    }

    fn is_unknown(&self) -> bool {
        self.radius.is_none()
    }

    fn negative(&self) -> Self {
        Self { re: -&self.re, im: -&self.im, radius: self.radius.clone() }
    }

    fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        let radius = self.radius.as_ref().zip(other.radius.as_ref()).map(|(a, b)| a + b);
        Ok(Self { re: self.re.plus(&other.re, effort)?, im: self.im.plus(&other.im, effort)?, radius }.rounded())
    }

    fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        let re = self.re.times(&other.re, effort)? - &self.im * &other.im;
        let im = &self.re * &other.im + self.im.times(&other.re, effort)?;
        if self.is_exact() && other.is_exact() {
            return Ok(Self::exactly(re, im));
        }
        let radius =
            self.radius.as_ref().zip(other.radius.as_ref()).map(|(a, b)| self.reach() * b + other.reach() * a + a * b);
        Ok(Self { re, im, radius }.rounded())
    }

    fn inverse(&self, effort: &Effort) -> Result<Self, Fault> {
        let least = self.least().ok_or_else(|| if self.is_zero() { division_by_zero() } else { unsettled() })?;
        let norm = self.re.times(&self.re, effort)? + self.im.times(&self.im, effort)?;
        let radius = self.radius.as_ref().map(|radius| radius / &least / &least);
        Ok(Self { re: &self.re / &norm, im: -&self.im / norm, radius }.rounded())
    }
}
