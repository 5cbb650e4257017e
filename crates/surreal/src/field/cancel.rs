//! Cancels the common factor of two finite sums.
//!
//! Their exponents lie in a lattice, and a basis of it makes them polynomials in several variables.
//! The gcd is found by putting in a large integer for each variable, taking the gcd of two integers,
//! and reading its digits back as coefficients (Char, Geddes and Gonnet). Division then proves it.

use super::sum::MAX_TERMS;
use super::{Normal, Term};
use crate::ring::too_large;
use crate::{Effort, Rational};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use coppice_values::Fault;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// The largest integer, in bits, that a polynomial is turned into.
const MAX_BITS: usize = 400_000;

/// Coefficients by their degrees in each variable.
type Sparse = BTreeMap<Vec<usize>, IBig>;

/// The largest rational that divides them all, with whole quotients; 1 if all are zero.
pub(crate) fn content<'r>(rationals: impl Iterator<Item = &'r Rational>) -> Rational {
    let (top, bottom) = rationals.filter(|rational| !rational.numerator().is_zero()).fold(
        (UBig::ZERO, UBig::ONE),
        |(top, bottom), rational| {
            let lcm = &bottom / (&bottom).gcd(rational.denominator()) * rational.denominator();
            (top.gcd(rational.numerator().unsigned_abs()), lcm)
        },
    );
    if top.is_zero() { Rational::ONE } else { Rational::from_parts(top.into(), bottom) }
}

/// Both sums divided by their common factor, if they have one with more than one term.
pub(super) fn cancel(a: &Normal, b: &Normal, effort: &Effort) -> Result<Option<(Normal, Normal)>, Fault> {
    if a.terms().len() < 2 || b.terms().len() < 2 {
        return Ok(None);
    }
    let orders: BTreeSet<&Normal> =
        a.terms().iter().chain(b.terms()).flat_map(|term| term.exponent.terms()).map(|part| &part.exponent).collect();
    effort.spend(orders.len() * (a.weight() + b.weight()))?;
    // For each order of magnitude in the exponents, each term's coordinate above the least.
    let coordinates = |sum: &Normal, order: &Normal| {
        let along = |term: &Term<Rational>| {
            term.exponent
                .terms()
                .iter()
                .find(|part| part.exponent == *order)
                .map_or(Rational::ZERO, |part| part.coefficient.clone())
        };
        let least = sum.terms().iter().map(along).min().unwrap_or_default();
        sum.terms().iter().map(|term| along(term) - &least).collect::<Vec<_>>()
    };
    let columns: Vec<_> = orders.iter().map(|order| [coordinates(a, order), coordinates(b, order)]).collect();
    let units: Vec<_> = columns.iter().map(|column| content(column.iter().flatten())).collect();
    let sparse = |side: usize, sum: &Normal| {
        let scale = content(sum.terms().iter().map(|term| &term.coefficient));
        let entry = |(i, term): (usize, &Term<Rational>)| {
            let degrees = columns
                .iter()
                .zip(&units)
                .map(|(column, unit)| usize::try_from((&column[side][i] / unit).floor()).ok());
            Some((degrees.collect::<Option<_>>()?, (&term.coefficient / &scale).floor()))
        };
        sum.terms().iter().enumerate().map(entry).collect::<Option<Sparse>>().ok_or_else(too_large)
    };
    let term = |(degrees, coefficient): (Vec<usize>, IBig)| {
        let parts = orders.iter().zip(&units).zip(degrees).rev().map(|((&order, unit), degree)| Term {
            exponent: order.clone(),
            coefficient: unit * Rational::from(degree),
        });
        Term { exponent: Normal::in_order(parts), coefficient: coefficient.into() }
    };
    let factor = Normal::gather(gcd(sparse(0, a)?, sparse(1, b)?, effort)?.into_iter().map(term).collect(), effort)?;
    if factor.terms().len() < 2 {
        return Ok(None);
    }
    Ok(divide(a, &factor, effort)?.zip(divide(b, &factor, effort)?))
}

fn gcd(a: Sparse, b: Sparse, effort: &Effort) -> Result<Sparse, Fault> {
    let coefficients = || a.values().chain(b.values());
    let size = coefficients().map(BitTest::bit_len).max().unwrap_or(0);
    let Some(degree) = a.keys().chain(b.keys()).map(|degrees| degrees.last().copied()).max().flatten() else {
        effort.spend((size / 512).pow(2))?;
        let common = coefficients().filter(|c| !c.is_zero()).fold(UBig::ZERO, |common, c| common.gcd(c.unsigned_abs()));
        return Ok([(Vec::new(), common.into())].into());
    };
    // The spare bits leave room for any factor that the two values share by chance.
    let width = size + 32;
    if degree.saturating_mul(width) > MAX_BITS {
        return Err(too_large());
    }
    effort.spend(degree * width / 64 * (1 + degree / 16))?;
    let base = (IBig::ONE << width) + IBig::from(2 * size + 12_345);
    let put_in = |polynomial: Sparse| {
        let mut values = Sparse::new();
        for (mut degrees, coefficient) in polynomial {
            let power = base.pow(degrees.pop().unwrap_or(0));
            effort.spend(power.bit_len() / 64)?;
            *values.entry(degrees).or_default() += coefficient * power;
        }
        Ok::<_, Fault>(values)
    };
    let mut digits = Sparse::new();
    for (degrees, mut value) in gcd(put_in(a)?, put_in(b)?, effort)? {
        for place in 0..=degree + 1 {
            let mut digit = &value % &base;
            if (&digit).unsigned_abs() * 2u8 > (&base).unsigned_abs() {
                digit -= &base * digit.signum();
            }
            value = (value - &digit) / &base;
            if !digit.is_zero() {
                digits.insert([&degrees[..], &[place]].concat(), digit);
            }
        }
    }
    Ok(digits)
}

/// Long division. It might never end, so it gives up once the quotient has more terms than a sum may have.
fn divide(sum: &Normal, factor: &Normal, effort: &Effort) -> Result<Option<Normal>, Fault> {
    let (step, mut rest, mut terms) = (factor.inverse_of_lead(effort)?, sum.clone(), Vec::new());
    while rest.lead().is_some() && terms.len() < MAX_TERMS {
        let next = rest.leading_term().times(&step, effort)?;
        rest = rest.minus(&next.times(factor, effort)?, effort)?;
        terms.extend(next.lead().cloned());
    }
    Ok(rest.lead().is_none().then(|| Normal::in_order(terms)))
}
