//! Atomic weights, which say about how many ups an all-small game is worth (*Winning Ways*, chapter 8).

use super::induction::{Definition, Induction};
use super::{Arena, Options, Plain, Value};
use crate::{Dyadic, Halt, Meter, Player};

/// Finds atomic weights in one arena, and remembers them.
///
/// ```
/// use coppice_values::{Arena, AtomicWeights, Expression, Meter};
///
/// let (mut arena, mut meter) = (Arena::new(), Meter::unlimited());
/// let value = Expression::read("5 + ^[3] + ^")?.evaluate(&mut arena, &mut meter)?;
/// let weight = AtomicWeights::default().beside_number(value, &mut arena, &mut meter)?;
/// assert_eq!(weight.and_then(|weight| arena.print(weight)).as_deref(), Some("2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct AtomicWeights(Induction<Option<Weighed>>);

impl AtomicWeights {
    /// If the value is a number plus an all-small game, the atomic weight of that game. The number is either of the
    /// value's stops. After a pause, call again.
    pub fn beside_number(&mut self, value: Value, arena: &mut Arena, meter: &mut Meter) -> Result<Option<Value>, Halt> {
        Ok(self.0.find(&AtomicWeight, value, arena, meter)?.map(|weighed| weighed.weight))
    }
}

#[derive(Clone, Copy, Debug)]
struct Weighed {
    weight: Value,
    /// The number that the all-small game stands beside.
    number: Value,
    /// No position of the all-small game is a larger Nim heap than this.
    largest_heap: u64,
}

struct AtomicWeight;

impl Definition for AtomicWeight {
    type Fact = Option<Weighed>;

    fn of_plain(&self, plain: Plain, arena: &mut Arena, _: &mut Meter) -> Result<Self::Fact, Halt> {
        let (weight, number) = (arena.number(plain.ups.into()), arena.number(plain.number));
        Ok(Some(Weighed { weight, number, largest_heap: plain.nimber | 1 }))
    }

    /// The weight is {Left's weights − 2 | Right's weights + 2}, unless that is an integer. Then it depends on how
    /// the game compares with a remote star, which is a heap larger than any in it.
    fn of_form(
        &self,
        form: Value,
        facts: [&[&Self::Fact]; 2],
        arena: &mut Arena,
        meter: &mut Meter,
    ) -> Result<Self::Fact, Halt> {
        let stop = arena.stop(form, Player::Left).clone();
        let (number, mut largest_heap, mut taxed) = (arena.number(stop.clone()), 0, Options::default());
        for player in Player::BOTH {
            let tax = arena.number((-2 * player.sign()).into());
            for fact in player.of(facts) {
                let Some(option) = fact.filter(|option| option.number == number) else { return Ok(None) };
                largest_heap = largest_heap.max(option.largest_heap);
                taxed.of_mut(player).push(arena.sum(option.weight, tax, meter)?);
            }
        }
        let mut weight = arena.game(&taxed, meter)?;
        if arena.as_number(weight).is_some_and(|weight| weight.exponent() == 0) {
            let remote = arena.plain(Plain { number: stop, ups: 0, nimber: largest_heap.saturating_add(1) });
            weight = Value::ZERO;
            for player in Player::BOTH {
                if arena.prefers(player, form, remote, meter)? {
                    weight = best_integer(player, taxed.of(player.opponent()), arena, meter)?;
                }
            }
        }
        Ok(Some(Weighed { weight, number, largest_heap }))
    }
}

/// The integer that the player likes best, of those that the opponent cannot match with one of these options.
fn best_integer(player: Player, replies: &[Value], arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
    // An option matches every number beyond its stop, and none short of it.
    let toward_left = |number: &Dyadic| if player == Player::Left { number.clone() } else { -number };
    let nearest = replies.iter().map(|&reply| toward_left(arena.stop(reply, player))).min().unwrap_or_default();
    let limit = toward_left(&Dyadic::new(nearest.floor(), 0));
    let candidate = arena.number(limit.clone());
    for &reply in replies {
        if arena.prefers(player, candidate, reply, meter)? {
            return Ok(arena.number(&limit - &player.sign().into()));
        }
    }
    Ok(candidate)
}
