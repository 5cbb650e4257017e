//! A value's birthday: the length of the longest run of moves in its canonical form.

use super::induction::{Definition, Induction};
use super::{Arena, Plain, Value};
use crate::{Dyadic, Halt, Meter};
use dashu_int::IBig;

/// Finds birthdays in one arena, and remembers them.
#[derive(Debug, Default)]
pub struct Birthdays(Induction<IBig>);

impl Birthdays {
    /// A whole number. After a pause, call again.
    pub fn of(&mut self, value: Value, arena: &mut Arena, meter: &mut Meter) -> Result<Dyadic, Halt> {
        self.0.find(&Birthday, value, arena, meter).map(|day| Dyadic::new(day.clone(), 0))
    }
}

struct Birthday;

impl Definition for Birthday {
    type Fact = IBig;

    fn of_plain(&self, Plain { number, ups, nimber }: Plain, _: &mut Arena, _: &mut Meter) -> Result<IBig, Halt> {
        // A fraction is born after the next integer out from 0, a day later for each halving.
        let halvings = number.exponent() + usize::from(number.exponent() > 0);
        // A move takes away one arrow, and adds a star. One arrow and a star leave 0 or ∗.
        let (arrows, last_star) = (ups.unsigned_abs(), nimber ^ (ups.unsigned_abs() & 1));
        let star = if arrows == 0 { nimber } else { last_star.max(1) };
        Ok(number.abs().floor() + IBig::from(halvings) + IBig::from(arrows) + IBig::from(star))
    }

    fn of_form(&self, _: Value, days: [&[&IBig]; 2], _: &mut Arena, _: &mut Meter) -> Result<IBig, Halt> {
        Ok(days.into_iter().flatten().max().map_or(IBig::ZERO, |&latest| latest + IBig::ONE))
    }
}
