//! The value of all that hangs from a vertex, in a shape that lets an edge be put under it cheaply.

use super::numeral::Numeral;
use crate::Colour;
use alloc::vec::Vec;
use coppice_values::{Arena, Halt, Meter, Plain, Player, Value};

/// `numeral` plus the value of `rest` when it stands on `tower`.
#[derive(Clone, Default)]
pub(super) struct Load {
    numeral: Numeral,
    rest: Value,
    /// Neutral edges that stand one above another, from the top down, each with the number that stands on it. They
    /// are valued together, when something else has to be added to them.
    tower: Vec<Value>,
}

impl From<Value> for Load {
    fn from(rest: Value) -> Self {
        Self { rest, ..Self::default() }
    }
}

impl Load {
    pub fn value(&mut self, arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        self.value_tower(arena, meter)?;
        let number = self.number(arena, meter);
        arena.sum(number, self.rest, meter)
    }

    /// Adds `other` to this load, and leaves it empty. After a pause, call again.
    pub fn take_in(&mut self, other: &mut Self, arena: &mut Arena, meter: &mut Meter) -> Result<(), Halt> {
        self.take_rest(other, arena, meter)?;
        self.numeral.add(core::mem::take(&mut other.numeral));
        Ok(())
    }

    /// Moves the infinitesimal in `other` to this load, which leaves a number there.
    pub fn take_infinitesimal(&mut self, other: &mut Self, arena: &mut Arena, meter: &mut Meter) -> Result<(), Halt> {
        if other.tower.is_empty() && arena.as_number(other.rest).is_some() {
            return Ok(());
        }
        other.isolate_number(arena, meter)?;
        self.take_rest(other, arena, meter)
    }

    /// Becomes the value of an edge with this load on it, which is the ordinal sum `edge : load`.
    pub fn stand_on_edge(&mut self, colour: Colour, arena: &mut Arena, meter: &mut Meter) -> Result<(), Halt> {
        if let Some(owner) = colour.owner() {
            self.isolate_number(arena, meter)?;
            self.numeral.stand_on_edge(owner);
            return Ok(());
        }
        if self.tower.is_empty() {
            *self = self.value(arena, meter)?.into();
            if let Some(heap) = arena.as_nimber(self.rest) {
                self.rest = arena.nimber(heap + 1);
                return Ok(());
            }
        } else if self.tower.len() == Arena::MAX_STACKED_OPTIONS {
            return Err(Halt::Full);
        }
        self.tower.push(self.number(arena, meter));
        self.numeral = Numeral::default();
        Ok(())
    }

    /// Whom the load favours, if it is a number plus a multiple of up.
    pub fn favours(&mut self, arena: &mut Arena, meter: &mut Meter) -> Result<Option<Player>, Halt> {
        self.isolate_number(arena, meter)?;
        let ups = arena.as_plain(self.rest).map_or(0, |rest| rest.ups);
        Ok(self.numeral.favours().or_else(|| Player::BOTH.into_iter().find(|player| player.sign() * ups > 0)))
    }

    fn number(&self, arena: &mut Arena, meter: &mut Meter) -> Value {
        if self.numeral.is_zero() {
            return Value::ZERO;
        }
        let number = self.numeral.to_dyadic();
        meter.count(number.exponent() / 16);
        arena.number(number)
    }

    fn is_numeral_alone(&self) -> bool {
        self.rest == Value::ZERO && self.tower.is_empty()
    }

    /// Moves all of `other` but its numeral to this load.
    fn take_rest(&mut self, other: &mut Self, arena: &mut Arena, meter: &mut Meter) -> Result<(), Halt> {
        if self.is_numeral_alone() {
            self.rest = other.rest;
            core::mem::swap(&mut self.tower, &mut other.tower);
        } else if !other.is_numeral_alone() {
            self.value_tower(arena, meter)?;
            other.value_tower(arena, meter)?;
            self.rest = arena.sum(self.rest, other.rest, meter)?;
        }
        other.rest = Value::ZERO;
        Ok(())
    }

    /// Moves any number beside the numeral into it, which leaves an infinitesimal. A tower is one already.
    fn isolate_number(&mut self, arena: &mut Arena, meter: &mut Meter) -> Result<(), Halt> {
        let number = arena.stop(self.rest, Player::Left);
        if self.tower.is_empty() && !number.is_zero() {
            let (numeral, negated) = (Numeral::new(number).ok_or(Halt::Full)?, -number);
            let negated = arena.number(negated);
            self.rest = arena.sum(self.rest, negated, meter)?;
            self.numeral.add(numeral);
        }
        Ok(())
    }

    /// Values the tower from the bottom up. From the top down, each edge would copy every position above it.
    ///
    /// For a number `x`, the game `x + ∗:T` has the same form as `x∗ : T`. Ordinal sums are associative, so
    /// `B : (x + ∗:T)` is `(B : x∗) : T`, and the base `B` takes in one edge after another.
    fn value_tower(&mut self, arena: &mut Arena, meter: &mut Meter) -> Result<(), Halt> {
        // The number on the top edge is a part of `rest`.
        let Some((_, lower)) = self.tower.split_first() else { return Ok(()) };
        let mut base = Value::STAR;
        for &number in lower.iter().rev() {
            base = match arena.as_nimber(base) {
                Some(heap) if number == Value::ZERO => arena.nimber(heap + 1),
                _ => {
                    let starred = arena.plain(Plain { nimber: 1, ..arena.stop(number, Player::Left).clone().into() });
                    arena.ordinal_sum_of_values(base, starred, meter)?
                }
            };
        }
        self.rest = arena.ordinal_sum_of_values(base, self.rest, meter)?;
        self.tower.clear();
        Ok(())
    }
}
