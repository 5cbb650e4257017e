//! Arithmetic that fails with an error when it would take too much work.

use coppice_values::Fault;
use core::cell::Cell;
use dashu_int::UBig;
use dashu_int::ops::BitTest;

pub type Rational = dashu_ratio::RBig;

/// The work that one calculation may still do. It is counted, not timed, so that the same
/// expression is always answered or always refused.
#[derive(Debug)]
pub struct Effort(Cell<usize>);

impl Default for Effort {
    fn default() -> Self {
        Self::new()
    }
}

impl Effort {
    /// A step is about one product of small fractions.
    const STEPS: usize = 3_000_000;

    pub fn new() -> Self {
        Self(Cell::new(Self::STEPS))
    }

    /// A share of this effort, for an attempt that may fail without spoiling the rest.
    pub(crate) fn attempt<T>(&self, try_it: impl FnOnce(&Self) -> Result<Option<T>, Fault>) -> Option<T> {
        let share = self.0.get() / 3;
        let part = Self(Cell::new(share));
        let result = try_it(&part);
        self.0.set(self.0.get() - (share - part.0.get()));
        result.ok().flatten()
    }

    pub(crate) fn spend(&self, steps: usize) -> Result<(), Fault> {
        let left = self.0.get().checked_sub(steps);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or_else(too_large)
    }
}

pub(crate) fn too_large() -> Fault {
    Fault::limit("the result is too large to hold or to work out")
}

pub(crate) fn bits(rational: &Rational) -> usize {
    rational.numerator().bit_len() + rational.denominator().bit_len()
}

/// A ring in which some elements can be inverted. Products need not commute or associate.
pub trait Ring: Clone {
    fn from_rational(rational: Rational) -> Self;

    /// Whether it is known to be exactly zero.
    fn is_zero(&self) -> bool;

    fn negative(&self) -> Self;

    fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault>;

    fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault>;

    fn inverse(&self, effort: &Effort) -> Result<Self, Fault>;

    /// Whether nothing at all is known of it, so that it hides all smaller terms of a series.
    fn is_unknown(&self) -> bool {
        false
    }

    fn from_integer(integer: i64) -> Self {
        Self::from_rational(integer.into())
    }

    fn minus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        self.plus(&other.negative(), effort)
    }

    fn over(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        self.times(&other.inverse(effort)?, effort)
    }

    fn power(&self, exponent: &UBig, effort: &Effort) -> Result<Self, Fault> {
        (0..exponent.bit_len()).rev().try_fold(Self::from_integer(1), |power, bit| {
            let square = power.times(&power, effort)?;
            if exponent.bit(bit) { square.times(self, effort) } else { Ok(square) }
        })
    }
}

pub(crate) fn division_by_zero() -> Fault {
    Fault::input("this divides by zero")
}

impl Ring for Rational {
    fn from_rational(rational: Rational) -> Self {
        rational
    }

    fn is_zero(&self) -> bool {
        self.numerator().is_zero()
    }

    fn negative(&self) -> Self {
        -self
    }

    fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        charge(self, other, effort).map(|()| self + other)
    }

    fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        charge(self, other, effort).map(|()| self * other)
    }

    fn inverse(&self, _: &Effort) -> Result<Self, Fault> {
        if Ring::is_zero(self) { Err(division_by_zero()) } else { Ok(Self::ONE / self) }
    }
}

fn charge(a: &Rational, b: &Rational, effort: &Effort) -> Result<(), Fault> {
    const MAX_BITS: usize = 1 << 20;
    let (size, whole) = (bits(a) + bits(b), a.denominator().is_one() && b.denominator().is_one());
    // Fractions pay for a gcd, which is quadratic.
    effort.spend(if size > MAX_BITS {
        usize::MAX
    } else {
        1 + size / 256 + if whole { 0 } else { size / 32 + (size / 512).pow(2) }
    })
}
