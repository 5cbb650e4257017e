//! A binary numeral that grows at its big end, for valuing two-colour trees in near-linear time.
//!
//! An edge under a branch only halves the branch's value and changes its leading bits, and adding a
//! short numeral to a long one leaves the long one's tail alone. So neither copies the tail.

use alloc::collections::VecDeque;
use alloc::vec;
use coppice_values::{Dyadic, Player};

/// `whole` plus a binary fraction in [0, 1).
#[derive(Clone, Debug, Default)]
pub(super) struct Numeral {
    whole: i64,
    /// The bits, least significant first. Trailing zeros are not stored.
    fraction: VecDeque<bool>,
}

impl Numeral {
    pub fn new(number: &Dyadic) -> Option<Self> {
        Some(Self { whole: number.floor().try_into().ok()?, fraction: number.fraction_bits().collect() })
    }

    pub fn is_zero(&self) -> bool {
        self.whole == 0 && self.fraction.is_empty()
    }

    pub fn favours(&self) -> Option<Player> {
        (!self.is_zero()).then_some(if self.whole < 0 { Player::Right } else { Player::Left })
    }

    pub fn to_dyadic(&self) -> Dyadic {
        let mut bytes = vec![0; self.fraction.len().div_ceil(8)];
        for (i, &bit) in self.fraction.iter().enumerate() {
            bytes[i / 8] |= u8::from(bit) << (i % 8);
        }
        &Dyadic::from(self.whole) + &Dyadic::from_le_bytes(&bytes, self.fraction.len())
    }

    pub fn add(&mut self, mut other: Self) {
        if other.fraction.len() > self.fraction.len() {
            core::mem::swap(self, &mut other);
        }
        let tail = self.fraction.len() - other.fraction.len();
        let mut carry = 0;
        for (own, added) in self.fraction.range_mut(tail..).zip(other.fraction) {
            carry += i64::from(*own) + i64::from(added);
            (*own, carry) = (carry & 1 == 1, carry >> 1);
        }
        self.whole += other.whole + carry;
        while self.fraction.front() == Some(&false) {
            self.fraction.pop_front();
        }
    }

    /// The branch rule. A Left edge under x gives (x + n)/2^(n−1), for the least n ≥ 1 with
    /// x + n > 1; a Right edge gives the mirror image.
    pub fn stand_on_edge(&mut self, owner: Player) {
        let n = match owner {
            Player::Left => 1 + i64::from(self.fraction.is_empty()) - self.whole,
            Player::Right => 2 + self.whole,
        }
        .max(1);
        self.whole += owner.sign() * n;
        for _ in 1..n {
            let bit = self.whole & 1 == 1;
            if bit || !self.fraction.is_empty() {
                self.fraction.push_back(bit);
            }
            self.whole >>= 1;
        }
    }
}
