//! What a value means to the people playing.

use super::{Arena, Value};
use crate::{Dyadic, Outcome, Player};
use alloc::format;
use alloc::string::String;

impl Outcome {
    /// Who wins, as a clause. `names` lists Left first.
    pub fn in_words(self, names: [&str; 2]) -> String {
        match self {
            Self::Left => format!("{} wins whoever starts", names[0]),
            Self::Right => format!("{} wins whoever starts", names[1]),
            Self::First => "Whoever starts wins".into(),
            Self::Second => "Whoever starts loses".into(),
            Self::Draw => "Best play ends in a draw".into(),
        }
    }
}

impl Arena {
    /// A sentence on who wins and by how much, given the value's outcome.
    pub fn in_words(&self, value: Value, outcome: Outcome, names: [&str; 2]) -> String {
        let verdict = outcome.in_words(names);
        let stop = self.stop(value, Player::Left);
        let margin = if value == Value::ZERO {
            ": neither side has a move to spare".into()
        } else if let Some(heap) = self.as_nimber(value) {
            format!(": it plays like a Nim heap of {heap}")
        } else if stop != self.stop(value, Player::Right) {
            ", and it is worth being the one to move".into()
        } else if self.as_number(value).is_some() {
            format!(", with {} to spare", moves(&stop.abs()))
        } else if !stop.is_zero() {
            format!(", with {} to spare, give or take less than any fraction", moves(&stop.abs()))
        } else if outcome == Outcome::First {
            ", though neither side is ahead by any fraction of a move".into()
        } else {
            ", by less than any fraction of a move".into()
        };
        format!("{verdict}{margin}.")
    }
}

/// A positive amount of moves. Long fractions are bracketed, never rounded.
fn moves(amount: &Dyadic) -> String {
    let Ok(whole) = u32::try_from(amount.floor()) else {
        return "billions of moves".into();
    };
    let part = amount - &Dyadic::from(i64::from(whole));
    match (whole, part.exponent()) {
        (1, 0) => "one move".into(),
        (_, 0) => format!("{whole} moves"),
        (0, 1) => "half a move".into(),
        (1, 1) => "a move and a half".into(),
        (_, 1) => format!("{whole} and a half moves"),
        (0, ..=12) => format!("{part} of a move"),
        (_, ..=12) => format!("{whole} and {part} moves"),
        (0, _) => "less than one move".into(),
        _ => format!("between {whole} and {} moves", u64::from(whole) + 1),
    }
}
