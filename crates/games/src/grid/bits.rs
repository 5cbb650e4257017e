//! A set of squares, as one bit for each.

use core::ops::{BitAnd, BitOr, Not, Shl, Shr};

/// `N` words of bits. A search uses one word wherever that is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const CAPACITY: usize = 64 * N;

    pub fn one(index: usize) -> Self {
        Self::first(1) << index
    }

    /// The first `count` bits, of which there must be at least one.
    pub fn first(count: usize) -> Self {
        !Self::EMPTY >> (Self::CAPACITY - count)
    }

    pub fn has(self, index: usize) -> bool {
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn lowest(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    pub fn highest(self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    pub fn indices(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.lowest().inspect(|&index| self.0[index / 64] &= self.0[index / 64] - 1))
    }

    /// Each bit moved that far up, or down if it is negative.
    pub fn moved(self, distance: isize) -> Self {
        if distance < 0 { self >> distance.unsigned_abs() } else { self << distance as usize }
    }

    /// The first `count` bits, back to front.
    pub fn reversed(self, count: usize) -> Self {
        Self(core::array::from_fn(|word| self.0[N - 1 - word].reverse_bits())) >> (Self::CAPACITY - count)
    }

    /// The same bits in another number of words, as far as they fit.
    pub fn resized<const M: usize>(self) -> Bits<M> {
        Bits(core::array::from_fn(|word| self.word(word)))
    }

    fn word(self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(core::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(core::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    fn not(self) -> Self {
        Self(core::array::from_fn(|word| !self.0[word]))
    }
}

impl<const N: usize> Shl<usize> for Bits<N> {
    type Output = Self;

    fn shl(self, distance: usize) -> Self {
        let (words, bits) = (distance / 64, distance % 64);
        let from = |word: usize, back: usize| self.word(word.wrapping_sub(words + back));
        Self(core::array::from_fn(|word| from(word, 0) << bits | from(word, 1).unbounded_shr(64 - bits as u32)))
    }
}

impl<const N: usize> Shr<usize> for Bits<N> {
    type Output = Self;

    fn shr(self, distance: usize) -> Self {
        let (words, bits) = (distance / 64, distance % 64);
        let from = |word: usize, ahead: usize| self.word(word + words + ahead);
        Self(core::array::from_fn(|word| from(word, 0) >> bits | from(word, 1).unbounded_shl(64 - bits as u32)))
    }
}
