//! Whole numbers: `68`, `1,000,000`, `1e3`, `2^10`, `3×10^6`, `2^61-1`.

use super::Setting;
use crate::{Fault, Reader, Source};
use alloc::format;
use alloc::string::String;
use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

/// A whole number as it was written: `factor × base^exponent + offset`. Nothing is rounded.
#[derive(Clone, Debug)]
pub struct Whole {
    factor: String,
    base: u64,
    exponent: u32,
    offset: i128,
}

/// Reads a text that is one whole number, 0 or more.
///
/// ```
/// use coppice_values::read_whole;
///
/// assert_eq!(["1,024", "2^10", "1.024e3"].map(read_whole), [Ok(1024), Ok(1024), Ok(1024)]);
/// ```
pub fn read_whole(text: &str) -> Result<u64, Fault> {
    let source = Source::with_latex(text)?;
    let mut reader = source.reader();
    let unexpected = |reader: &Reader| {
        reader.fault_here(match reader.peek() {
            Some(other) => format!("“{other}” is not expected here; write one whole number, such as 68 or 1,000,000"),
            None => "a whole number is missing here".into(),
        })
    };
    reader.skip_space();
    let start = reader.at();
    reader.eat("+");
    let whole = Whole::read(&mut reader, Setting::Alone).ok_or_else(|| unexpected(&reader))?;
    reader.skip_space();
    if reader.peek().is_some() {
        return Err(unexpected(&reader));
    }
    let number = whole.to_u128().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| reader.place(start, Fault::limit("this number is above the limit of 2^64 − 1")))
}

impl Whole {
    fn of(factor: String) -> Self {
        Self { factor, base: 1, exponent: 0, offset: 0 }
    }

    /// Reads as much as makes a whole number, if any does.
    pub fn read(reader: &mut Reader, setting: Setting) -> Option<Self> {
        let Some(mut power) = reader.attempt(|ahead| Self::power(ahead, setting)) else {
            return Self::read_literal(reader, setting);
        };
        let offset = |ahead: &mut Reader| {
            let sign = if symbol(ahead, "-", setting) { -1 } else { symbol(ahead, "+", setting).then_some(1)? };
            let offset = sign * i128::from(ahead.digits()?.parse::<u64>().ok()?);
            power.to_u128().is_none_or(|size| offset >= 0 || size >= offset.unsigned_abs()).then_some(offset)
        };
        power.offset = reader.attempt(offset).unwrap_or(0);
        Some(power)
    }

    /// Reads digits or `1e3`, for a notation that has powers and products of its own.
    pub fn read_literal(reader: &mut Reader, setting: Setting) -> Option<Self> {
        let scientific = |ahead: &mut Reader| {
            let (digits, places) = decimal(ahead, setting)?;
            ahead.eat("eE").then(|| ahead.eat("+"))?;
            let exponent = saturated(ahead.digits()?).checked_sub(places)?;
            Some(Self { base: 10, exponent, ..Self::of(digits) })
        };
        reader.attempt(scientific).or_else(|| reader.grouped_digits(setting).map(Self::of))
    }

    /// `2^10`, or `1.5×10^6`.
    fn power(reader: &mut Reader, setting: Setting) -> Option<Self> {
        let factor = |ahead: &mut Reader| {
            decimal(ahead, setting).filter(|_| symbol(ahead, "*×·x", setting) && ahead.peek() != Some('*'))
        };
        let (factor, places) = reader.attempt(factor).unwrap_or(("1".into(), 0));
        let base = reader.digits()?.parse().ok().filter(|&base| places == 0 || base == 10)?;
        let exponent = match reader.raised_digits() {
            Some(digits) => saturated(&digits),
            None => {
                (symbol(reader, "^", setting) || (symbol(reader, "*", setting) && symbol(reader, "*", setting)))
                    .then_some(())?;
                let is_bracketed = reader.eat("(");
                saturated(reader.digits().filter(|_| !is_bracketed || reader.eat(")"))?)
            }
        };
        Some(Self { base, exponent: exponent.checked_sub(places)?, ..Self::of(factor) })
    }

    /// `None` if it is too large.
    pub fn to_u128(&self) -> Option<u128> {
        let power = u128::from(self.base).checked_pow(self.exponent)?;
        self.factor.parse::<u128>().ok()?.checked_mul(power)?.checked_add_signed(self.offset)
    }

    /// `None` if it has more than `most` digits. A minus sign before it leaves the offset alone, as in `-2^4+1`.
    pub fn to_integer(&self, has_minus: bool, most: usize) -> Option<IBig> {
        let least_bits = u64::from(self.base.checked_ilog2().unwrap_or(0)) * u64::from(self.exponent);
        if self.factor.len() > most || least_bits > 4 * most as u64 {
            return None;
        }
        let factor = UBig::from_str_radix(&self.factor, 10).ok()?;
        let size = factor * UBig::from(self.base).pow(self.exponent as usize);
        let fits = size.bit_len() <= 3 * most || size < UBig::from(10u8).pow(most);
        let signed = if has_minus { -IBig::from(size) } else { size.into() };
        fits.then(|| signed + IBig::from(self.offset))
    }
}

/// An exponent that does not fit is as much too large as the largest that does.
fn saturated(digits: &str) -> u32 {
    digits.parse().unwrap_or(u32::MAX)
}

/// Reads one of the symbols. Outside a list it may have spaces round it.
fn symbol(reader: &mut Reader, choices: &str, setting: Setting) -> bool {
    let skip = |reader: &mut Reader| setting == Setting::Alone && reader.skip_space();
    let read = |ahead: &mut Reader| {
        skip(ahead);
        ahead.eat(choices).then(|| skip(ahead))
    };
    reader.attempt(read).is_some()
}

/// The digits of a number such as `1.50`, and how many of them follow the point: `15` and 1.
fn decimal(reader: &mut Reader, setting: Setting) -> Option<(String, u32)> {
    let whole = reader.grouped_digits(setting)?;
    let decimals = reader.attempt(|ahead| ahead.eat(".").then(|| ahead.digits())?).unwrap_or("").trim_end_matches('0');
    Some((whole + decimals, decimals.len() as u32))
}
