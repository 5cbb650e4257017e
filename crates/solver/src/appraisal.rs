//! What a solver has proved about a position, which may be less than its value.

use coppice_values::{Arena, Dyadic, Halt, Outcome, Player, Value};

/// A number that a value is proved not to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub value: Value,
    /// Whether the value is also proved not to equal it.
    pub strict: bool,
}

impl Bound {
    /// A bound that still holds when any infinitesimal is added to the value. `player` is Left for a lower bound.
    /// A strict bound holds already, because solvers prove those of the number part.
    pub fn allowing_infinitesimal(self, player: Player, arena: &mut Arena) -> Self {
        if self.strict {
            return self;
        }
        let number = arena.stop(self.value, player);
        let widened = number - &Dyadic::new(player.sign(), number.exponent() + 6);
        Self { value: arena.number(widened), strict: true }
    }

    /// Who wins, if a lower and an upper bound say.
    pub fn outcome(bounds: [Self; 2], arena: &Arena) -> Option<Outcome> {
        let wins = |&player: &Player| {
            let Self { value, strict } = player.of(bounds);
            arena.stop(value, player).favours().map_or(strict, |favoured| favoured == player)
        };
        let is_zero = bounds.iter().all(|bound| arena.stop(bound.value, Player::Left).is_zero());
        Player::BOTH.into_iter().find(wins).map(Outcome::win_for).or(is_zero.then_some(Outcome::Second))
    }
}

/// The number that a value is infinitely near, and the atomic weight of the difference if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]

pub struct Outline {
    pub number: Value,
    pub weight: Option<i64>,
}

impl Outline {
    /// Who wins, if the outline says. A number outweighs any infinitesimal, and a lead of two in weight wins.
    pub fn outcome(self, arena: &Arena) -> Option<Outcome> {
        let leads = |player: &Player| self.weight.is_some_and(|weight| player.sign() * weight >= 2);
        arena.stop(self.number, Player::Left).favours().or(Player::BOTH.into_iter().find(leads)).map(Outcome::win_for)
    }
}

/// What was proved about a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appraisal {
    pub value: Option<Value>,
    pub outcome: Option<Outcome>,
    /// Where the value is missing, what it lies between: the lower bound first.
    pub bounds: Option<[Bound; 2]>,
    /// Some games have a way to find this without the value.
    pub outline: Option<Outline>,
    /// Why something is missing: [`Halt::Pause`] for want of time, [`Halt::Full`] of memory.
    pub halted: Option<Halt>,
}
