//! Numbers that are written as one word: `12`, `0.75`, `0,75`, `¾`, `1 3/4`.

use super::{SUPERSCRIPTS, Setting, TIGHT_COMMA};
use crate::{Fault, Reader};
use alloc::format;
use alloc::string::{String, ToString};
use dashu_int::UBig;

const VULGAR_FRACTIONS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";
const VULGAR_TOPS: [u8; 18] = [1, 1, 2, 1, 3, 1, 2, 3, 4, 1, 5, 1, 1, 3, 5, 7, 1, 1];
const VULGAR_BOTTOMS: [u8; 18] = [2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 8, 8, 8, 9, 10];

/// An unsigned number, as its digits. A slash between two plain numbers is left to the notation.
///
/// ```
/// use coppice_values::{Numeral, Reader, Setting};
///
/// let numeral = Numeral::read(&mut Reader::new("1 3/4")?, Setting::Alone)?;
/// assert_eq!(numeral.map(|numeral| numeral.ratio()), Some((7u8.into(), 4u8.into())));
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Numeral {
    whole: String,
    decimals: String,
    fraction: Option<Fraction>,
}

#[derive(Clone, Debug)]
struct Fraction {
    top: String,
    bottom: String,
    /// It is written on the line, as in `3/4`, so that what follows might belong to its denominator.
    is_inline: bool,
}

impl Numeral {
    /// Reads a numeral, if one is next.
    pub fn read(reader: &mut Reader, setting: Setting) -> Result<Option<Self>, Fault> {
        let at = reader.at();
        match reader.attempt(mixed) {
            Some(Self { fraction: Some(fraction), .. }) if !fraction.is_proper() => {
                Err(reader.fault(at, "the fraction in a mixed number is less than 1, as in 1 3/4; to add, write +"))
            }
            Some(mixed) => Ok(Some(mixed)),
            None => Self::read_unmixed(reader, setting),
        }
    }

    /// As [`Self::read`], for a divisor or an exponent, where `2 1/2` is not one number.
    pub fn read_unmixed(reader: &mut Reader, setting: Setting) -> Result<Option<Self>, Fault> {
        let at = reader.at();
        if let Some(fraction) = reader.attempt(small_fraction) {
            if fraction.bottom.bytes().all(|digit| digit == b'0') {
                return Err(reader.fault(at, "the denominator is zero"));
            }
            return Ok(Some(Self { fraction: Some(fraction), ..Self::default() }));
        }
        if let Some(numeral) = reader.attempt(|ahead| with_comma(ahead, setting)) {
            let Self { whole, decimals, .. } = &numeral;
            if whole.len() <= 3 && !whole.starts_with('0') && decimals.len() == 3 {
                let cause = format!("“{whole},{decimals}” is ambiguous; write {whole}.{decimals} or {whole}{decimals}");
                return Err(reader.fault(at, cause));
            }
            return Ok(Some(numeral));
        }
        let whole = reader.grouped_digits(setting);
        let decimals = reader.attempt(|ahead| ahead.eat(".").then(|| ahead.digits())?);
        Ok((whole.is_some() || decimals.is_some()).then(|| Self {
            whole: whole.unwrap_or_default(),
            decimals: decimals.unwrap_or("").into(),
            fraction: None,
        }))
    }

    /// Whether a fraction such as `¾` is next.
    pub fn is_fraction_next(mut reader: Reader) -> bool {
        small_fraction(&mut reader).is_some()
    }

    pub fn has_fraction(&self) -> bool {
        self.fraction.is_some()
    }

    /// Whether it ends in a denominator on the line, as `1 3/4` does.
    pub fn has_inline_fraction(&self) -> bool {
        self.fraction.as_ref().is_some_and(|fraction| fraction.is_inline)
    }

    pub fn digit_count(&self) -> usize {
        let fraction = self.fraction.as_ref().map_or(0, |fraction| fraction.top.len() + fraction.bottom.len());
        self.whole.len() + self.decimals.len() + fraction
    }

    /// The numerator and the denominator, which is not zero. They need not be in lowest terms.
    pub fn ratio(&self) -> (UBig, UBig) {
        let integer = |digits: &str| UBig::from_str_radix(digits, 10).unwrap_or_default();
        match &self.fraction {
            Some(Fraction { top, bottom, .. }) => {
                (integer(&self.whole) * integer(bottom) + integer(top), integer(bottom))
            }
            None => (integer(&format!("{}{}", self.whole, self.decimals)), UBig::from(10u8).pow(self.decimals.len())),
        }
    }
}

impl Fraction {
    fn is_proper(&self) -> bool {
        let [top, bottom] = [&self.top, &self.bottom].map(|digits| digits.trim_start_matches('0'));
        (top.len(), top) < (bottom.len(), bottom)
    }
}

/// `¾` or `³/₄`.
fn small_fraction(reader: &mut Reader) -> Option<Fraction> {
    let (top, bottom) = match VULGAR_FRACTIONS.chars().position(|c| Some(c) == reader.peek()) {
        Some(i) => reader.next_char().map(|_| (VULGAR_TOPS[i].to_string(), VULGAR_BOTTOMS[i].to_string()))?,
        None => (reader.script_digits(&SUPERSCRIPTS).filter(|_| reader.eat("/"))?, reader.lowered_digits()?),
    };
    Some(Fraction { top, bottom, is_inline: false })
}

fn inline_fraction(reader: &mut Reader) -> Option<Fraction> {
    // In `1 000/8` the space parts thousands.
    let top = reader.digits().filter(|digits| !digits.starts_with('0'))?.into();
    reader.skip_space();
    reader.eat("/").then(|| reader.skip_space())?;
    Some(Fraction { top, bottom: reader.digits()?.into(), is_inline: true })
}

fn mixed(reader: &mut Reader) -> Option<Numeral> {
    let whole = reader.digits()?.into();
    reader.run(&|c| c.is_whitespace() && c != '\n');
    let fraction = reader.attempt(small_fraction).or_else(|| inline_fraction(reader))?;
    Some(Numeral { whole, decimals: String::new(), fraction: Some(fraction) })
}

/// A number with a decimal comma. In `1,000,000` and `1,000.5` the comma is not one.
fn with_comma(reader: &mut Reader, setting: Setting) -> Option<Numeral> {
    let is_comma = |c| c == TIGHT_COMMA || (c == ',' && setting == Setting::Alone);
    let whole = reader.digits().filter(|_| reader.eat_if(&is_comma))?.into();
    let decimals = reader.digits()?.into();
    let mut ahead = *reader;
    let goes_on = ahead.eat_if(&|c| c == '.' || is_comma(c)) && ahead.digits().is_some();
    (!goes_on).then_some(Numeral { whole, decimals, fraction: None })
}
