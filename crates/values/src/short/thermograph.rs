//! Thermographs, which plot a game's two stops against a tax on each move (*Winning Ways*, chapter 6).

use super::induction::{Definition, Induction};
use super::{Arena, Corner, Plain, Value, Wall};
use crate::{Dyadic, Halt, Meter, Player};
use alloc::vec::Vec;
use dashu_int::IBig;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermograph {
    /// The stop when Left starts, and when Right does.
    pub walls: [Wall; 2],
    /// The tax at which the walls meet. For a number with denominator d it is −1/d.
    pub temperature: Dyadic,
    /// The stop at which they meet.
    pub mean: Dyadic,
}

impl Thermograph {
    /// Round taxes at which to look at the game, in order. They run from 0 to a little past the temperature, and
    /// include every tax at which a wall bends.
    pub fn taxes(&self) -> Vec<Dyadic> {
        let top = if self.temperature > Dyadic::ZERO { self.temperature.clone() } else { Dyadic::new(1, 1) };
        // The step is the power of two that goes into the top at least 8 times, and fewer than 16.
        let step = Dyadic::new(IBig::ONE << top.bits(), top.exponent() + 4);
        let end = &(&top + &step) + &step;
        let round = core::iter::successors(Some(Dyadic::ZERO), |tax| Some(tax + &step).filter(|next| *next <= end));
        let mut taxes: Vec<_> = round.chain(self.walls[0].bends_with(&self.walls[1])).collect();
        taxes.sort();
        taxes.dedup();
        taxes
    }
}

/// Finds thermographs in one arena, and remembers them.
///
/// ```
/// use coppice_values::{Arena, Expression, Meter, Thermographs};
///
/// let (mut arena, mut meter, mut all) = (Arena::new(), Meter::unlimited(), Thermographs::default());
/// let value = Expression::read("{3|0}")?.evaluate(&mut arena, &mut meter)?;
/// assert_eq!(all.of(value, &mut arena, &mut meter)?.temperature.to_string(), "3/2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Thermographs(pub(super) Induction<Thermograph>);

impl Thermographs {
    /// After a pause, call again.
    pub fn of(&mut self, value: Value, arena: &mut Arena, meter: &mut Meter) -> Result<&Thermograph, Halt> {
        self.0.find(&Taxed, value, arena, meter)
    }
}

struct Taxed;

impl Definition for Taxed {
    type Fact = Thermograph;

    fn of_plain(&self, plain: Plain, _: &mut Arena, _: &mut Meter) -> Result<Thermograph, Halt> {
        let temperature = if plain.is_number() { Dyadic::new(-1, plain.number.exponent()) } else { Dyadic::ZERO };
        Ok(Thermograph {
            walls: Player::BOTH.map(|_| Wall::upright(plain.number.clone())),
            temperature,
            mean: plain.number,
        })
    }

    fn of_form(
        &self,
        _: Value,
        options: [&[&Thermograph]; 2],
        _: &mut Arena,
        meter: &mut Meter,
    ) -> Result<Thermograph, Halt> {
        // After a move it is the opponent who starts. Both players have one, since the form is no number.
        let best = Player::BOTH.map(|player| {
            let replies = player.of(options).iter().map(|option| option.walls[player.opponent() as usize].clone());
            replies.reduce(|best, wall| best.best_with(&wall, player)).unwrap_or(Wall::upright(Dyadic::ZERO))
        });
        let taxed = |player: Player, tax: &Dyadic| &best[player as usize].at(tax) - &player.of([tax.clone(), -tax]);
        let bends = best[0].bends_with(&best[1]);
        meter.count(8 * bends.len() * (options[0].len() + options[1].len()));
        let temperature = first_zero(&bends, |tax| &taxed(Player::Left, tax) - &taxed(Player::Right, tax));
        let taxes: Vec<_> = bends.iter().filter(|&tax| *tax < temperature).chain([&temperature]).collect();
        let wall =
            |player| Wall::through(taxes.iter().map(|&tax| Corner { tax: tax.clone(), stop: taxed(player, tax) }));
        Ok(Thermograph { walls: Player::BOTH.map(wall), mean: taxed(Player::Left, &temperature), temperature })
    }

    fn bytes(graph: &Thermograph) -> usize {
        size_of::<Corner>() * (graph.walls[0].0.len() + graph.walls[1].0.len() + 3)
    }
}

/// The least tax at which the gap between the walls has closed. Between two bends the gap shrinks once or twice as
/// fast as the tax rises, or not at all. After the last it shrinks twice as fast.
fn first_zero(bends: &[Dyadic], gap: impl Fn(&Dyadic) -> Dyadic) -> Dyadic {
    let open = bends.partition_point(|tax| gap(tax) > Dyadic::ZERO);
    let Some(last) = bends[..open].last() else { return Dyadic::ZERO };
    let left = gap(last);
    let is_slow = bends.get(open).is_some_and(|next| &left - &gap(next) == next - last);
    last + &Dyadic::new(left.numerator().clone(), left.exponent() + usize::from(!is_slow))
}
