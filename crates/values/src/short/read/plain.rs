//! Reads a number with its arrows and its star, such as `-1 3/4↑∗2`.

use super::names::eat_word;
use super::{MAX_LENGTH, Mistake, Parser, StrayFraction, Term};
use crate::{Dyadic, Fault, Grouped, NonDyadic, Numeral, Plain, Reader, Setting};
use alloc::string::String;
use alloc::{format, vec};
use dashu_int::{IBig, UBig};

/// Small enough that no text holds enough arrows to overflow their total.
const MAX_UPS: u64 = 1_000_000_000_000;
/// The most terms in a bracketed numerator, which is added up while it is read.
const MAX_NUMERATOR_TERMS: usize = 100;
pub(super) const STARS: &str = "*⋆★☆";

/// Reads one of the symbols, after any spaces. `2 * 3` and `2 ^ 3` look like arithmetic, so they are left unread.
pub(super) fn eat_symbol(reader: &mut Reader, symbols: &str) -> Option<char> {
    reader.attempt(|ahead| {
        let is_spaced = ahead.skip_space();
        let symbol = ahead.next_char().filter(|&c| symbols.contains(c))?;
        let mut after = *ahead;
        let is_operator = is_spaced && "*^".contains(symbol) && after.skip_space() && after.digits().is_some();
        (!is_operator).then_some(symbol)
    })
}

impl Parser<'_, '_> {
    pub(super) fn is_number_next(&self) -> bool {
        self.reader.peek().is_some_and(|c| c.is_ascii_digit() || c == '.')
            || Numeral::is_fraction_next(self.reader)
            || eat_word(&mut { self.reader }, "half")
    }

    /// Reads a number, if one is next.
    pub(super) fn number(&mut self, minus: bool) -> Result<Option<Dyadic>, Fault> {
        let (at, setting) = (self.reader.at(), self.setting());
        let Some(numeral) = Numeral::read(&mut self.reader, setting)? else {
            let word = [("zero", 0), ("half", 1)].into_iter().find(|(word, _)| eat_word(&mut self.reader, word));
            return Ok(
                word.and_then(|(_, halves)| Dyadic::ratio(if minus { -halves } else { halves }.into(), 2u8.into()))
            );
        };
        let (top, bottom) = self.ratio(&numeral, at)?;
        let divisor = if numeral.has_fraction() { None } else { self.divisor()? };
        self.quotient((if minus { -top } else { top }, bottom), divisor, at).map(Some)
    }

    /// Reads the rest of `(-7)/4`, if there is any. The bracket was opened at byte `at`.
    pub(super) fn after_bracket(&mut self, value: usize, at: usize) -> Result<usize, Fault> {
        let Some(divisor) = self.divisor()? else { return Ok(value) };
        let top = self.as_number(value).ok_or_else(|| self.reader.fault(at, Mistake::NotDivisible))?;
        let number = self.quotient((top.numerator().clone(), UBig::ONE << top.exponent()), Some(divisor), at)?;
        let plain = self.with_infinitesimals(number)?;
        Ok(self.push(Term::Plain(plain)))
    }

    fn setting(&self) -> Setting {
        if self.in_braces() || self.group.function.is_some() { Setting::InList } else { Setting::Alone }
    }

    fn ratio(&self, numeral: &Numeral, at: usize) -> Result<(IBig, UBig), Fault> {
        if numeral.digit_count() > MAX_LENGTH {
            return Err(self.reader.place(at, Fault::too_many("digits in a number", MAX_LENGTH)));
        }
        let (top, bottom) = numeral.ratio();
        Ok((top.into(), bottom))
    }

    pub(super) fn as_number(&self, term: usize) -> Option<Dyadic> {
        let (mut total, mut due) = (Dyadic::ZERO, vec![(term, false)]);
        for _ in 0..2 * MAX_NUMERATOR_TERMS {
            let Some((term, is_negated)) = due.pop() else { return Some(total) };
            match self.terms[term] {
                Term::Plain(ref plain) if plain.is_number() => {
                    total = if is_negated { &total - &plain.number } else { &total + &plain.number };
                }
                Term::Negative(part) => due.push((part, !is_negated)),
                Term::Sum(a, b) => due.extend([(a, is_negated), (b, is_negated)]),
                _ => return None,
            }
        }
        None
    }

    /// Reads `/4`, `÷ 4` or `/(-4)`, if one is next.
    fn divisor(&mut self) -> Result<Option<(IBig, UBig)>, Fault> {
        if eat_symbol(&mut self.reader, "/÷").is_none() {
            return Ok(None);
        }
        let is_bracketed = eat_symbol(&mut self.reader, "(").is_some();
        let is_negative = eat_symbol(&mut self.reader, "-").is_some();
        self.reader.skip_space();
        let (at, setting) = (self.reader.at(), self.setting());
        let numeral = Numeral::read_unmixed(&mut self.reader, setting)?;
        let (top, bottom) = self.ratio(&numeral.ok_or_else(|| self.reader.fault(at, Mistake::NoDenominator))?, at)?;
        if is_bracketed && eat_symbol(&mut self.reader, ")").is_none() {
            return Err(self.reader.fault_here("a denominator is one number, so a closing “)” is missing here"));
        }
        Ok(Some((if is_negative { -top } else { top }, bottom)))
    }

    fn quotient(&mut self, ratio: (IBig, UBig), divisor: Option<(IBig, UBig)>, at: usize) -> Result<Dyadic, Fault> {
        let (over, under) = divisor.unwrap_or((IBig::ONE, UBig::ONE));
        if over.is_zero() {
            return Err(self.reader.fault(at, Mistake::ZeroDenominator));
        }
        let (sign, size) = over.into_parts();
        let (numerator, denominator) = (ratio.0 * IBig::from_parts(sign, under), ratio.1 * size);
        if let Some(number) = Dyadic::ratio(numerator.clone(), denominator.clone()) {
            return Ok(number);
        }
        if self.non_dyadic.is_some() {
            return Err(self.reader.fault(at, Mistake::NotDyadic));
        }
        let fraction = NonDyadic { numerator, denominator };
        self.non_dyadic = Some(StrayFraction { fraction, at, term: self.terms.len() });
        Ok(Dyadic::ZERO)
    }

    pub(super) fn with_infinitesimals(&mut self, number: Dyadic) -> Result<Plain, Fault> {
        let mut plain = Plain::from(number);
        for (sign, arrows, word) in [(1, "^↑⇑", "up"), (-1, "vV↓⇓", "down")] {
            let run = core::iter::from_fn(|| {
                eat_symbol(&mut self.reader, arrows).or_else(|| eat_word(&mut self.reader, word).then_some('^'))
            });
            let ups = match run.map(|arrow| if "⇑⇓".contains(arrow) { 2 } else { 1 }).sum() {
                0 => continue,
                1 => self.count(MAX_UPS)?,
                several => several,
            };
            plain.ups = sign * ups as i64;
            break;
        }
        if eat_symbol(&mut self.reader, STARS).is_some() || eat_word(&mut self.reader, "star") {
            plain.nimber = self.count(u64::MAX)?;
        }
        Ok(plain)
    }

    /// The count after an arrow or a star.
    pub(super) fn count(&mut self, most: u64) -> Result<u64, Fault> {
        let digits = |ahead: &mut Reader| {
            ahead.skip_space();
            Some((ahead.at(), ahead.digits().map(String::from).or_else(|| ahead.lowered_digits())?))
        };
        let Some((at, digits)) = self.reader.attempt(digits) else { return Ok(1) };
        let too_large = || Fault::limit(format!("this count is above the limit of {}", Grouped(most)));
        digits.parse().ok().filter(|&count| count <= most).ok_or_else(|| self.reader.place(at, too_large()))
    }
}
