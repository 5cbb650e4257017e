//! Fractions that no finite game is worth, which a person may still guess.

use super::{Arena, Value};
use crate::{Outcome, Player};
use core::fmt;
use dashu_int::{IBig, UBig};

/// A fraction whose denominator, in lowest terms, is not a power of two.
///
/// ```
/// use coppice_values::{Arena, NonDyadic, Outcome, Value};
///
/// let guess = NonDyadic::read("-1⅓").unwrap();
/// assert_eq!(guess.to_string(), "-4/3");
/// assert_eq!(guess.outcome_of_difference(Value::STAR, &Arena::new()), Outcome::Left);
/// assert!(NonDyadic::read("3/6").is_none());
/// ```
#[derive(Clone, Debug)]
pub struct NonDyadic {
    pub(super) numerator: IBig,
    pub(super) denominator: UBig,
}

impl NonDyadic {
    /// The fraction, if the text is one such fraction, with or without arrows and a star after it.
    pub fn read(text: &str) -> Option<Self> {
        super::read::read_non_dyadic(text)
    }

    pub fn negative(&self) -> Self {
        Self { numerator: -&self.numerator, denominator: self.denominator.clone() }
    }

    /// Who wins `value` less this number. Stops are dyadic, so neither equals it, and they decide.
    pub fn outcome_of_difference(&self, value: Value, arena: &Arena) -> Outcome {
        let is_above = |first: Player| {
            let stop = arena.stop(value, first);
            stop.numerator() * IBig::from(self.denominator.clone()) > &self.numerator << stop.exponent()
        };
        Outcome::from_order(is_above(Player::Right), !is_above(Player::Left))
    }
}

impl fmt::Display for NonDyadic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}
