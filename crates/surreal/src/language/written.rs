//! Numbers as plain text, LaTeX and MathML, written in one pass.

use crate::field::{Ball, Known, Series, Term, magnitude, unsettled};
use crate::{Effort, Normal, Number, Quotient, Rational, Real, Ring};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::Fault;
use dashu_int::UBig;
use dashu_int::ops::{Abs, UnsignedAbs};

const SIGNIFICANT_DIGITS: usize = 12;
const TERMS_SHOWN: usize = 5;

/// The same formula three ways. The text of an exact number reads back as that number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    pub latex: String,
    /// The contents of a `<math>` element.
    pub mathml: String,
}

/// A term of a sum, with its sign kept apart.
#[derive(Clone, PartialEq)]
struct Signed {
    minus: bool,
    term: Written,
}

impl Written {
    fn token(tag: &str, text: &str, latex: &str, shown: &str) -> Self {
        Self { text: text.into(), latex: latex.into(), mathml: format!("<{tag}>{shown}</{tag}>") }
    }

    fn number(digits: &str) -> Self {
        Self::token("mn", digits, digits, digits)
    }

    fn then(self, next: Self) -> Self {
        Self { text: self.text + &next.text, latex: self.latex + &next.latex, mathml: self.mathml + &next.mathml }
    }

    fn bracketed(self) -> Self {
        Self {
            text: format!("({})", self.text),
            latex: format!(r"\left({}\right)", self.latex),
            mathml: format!("<mrow><mo>(</mo>{}<mo>)</mo></mrow>", self.mathml),
        }
    }

    /// Its text, in brackets if it has any of these operators outside brackets.
    fn guarded(&self, operators: &str) -> String {
        let mut depths = self.text.chars().scan(0, |depth, c| {
            *depth += i32::from(c == '(') - i32::from(c == ')');
            Some((*depth, c))
        });
        if depths.any(|(depth, c)| depth == 0 && operators.contains(c)) {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }

    fn over(self, bottom: Self) -> Self {
        Self {
            text: format!("{}/{}", self.guarded("+-"), bottom.guarded("+-*/")),
            latex: format!(r"\frac{{{}}}{{{}}}", self.latex, bottom.latex),
            mathml: format!("<mfrac><mrow>{}</mrow><mrow>{}</mrow></mfrac>", self.mathml, bottom.mathml),
        }
    }

    fn raised(self, exponent: Self) -> Self {
        if exponent.text == "1" {
            return self;
        }
        Self {
            text: format!("{}^{}", self.text, exponent.guarded("+-*/^")),
            latex: format!("{}^{{{}}}", self.latex, exponent.latex),
            mathml: format!("<msup>{}<mrow>{}</mrow></msup>", self.mathml, exponent.mathml),
        }
    }

    fn times(self, other: Self) -> Self {
        match (self.text.as_str(), other.text.as_str()) {
            ("1", _) => other,
            (_, "1") => self,
            _ => self.then(Self { text: "*".into(), latex: " ".into(), mathml: String::new() }).then(other),
        }
    }

    fn sum(terms: impl IntoIterator<Item = Signed>) -> Self {
        let term = |(i, Signed { minus, term }): (usize, Signed)| match (i, minus) {
            (0, false) => term,
            (_, false) => Self::token("mo", "+", "+", "+").then(term),
            (_, true) => Self::token("mo", "-", "-", "−").then(term),
        };
        terms.into_iter().enumerate().map(term).reduce(Self::then).unwrap_or_else(|| Self::number("0"))
    }

    /// A sum as a factor.
    fn factor(mut terms: Vec<Signed>, other: Self) -> Signed {
        let Signed { minus, term } = if terms.len() == 1 {
            terms.remove(0)
        } else {
            Signed { minus: false, term: Self::sum(terms).bracketed() }
        };
        Signed { minus, term: term.times(other) }
    }

    fn dots() -> Signed {
        Signed { minus: false, term: Self::token("mi", "...", r"\cdots", "⋯") }
    }

    /// On one line, with ω and the minus sign.
    pub fn unicode(&self) -> String {
        self.text.replace("*w", "w").replace('w', "ω").replace('-', "−").replace('*', "·").replace("...", "…")
    }

    /// A whole `<math>` element.
    pub fn math(&self) -> String {
        format!("<math>{}</math>", self.mathml)
    }
}

fn omega_to(exponent: &Normal) -> Written {
    if exponent.lead().is_none() {
        Written::number("1")
    } else {
        Written::token("mi", "w", r"\omega ", "ω").raised(exponent.written())
    }
}

fn unit(index: usize, of: usize) -> Written {
    match (index, ["i", "j", "k"].get(index.wrapping_sub(1)).filter(|_| of <= 4)) {
        (0, _) => Written::number("1"),
        (_, Some(letter)) => Written::token("mi", letter, letter, letter),
        _ => Written {
            text: format!("e{index}"),
            latex: format!("e_{{{index}}}"),
            mathml: format!("<msub><mi>e</mi><mn>{index}</mn></msub>"),
        },
    }
}

fn exact_term(coefficient: &Rational, exponent: &Normal) -> Signed {
    let [top, bottom] = [&coefficient.numerator().unsigned_abs(), coefficient.denominator()]
        .map(|whole| Written::number(&whole.to_string()));
    let below =
        exponent.as_rational().is_some_and(|exponent| exponent < Rational::ZERO && exponent.denominator().is_one());
    let (top, bottom) = if below {
        (top, bottom.times(omega_to(&exponent.negative())))
    } else {
        (top.times(omega_to(exponent)), bottom)
    };
    Signed { minus: *coefficient < Rational::ZERO, term: if bottom.text == "1" { top } else { top.over(bottom) } }
}

/// Rounds to a few digits, or returns `None` if the error radius is too large for them to be reliable.
fn decimal(part: &Rational, radius: &Rational) -> Option<Signed> {
    let (size, ten) = (part.clone().abs(), UBig::from(10u8));
    if size <= radius * Rational::from(ten.pow(SIGNIFICANT_DIGITS + 2)) {
        return None;
    }
    let power = |exponent: isize| {
        if exponent < 0 {
            Rational::ONE / Rational::from(ten.pow(exponent.unsigned_abs()))
        } else {
            ten.pow(exponent as usize).into()
        }
    };
    let scaled = |order: isize| (&size * power(SIGNIFICANT_DIGITS as isize - 1 - order)).round().to_string();
    let lowest = (magnitude(&size) as i64 * 30_103 / 100_000 - 2) as isize;
    let (order, digits) =
        (lowest..).map(|order| (order, scaled(order))).find(|(_, digits)| digits.len() <= SIGNIFICANT_DIGITS)?;
    let shift = if (-5..SIGNIFICANT_DIGITS as isize).contains(&order) { 0 } else { order };
    let padded = "0".repeat((shift - order).max(0) as usize) + &digits;
    let (whole, decimals) = padded.split_at((order - shift).max(0) as usize + 1);
    let digits = Written::number(format!("{whole}.{decimals}").trim_end_matches('0').trim_end_matches('.'));
    let scale = || {
        Written::token("mo", "*", r"\times ", "×")
            .then(Written::number("10").raised(Normal::constant(shift.into()).written()))
    };
    Some(Signed { minus: *part < Rational::ZERO, term: if shift == 0 { digits } else { digits.then(scale()) } })
}

impl Series {
    /// Its first terms, with dots unless they are all. Exact coefficients may be kept as fractions.
    fn signed_terms(&self, fractions: bool) -> Vec<Signed> {
        let term = |Term { exponent, coefficient }: &Term<Ball>| {
            if let Some(exact) = coefficient.clone().into_rational().filter(|_| fractions) {
                return Some([exact_term(&exact, exponent)].into());
            }
            let radius = coefficient.radius.as_ref()?;
            let parts = [&coefficient.re, &coefficient.im].into_iter().enumerate();
            let parts: Vec<_> = parts
                .filter_map(|(i, part)| {
                    decimal(part, radius).map(|Signed { minus, term }| Signed { minus, term: term.times(unit(i, 2)) })
                })
                .collect();
            (!parts.is_empty()).then(|| {
                if exponent.lead().is_none() { parts } else { [Written::factor(parts, omega_to(exponent))].into() }
            })
        };
        let shown: Vec<_> = self.terms().iter().take(TERMS_SHOWN).map_while(term).collect();
        let mut terms = shown.concat();
        terms.extend((shown.len() < self.terms().len()).then(Written::dots));
        terms
    }

    pub(crate) fn written(&self) -> Written {
        Written::sum(self.signed_terms(false))
    }
}

impl Normal {
    fn signed_terms(&self) -> Vec<Signed> {
        self.terms().iter().map(|term| exact_term(&term.coefficient, &term.exponent)).collect()
    }

    pub fn written(&self) -> Written {
        Written::sum(self.signed_terms())
    }
}

impl Quotient {
    fn signed_terms(&self) -> Vec<Signed> {
        if let Some(sum) = self.finite_sum() {
            return sum.signed_terms();
        }
        // The numerator and denominator are scaled so that neither contains a fraction or a negative power.
        let lowest = self
            .numerator()
            .terms()
            .last()
            .map(|term| term.exponent.negative())
            .unwrap_or_default()
            .max(Normal::default());
        let whole = Rational::from(
            crate::field::content(self.numerator().terms().iter().map(|term| &term.coefficient)).denominator().clone(),
        );
        let minus = self.numerator().sign().is_lt();
        let line = |sum: &Normal, scale: Rational| sum.times(&Normal::term(scale, lowest.clone()), &Effort::new()).ok();
        let lines =
            line(self.numerator(), if minus { -&whole } else { whole.clone() }).zip(line(self.denominator(), whole));
        [match lines {
            Some((top, bottom)) => Signed { minus, term: top.written().over(bottom.written()) },
            None => Signed { minus: false, term: self.numerator().written().over(self.denominator().written()) },
        }]
        .into()
    }
}

impl Real {
    /// An exact quotient that is no finite sum, as the start of its series.
    pub fn written_as_series(&self, effort: &Effort) -> Option<Written> {
        self.exact().filter(|exact| exact.finite_sum().is_none())?;
        Some(Written::sum(self.series(effort).ok()?.signed_terms(true)))
    }
}

impl Number {
    /// Refuses a number of which not even a leading term is known.
    pub fn written(&self) -> Result<Written, Fault> {
        let (mut terms, mut goes_on) = (Vec::new(), false);
        for (index, part) in self.parts().iter().enumerate().filter(|(_, part)| !part.is_zero()) {
            let own = match &part.0 {
                Known::Exact(exact) => exact.signed_terms(),
                Known::Leading(series) => series.signed_terms(false),
            };
            match own.first() {
                Some(first) if *first != Written::dots() && index == 0 => terms.extend(own),
                Some(first) if *first != Written::dots() => {
                    terms.push(Written::factor(own, unit(index, self.parts().len())))
                }
                _ => goes_on = true,
            }
        }
        if goes_on && terms.is_empty() {
            return Err(unsettled());
        }
        Ok(Written::sum(terms.into_iter().chain(goes_on.then(Written::dots))))
    }
}
