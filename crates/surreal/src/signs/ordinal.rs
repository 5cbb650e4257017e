//! Ordinals below ε₀, in Cantor's normal form. They need no big integers.

use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, Reader};
use core::fmt;

/// Terms ω^exponent · count, the largest first. The derived order is the ordinals' own.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ordinal(pub(super) Vec<(Ordinal, u64)>);

impl From<u64> for Ordinal {
    fn from(n: u64) -> Self {
        Self::term(Self::default(), n)
    }
}

impl Ordinal {
    /// The largest count that is read. Sums of such counts stay far from overflow.
    pub const MAX_COUNT: u64 = 1_000_000_000_000;
    const MAX_HEIGHT: usize = 12;

    pub fn term(exponent: Self, count: u64) -> Self {
        Self(if count == 0 { Vec::new() } else { vec![(exponent, count)] })
    }

    pub fn omega() -> Self {
        Self::term(1.into(), 1)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_finite(&self) -> Option<u64> {
        Some(self.split_finite()).filter(|(limit, _)| limit.is_zero()).map(|(_, n)| n)
    }

    /// Splits the ordinal into a limit ordinal (or zero) and a whole number.
    pub fn split_finite(&self) -> (Self, u64) {
        let mut limit = self.clone();
        let finite = limit.0.pop_if(|(exponent, _)| exponent.is_zero()).map_or(0, |(_, count)| count);
        (limit, finite)
    }

    pub(super) fn degree(&self) -> Self {
        self.0.first().map(|(exponent, _)| exponent.clone()).unwrap_or_default()
    }

    /// `self + other`, in which smaller terms before a larger one vanish.
    pub fn then(&self, other: &Self) -> Self {
        let Some((lead, count)) = other.0.first() else { return self.clone() };
        let mut terms: Vec<_> = self.0.iter().take_while(|(exponent, _)| exponent >= lead).cloned().collect();
        let carried = terms.pop_if(|(exponent, _)| exponent == lead).map_or(0, |(_, count)| count);
        terms.push((lead.clone(), count.saturating_add(carried)));
        terms.extend_from_slice(&other.0[1..]);
        Self(terms)
    }

    /// Left subtraction: what remains after removing a prefix, which must be no longer than the whole.
    pub fn after(&self, beginning: &Self) -> Self {
        let shared = self.0.iter().zip(&beginning.0).take_while(|(a, b)| a == b).count();
        let mut rest = self.0[shared..].to_vec();
        if let Some(((exponent, count), (other, taken))) = rest.first_mut().zip(beginning.0.get(shared))
            && exponent == other
        {
            *count = count.saturating_sub(*taken);
        }
        Self(rest)
    }

    /// `n` copies, one after another.
    pub fn repeated(&self, n: u64) -> Self {
        let mut copies = if n == 0 { Self::default() } else { self.clone() };
        copies.0.iter_mut().take(1).for_each(|(_, count)| *count = count.saturating_mul(n));
        copies
    }

    /// ω copies, of an ordinal that is not zero.
    pub fn forever(&self) -> Self {
        Self::term(self.degree().then(&1.into()), 1)
    }

    /// ω^exponent · self
    pub(super) fn in_blocks(&self, exponent: &Self) -> Self {
        Self(self.0.iter().map(|(own, count)| (exponent.then(own), *count)).collect())
    }

    /// The number of whole blocks of length ω^exponent, and what is left over.
    pub(super) fn blocks(&self, exponent: &Self) -> (Self, Self) {
        let (whole, left) = self.0.split_at(self.0.iter().take_while(|(own, _)| own >= exponent).count());
        (Self(whole.iter().map(|(own, count)| (own.after(exponent), *count)).collect()), Self(left.to_vec()))
    }

    /// The n-th of a sequence that rises to a limit ordinal; for a successor, the one before it.
    pub fn approach(&self, n: u64) -> Self {
        let mut below = self.clone();
        let Some((exponent, count)) = below.0.pop() else { return below };
        let last = match exponent.split_finite() {
            _ if exponent.is_zero() => Self::default(),
            (_, 0) => Self::term(exponent.approach(n), n.min(1)),
            _ => Self::term(exponent.approach(0), n),
        };
        below.then(&Self::term(exponent, count - 1)).then(&last)
    }

    /// Reads a whole number, `w`, or a sum in brackets such as `(w^2+3*w+1)`.
    pub fn read_count(reader: &mut Reader) -> Result<Self, Fault> {
        Self::read_atom(reader, 0)
    }

    /// Reads a count such as `³`, if one is next.
    pub fn read_raised(reader: &mut Reader) -> Result<Option<Self>, Fault> {
        let at = reader.at();
        reader.raised_digits().map(|digits| within_limit(digits.parse().ok(), reader, at).map(Self::from)).transpose()
    }

    /// Reads a sum such as `w^2+3*w+1`.
    pub fn read(reader: &mut Reader) -> Result<Self, Fault> {
        Self::read_sum(reader, 0)
    }

    fn read_atom(reader: &mut Reader, height: usize) -> Result<Self, Fault> {
        if eat_omega(reader) {
            return Ok(Self::omega());
        }
        if !reader.eat("(") {
            return count(reader)?.map(Self::from).ok_or_else(|| not_an_ordinal(reader));
        }
        let sum = Self::read_sum(reader, height + 1)?;
        if reader.eat(")") { Ok(sum) } else { Err(not_an_ordinal(reader)) }
    }

    fn read_sum(reader: &mut Reader, height: usize) -> Result<Self, Fault> {
        let mut sum = Self::default();
        loop {
            reader.skip_space();
            let (at, term) = (reader.at(), Self::read_term(reader, height)?);
            if sum.0.last().is_some_and(|(last, _)| *last < term.degree()) {
                return Err(
                    reader.fault(at, "write an ordinal with its largest term first, since 1 + w could mean w or w + 1")
                );
            }
            sum = sum.then(&term);
            if !reader.eat("+") {
                return Ok(sum);
            }
        }
    }

    /// A count may stand on either side of a power of ω: `2*w` and `w*2` are both ω + ω.
    fn read_term(reader: &mut Reader, height: usize) -> Result<Self, Fault> {
        let before = count(reader)?;
        let starred = before.is_some() && reader.eat("*·×");
        let Some(exponent) = Self::read_power(reader, height)? else {
            return before.filter(|_| !starred).map(Self::from).ok_or_else(|| not_an_ordinal(reader));
        };
        reader.skip_space();
        let after = if before.is_none() && reader.eat("*·×") {
            Some(count(reader)?.ok_or_else(|| not_an_ordinal(reader))?)
        } else {
            None
        };
        Ok(Self::term(exponent, before.or(after).unwrap_or(1)))
    }

    /// The exponent of a power of ω, if one is next.
    fn read_power(reader: &mut Reader, height: usize) -> Result<Option<Self>, Fault> {
        if height > 2 * Self::MAX_HEIGHT {
            return Err(reader.place(reader.at(), Fault::too_many("exponents on top of each other", Self::MAX_HEIGHT)));
        }
        if !eat_omega(reader) {
            return Ok(None);
        }
        if let Some(exponent) = Self::read_raised(reader)? {
            return Ok(Some(exponent));
        }
        reader.skip_space();
        if !reader.eat("^") {
            return Ok(Some(1.into()));
        }
        Ok(Some(match Self::read_power(reader, height + 2)? {
            Some(exponent) => Self::term(exponent, 1),
            None => Self::read_atom(reader, height + 1)?,
        }))
    }

    /// As it is written after `^`.
    pub fn as_count(&self) -> alloc::string::String {
        if self.as_finite().is_some() || *self == Self::omega() {
            alloc::format!("{self}")
        } else {
            alloc::format!("({self})")
        }
    }
}

fn eat_omega(reader: &mut Reader) -> bool {
    reader.skip_space();
    reader.take(winnow::ascii::Caseless("omega")).is_some() || reader.eat("wWωΩ")
}

fn count(reader: &mut Reader) -> Result<Option<u64>, Fault> {
    reader.skip_space();
    let (at, Some(digits)) = (reader.at(), reader.digits()) else { return Ok(None) };
    let mut ahead = *reader;
    ahead.skip_space();
    if ahead.peek().is_some_and(|c| "+*·×)".contains(c)) {
        *reader = ahead;
    }
    within_limit(digits.parse().ok(), reader, at).map(Some)
}

fn within_limit(count: Option<u64>, reader: &Reader, at: usize) -> Result<u64, Fault> {
    let too_large = || reader.place(at, Fault::limit("this count is above the limit of 10^12"));
    count.filter(|&count| count <= Ordinal::MAX_COUNT).ok_or_else(too_large)
}

fn not_an_ordinal(reader: &Reader) -> Fault {
    reader.fault_here("a length is a whole number, w, or an ordinal in brackets, as in l^(w^2+3*w+1)")
}

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (i, (exponent, count)) in self.0.iter().enumerate() {
            f.write_str(if i == 0 { "" } else { "+" })?;
            match (exponent.as_finite(), count) {
                (Some(0), _) => write!(f, "{count}")?,
                (_, 1) => f.write_str("w")?,
                _ => write!(f, "{count}*w")?,
            }
            if *exponent > 1.into() {
                write!(f, "^{}", exponent.as_count())?;
            }
        }
        f.write_str(if self.is_zero() { "0" } else { "" })
    }
}
