//! Cooling: each move is taxed, until the game freezes to its mean. Heating pays for each move instead.

use super::induction::{Definition, Induction};
use super::{Arena, Options, Plain, Thermographs, Value};
use crate::{Dyadic, Halt, Meter, Player};

/// Cools the values of one arena by one tax.
///
/// ```
/// use coppice_values::{Arena, Cooling, Dyadic, Expression, Meter};
///
/// let (mut arena, mut meter) = (Arena::new(), Meter::unlimited());
/// let value = Expression::read("{3|1}")?.evaluate(&mut arena, &mut meter)?;
/// let cooled = Cooling::by(Dyadic::from(1)).of(value, &mut arena, &mut meter)?;
/// assert_eq!(arena.print(cooled).as_deref(), Some("2*"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Cooling {
    rule: Cooled,
    cooled: Induction<Value>,
}

impl Cooling {
    /// A negative tax counts as 0.
    pub fn by(tax: Dyadic) -> Self {
        let rule = Cooled { tax: tax.max(Dyadic::ZERO), thermographs: Thermographs::default() };
        Self { rule, cooled: Induction::default() }
    }

    /// After a pause, call again.
    pub fn of(&mut self, value: Value, arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        self.rule.thermographs.of(value, arena, meter)?;
        self.cooled.find(&self.rule, value, arena, meter).copied()
    }
}

#[derive(Debug)]
struct Cooled {
    tax: Dyadic,
    /// Those of every position that is cooled.
    thermographs: Thermographs,
}

impl Definition for Cooled {
    type Fact = Value;

    fn of_plain(&self, plain: Plain, arena: &mut Arena, _: &mut Meter) -> Result<Value, Halt> {
        Ok(if self.tax.is_zero() { arena.plain(plain) } else { arena.number(plain.number) })
    }

    fn of_form(
        &self,
        form: Value,
        cooled: [&[&Value]; 2],
        arena: &mut Arena,
        meter: &mut Meter,
    ) -> Result<Value, Halt> {
        if let Some(frozen) = self.thermographs.0.known(form).filter(|graph| graph.temperature < self.tax) {
            return Ok(arena.number(frozen.mean.clone()));
        }
        let payments = [-&self.tax, self.tax.clone()].map(|payment| arena.number(payment));
        with_payments(cooled, payments, arena, meter)
    }
}

/// The game with these options, each with its player's payment added.
fn with_payments(
    sides: [&[&Value]; 2],
    payments: [Value; 2],
    arena: &mut Arena,
    meter: &mut Meter,
) -> Result<Value, Halt> {
    let mut options = Options::default();
    for player in Player::BOTH {
        for &&option in player.of(sides) {
            options.of_mut(player).push(arena.sum(option, player.of(payments), meter)?);
        }
    }
    arena.game(&options, meter)
}

/// Heats the values of one arena by one game. A number is left as it is.
#[derive(Debug)]
pub(super) struct Heating {
    rule: Heated,
    heated: Induction<Value>,
}

impl Heating {
    pub fn by(bonus: Value) -> Self {
        Self { rule: Heated(bonus), heated: Induction::default() }
    }

    /// After a pause, call again.
    pub fn of(&mut self, value: Value, arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        self.heated.find(&self.rule, value, arena, meter).copied()
    }
}

#[derive(Debug)]
struct Heated(Value);

impl Definition for Heated {
    type Fact = Value;

    fn has_formula(plain: &Plain) -> bool {
        plain.is_number()
    }

    fn of_plain(&self, plain: Plain, arena: &mut Arena, _: &mut Meter) -> Result<Value, Halt> {
        Ok(arena.plain(plain))
    }

    fn of_form(&self, _: Value, heated: [&[&Value]; 2], arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        with_payments(heated, [self.0, arena.negative(self.0, meter)?], arena, meter)
    }
}
