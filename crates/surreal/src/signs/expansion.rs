//! Between sign sequences and normal forms (Gonshor, *An Introduction to the Theory of Surreal
//! Numbers*, theorems 5.11 and 5.12).
//!
//! A positive term r·ω^a is spelt: one plus; then for each sign of a, a block of ω^(p+1) of that
//! sign, where p counts a's pluses before it; then each sign of r but the first, ω^p times, where p
//! counts all a's pluses. Terms follow one another, but a's minuses are left out while it agrees
//! with the exponent before; and so is the next, if that one's coefficient was not dyadic.

use super::{Item, Ordinal, Signs};
use crate::field::{Term, power_of_two};
use crate::{Normal, Rational};
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use coppice_values::Fault;
use coppice_values::Player::{self, Left, Right};
use dashu_int::ops::{Abs, UnsignedAbs};

/// The most binary places in a coefficient, or in its period.
const MAX_PLACES: u64 = 50_000;

/// `sign` as it is written in a term whose own sign is `of`.
fn within(of: Player, sign: Player) -> Player {
    of.of([sign, sign.opponent()])
}

/// The signs of the previous exponent that remain to be matched. It is empty once the two exponents differ.
#[derive(Default)]
struct Agreement(VecDeque<(Player, Ordinal)>);

impl Agreement {
    fn with(exponent: &Signs, dyadic: bool) -> Result<Self, Fault> {
        let unwritable = || {
            Fault::limit(
                "this number's stalk has runs that keep growing, which the notation cannot write; exponents must be made of dyadic fractions",
            )
        };
        let exponent = exponent.with(Item::Run(Right, u64::from(!dyadic).into()));
        exponent
            .0
            .into_iter()
            .map(|item| if let Item::Run(sign, length) = item { Ok((sign, length)) } else { Err(unwritable()) })
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// Compares one run of the next exponent with the previous exponent, and returns the length that matches.
    fn follow(&mut self, sign: Player, length: &Ordinal) -> Ordinal {
        let agreed =
            self.0.front().filter(|(own, _)| *own == sign).map(|(_, own)| own.min(length).clone()).unwrap_or_default();
        match self.0.pop_front() {
            Some((_, own)) if agreed == *length && agreed == own => {}
            Some((_, own)) if agreed == *length => self.0.push_front((sign, own.after(length))),
            _ => self.0.clear(),
        }
        agreed
    }
}

impl Signs {
    /// The stalk of a number, where the notation can write it.
    pub fn of(number: &Normal) -> Result<Self, Fault> {
        let (mut signs, mut agreement) = (Self::default(), Agreement::default());
        for Term { exponent, coefficient } in number.terms() {
            let (own, exponent) = (if *coefficient > Rational::ZERO { Left } else { Right }, Self::of(exponent)?);
            let mut pluses = Ordinal::default();
            signs.push(Item::Run(own, 1.into()));
            for (sign, length) in Agreement::with(&exponent, true)?.0 {
                let agreed = agreement.follow(sign, &length);
                signs.push(Item::Run(
                    within(own, sign),
                    match sign {
                        Left => {
                            pluses = pluses.then(&length);
                            Ordinal::term(pluses.clone(), 1)
                        }
                        Right => length.after(&agreed).in_blocks(&pluses.then(&1.into())),
                    },
                ));
            }
            let block =
                |(sign, count): (Player, u64)| Item::Run(within(own, sign), Ordinal::term(pluses.clone(), count));
            let RationalSigns { opening, period } = rational_signs(&coefficient.clone().abs())?;
            opening.into_iter().map(block).for_each(|item| signs.push(item));
            let mut body = Self::default();
            period.iter().map(|&sign| block((sign, 1))).for_each(|item| body.push(item));
            signs.append_copies(&body, &Ordinal::omega())?;
            agreement = Agreement::with(&exponent, period.is_empty())?;
            if signs.runs() > Self::MAX_RUNS {
                return Err(Self::too_long());
            }
        }
        Ok(signs)
    }

    /// The number of a stalk, where its normal form has finitely many terms.
    pub fn value(&self) -> Result<Normal, Fault> {
        let (mut rest, mut agreement, mut terms) = (self.unrolled()?, Agreement::default(), Vec::new());
        while let Some(front) = rest.front() {
            let &Item::Run(own, _) = front else { return Err(endless()) };
            take(&mut rest, &1.into());
            let (exponent, pluses) = read_exponent(&mut rest, own, &mut agreement);
            let (size, dyadic) = read_coefficient(&mut rest, own, &pluses)?;
            terms.push(Term { exponent: exponent.value()?, coefficient: own.of([size.clone(), -size]) });
            agreement = Agreement::with(&exponent, dyadic)?;
            if terms.len() > 1000 {
                return Err(Fault::too_many("terms in a stalk's value", 1000));
            }
        }
        Ok(Normal::in_order(terms))
    }

    /// The same sequence with a few copies written out before each repeat, whose ends are made to
    /// differ in colour. A repeat can then only be met in the middle of a coefficient.
    fn unrolled(&self) -> Result<VecDeque<Item>, Fault> {
        let mut signs = Self::default();
        for item in &self.0 {
            let Item::Repeat(body) = item else {
                signs.push(item.clone());
                continue;
            };
            let mut body = body.clone();
            if let [Item::Run(first, _), .., Item::Run(last, _)] = &body.0[..]
                && first == last
            {
                let first = body.0.remove(0);
                signs.push(first.clone());
                body.push(first);
            }
            (0..3).for_each(|_| signs.append(&body));
            signs.push(Item::Repeat(body));
        }
        if signs.0.len() > 5 * Self::MAX_RUNS { Err(Self::too_long()) } else { Ok(signs.0.into()) }
    }
}

fn endless() -> Fault {
    Fault::limit(
        "this position's value has infinitely many terms; only those whose normal form is finite are supported",
    )
}

/// Removes a beginning of the first run.
fn take(rest: &mut VecDeque<Item>, taken: &Ordinal) {
    if let Some(Item::Run(_, length)) = rest.front_mut() {
        *length = length.after(taken);
        if length.is_zero() {
            rest.pop_front();
        }
    }
}

/// Reads the blocks that spell an exponent. Gives it, and its number of pluses.
fn read_exponent(rest: &mut VecDeque<Item>, own: Player, agreement: &mut Agreement) -> (Signs, Ordinal) {
    let (mut exponent, mut pluses) = (Signs::default(), Ordinal::default());
    loop {
        // The exponent is the smaller, so where the one before has a minus, it must have one too.
        if let Some((sign, length)) = agreement.0.pop_front_if(|(sign, _)| *sign == Right) {
            exponent.push(Item::Run(sign, length));
        }
        let Some(Item::Run(sign, length)) = rest.front().filter(|item| item.length().degree() > pluses).cloned() else {
            return (exponent, pluses);
        };
        let sign = within(own, sign);
        let count = match sign {
            Left => {
                let wanted = length.degree().after(&pluses);
                let count = agreement.0.front().map_or(&wanted, |(_, agreeing)| agreeing.min(&wanted)).clone();
                pluses = pluses.then(&count);
                take(rest, &Ordinal::term(pluses.clone(), 1));
                count
            }
            Right => {
                let block = pluses.then(&1.into());
                let count = length.blocks(&block).0;
                take(rest, &count.in_blocks(&block));
                count
            }
        };
        agreement.follow(sign, &count);
        exponent.push(Item::Run(sign, count));
    }
}

/// Reads the blocks that spell a coefficient. Gives its size, and whether it is dyadic.
fn read_coefficient(rest: &mut VecDeque<Item>, own: Player, pluses: &Ordinal) -> Result<(Rational, bool), Fault> {
    let mut runs = Vec::from([(Left, 1)]);
    while let Some(item) = rest.front().cloned() {
        let (sign, length) = match item {
            Item::Run(sign, length) => (sign, length),
            Item::Repeat(body) => {
                let whole = |item: &Item| match item {
                    Item::Run(sign, length) => Some(length.blocks(pluses))
                        .filter(|(_, left)| left.is_zero())?
                        .0
                        .as_finite()
                        .map(|count| (within(own, *sign), count)),
                    Item::Repeat(_) => None,
                };
                let period: Vec<_> = body.0.iter().map(whole).collect::<Option<_>>().ok_or_else(endless)?;
                rest.pop_front();
                // Each period adds the same share of what the one before it added.
                let (start, once) = (size(&runs)?, size(&[&runs[..], &period].concat())?);
                let ratio = power_of_two(-(period.iter().map(|(_, count)| count).sum::<u64>() as isize));
                return Ok(((once - &start) / (Rational::ONE - ratio) + start, false));
            }
        };
        let (blocks, left) = length.blocks(pluses);
        let Some(count) = blocks.as_finite() else {
            // No real number ends in ω of one sign: the sign before them begins the next term.
            if let Some((last, count)) = runs.last_mut() {
                *count -= 1;
                rest.push_front(Item::Run(within(own, *last), Ordinal::term(pluses.clone(), 1)));
            }
            break;
        };
        take(rest, &blocks.in_blocks(pluses));
        runs.extend((count > 0).then_some((within(own, sign), count)));
        if !left.is_zero() {
            break;
        }
    }
    Ok((size(&runs)?, true))
}

/// The stalk rule: each sign counts 1 up to the first change, and then a half, a quarter, and so on.
fn size(runs: &[(Player, u64)]) -> Result<Rational, Fault> {
    let (whole, fraction) = runs.split_at(runs.iter().take_while(|(sign, _)| *sign == Left).count());
    let places = fraction.iter().fold(0u64, |places, (_, count)| places.saturating_add(*count));
    if places > 5 * MAX_PLACES {
        return Err(Fault::too_many("binary places in a coefficient", 5 * MAX_PLACES as usize));
    }
    let whole = dashu_int::IBig::from(whole.iter().map(|(_, count)| count).sum::<u64>());
    let run =
        |sum: dashu_int::IBig, &(sign, count): &(Player, u64)| ((sum + sign.sign()) << count as usize) - sign.sign();
    Ok(Rational::from(fraction.iter().fold(whole, run)) * power_of_two(-(places as isize)))
}

struct RationalSigns {
    /// The runs that come once, each as a sign and a length.
    opening: Vec<(Player, u64)>,
    /// The signs that then repeat for ever. It is empty for a dyadic number.
    period: Vec<Player>,
}

/// The signs of a positive rational after its first, and those that then repeat for ever.
///
/// After the whole part come a plus and a minus for the binary point, and then the binary digits,
/// without the last if they end.
fn rational_signs(size: &Rational) -> Result<RationalSigns, Fault> {
    let whole = u64::try_from(size.floor()).ok().filter(|&whole| whole <= Ordinal::MAX_COUNT);
    let whole = whole.ok_or_else(|| Fault::limit("this stalk has a run longer than the limit of 10^12"))?;
    let (mut remainder, denominator) = (size.fract().numerator().unsigned_abs(), size.denominator());
    if remainder.is_zero() {
        return Ok(RationalSigns { opening: Vec::from([(Left, whole - 1)]), period: Vec::new() });
    }
    let before_period = denominator.trailing_zeros().unwrap_or(0);
    let (mut digits, mut period_starts) = (Vec::new(), None);
    while !remainder.is_zero() && period_starts.as_ref() != Some(&remainder) {
        if digits.len() as u64 == MAX_PLACES {
            return Err(Fault::too_many("binary places before a coefficient ends or repeats", MAX_PLACES as usize));
        }
        period_starts = period_starts.or_else(|| (digits.len() == before_period).then(|| remainder.clone()));
        remainder <<= 1;
        digits.push(if remainder >= *denominator { Left } else { Right });
        remainder %= denominator;
    }
    let period = digits.split_off(before_period);
    digits.truncate(before_period - usize::from(period.is_empty()));
    let opening = [(Left, whole), (Right, 1)].into_iter().chain(digits.into_iter().map(|digit| (digit, 1))).collect();
    Ok(RationalSigns { opening, period })
}
