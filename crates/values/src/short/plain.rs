//! Numbers, ups and stars: the values that have names, and can be added and compared without a search.

use crate::{Dyadic, Player};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

/// The game `number + ups·↑ + *nimber`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Plain {
    pub number: Dyadic,
    /// Negative for downs.
    pub ups: i64,
    pub nimber: u64,
}

impl Plain {
    pub fn star(nimber: u64) -> Self {
        Self { nimber, ..Self::default() }
    }

    pub fn is_number(&self) -> bool {
        self.ups == 0 && self.nimber == 0
    }

    pub fn is_nimber(&self) -> bool {
        self.ups == 0 && self.number.is_zero()
    }

    pub(super) fn negative(&self) -> Self {
        Self { number: -&self.number, ups: -self.ups, nimber: self.nimber }
    }

    /// `None` if there would be so many ups that the difference of two such counts could overflow.
    pub(super) fn sum(&self, other: &Self) -> Option<Self> {
        let ups = self.ups.checked_add(other.ups).filter(|ups| ups.unsigned_abs() < 1 << 62)?;
        Some(Self { number: &self.number + &other.number, ups, nimber: self.nimber ^ other.nimber })
    }

    /// Numbers outweigh ups, two ups outweigh any star, and one up outweighs any star but `*`.
    pub(super) fn at_most(&self, other: &Self) -> bool {
        let star = self.nimber ^ other.nimber;
        self.number
            .cmp(&other.number)
            .then(match other.ups - self.ups {
                2.. => core::cmp::Ordering::Less,
                1 if star != 1 => core::cmp::Ordering::Less,
                0 if star == 0 => core::cmp::Ordering::Equal,
                _ => core::cmp::Ordering::Greater,
            })
            .is_le()
    }

    /// The player's options in the canonical form, in ascending order of this type.
    pub(super) fn options(&self, player: Player) -> Vec<Self> {
        let with = |ups, nimber| Self { number: self.number.clone(), ups, nimber };
        match (self.ups * player.sign(), self.nimber) {
            (0, 0) => self.number.option(player).map(Self::from).into_iter().collect(),
            (0, n) => (0..n).map(|smaller| with(0, smaller)).collect(),
            (1, 1) => vec![with(0, 0), with(0, 1)],
            (1.., _) | (-1, 1) => vec![with(0, 0)],
            (_, n) => vec![with(self.ups + player.sign(), n ^ 1)],
        }
    }

    /// The inverse of [`Self::options`]: the name of a canonical form, if it has one.
    pub(super) fn named(left: &[&Self], right: &[&Self]) -> Option<Self> {
        if left.iter().chain(right).all(|option| option.is_number()) {
            let low = left.iter().map(|option| &option.number).max();
            let high = right.iter().map(|option| &option.number).min();
            if low.zip(high).is_none_or(|(low, high)| low < high) {
                return Some(Dyadic::simplest(low, high).into());
            }
        }
        let number = &left.first()?.number;
        if !left.iter().chain(right).all(|option| option.number == *number) {
            return None;
        }
        let with = |ups, nimber| Some(Self { number: number.clone(), ups, nimber });
        let is_star = |option: &Self, n| option.ups == 0 && option.nimber == n;
        if left == right && left.iter().zip(0..).all(|(option, n)| is_star(option, n)) {
            return with(0, left.len() as u64);
        }
        [(1, left, right), (-1, right, left)].into_iter().find_map(|(sign, own, theirs)| match (own, theirs) {
            ([a], [b]) if a.is_number() && b.ups * sign >= 0 => with(b.ups + sign, b.nimber ^ 1),
            ([a, star], [b]) if a.is_number() && is_star(star, 1) && b.is_number() => with(sign, 1),
            _ => None,
        })
    }
}

impl From<Dyadic> for Plain {
    fn from(number: Dyadic) -> Self {
        Self { number, ups: 0, nimber: 0 }
    }
}

impl fmt::Display for Plain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_number() || !self.number.is_zero() {
            self.number.fmt(f)?;
        }
        let arrow = if self.ups > 0 { '^' } else { 'v' };
        for (symbol, count) in [(arrow, self.ups.unsigned_abs()), ('*', self.nimber)] {
            match count {
                0 => {}
                1 => write!(f, "{symbol}")?,
                _ => write!(f, "{symbol}{count}")?,
            }
        }
        Ok(())
    }
}
