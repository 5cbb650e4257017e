//! What is proved about bars. Patterns that have only been checked are not here.
//!
//! **Bouton.** A Nim position is lost for the player to move exactly when its heaps xor to 0, and
//! its Grundy value is that xor. A rectangle is Nim, and so is a triangle or a staircase with y = 0.
//!
//! **Miyadera and co-authors.** The triangle x,y,z is lost exactly when y = 0 and x = z, or when
//! x, z ≥ 1 and (x−1) ⊕ y ⊕ (z−1) = 0.

use super::{Bar, Break, Chocolate};
use alloc::vec::Vec;
use coppice_solver::Game;

/// The theorem that settles a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The counts are Nim heaps.
    Nim,
    /// Nim decides who wins, once x and z are lowered by one.
    ShiftedNim,
    /// One break leaves only the bitter square: x or z is 0, and y is not.
    OneBite,
}

impl Chocolate {
    pub fn reason(&self) -> Option<Reason> {
        let [x, y, z, ..] = self.counts;
        match self.bar {
            Bar::Rectangle { .. } => Some(Reason::Nim),
            Bar::Triangle { .. } | Bar::Steps { .. } if y == 0 => Some(Reason::Nim),
            Bar::Triangle { k: 1 } => Some(if x == 0 || z == 0 { Reason::OneBite } else { Reason::ShiftedNim }),
            _ => None,
        }
    }

    /// What is subtracted from each count to get its Nim heap.
    pub fn shift(&self, direction: usize) -> u64 {
        u64::from(self.reason() == Some(Reason::ShiftedNim) && direction != 1)
    }

    /// The xor of the heaps.
    pub fn nim_sum(&self) -> u64 {
        self.counts().iter().enumerate().fold(0, |sum, (direction, count)| sum ^ (count - self.shift(direction)))
    }

    /// Whether the player to move loses, where a theorem says.
    pub fn is_proved_lost(&self) -> Option<bool> {
        self.reason().map(|reason| reason != Reason::OneBite && self.nim_sum() == 0)
    }

    /// The breaks that change the xor of the heaps by `change`.
    pub(super) fn nim_breaks(&self, change: u64) -> impl Iterator<Item = Break> {
        self.counts().iter().enumerate().filter_map(move |(direction, &count)| {
            let to = ((count - self.shift(direction)) ^ change) + self.shift(direction);
            (to < count).then(|| self.break_at(direction, to))
        })
    }

    /// The breaks that a theorem shows to win. There is at least one if a theorem says the position is won.
    pub fn proved_wins(&self) -> Vec<Break> {
        let to_zero = (0..self.bar.directions())
            .filter(|&direction| self.counts[direction] > 0)
            .map(|direction| self.break_at(direction, 0));
        let mut wins: Vec<_> = self.nim_breaks(self.nim_sum()).chain(to_zero).collect();
        wins.retain(|&chosen| self.play(chosen).is_proved_lost() == Some(true));
        wins.sort_unstable();
        wins.dedup();
        wins
    }
}
