//! A position's counts, and what a move leaves of them.

/// The most counts in a position.
pub const MAX_WIDTH: usize = 6;
pub const MAX_COUNT: u64 = 1_000_000_000_000_000_000;

/// The counts of a position. Those past the game's last are zero.
pub type Counts = [u64; MAX_WIDTH];

pub fn counts_of(numbers: &[u64]) -> Counts {
    core::array::from_fn(|index| numbers.get(index).copied().unwrap_or(0))
}

/// What a move leaves: one position or, after a split, several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Parts {
    len: u8,
    width: u8,
    numbers: [u64; Self::MAX_NUMBERS],
}

impl Parts {
    /// The most counts in all the parts together.
    pub const MAX_NUMBERS: usize = 18;

    /// Each `width` numbers are one part. `None` if they do not come out even, or are too many.
    pub fn new(numbers: &[u64], width: usize) -> Option<Self> {
        let is_even = (1..=MAX_WIDTH).contains(&width) && !numbers.is_empty() && numbers.len().is_multiple_of(width);
        let mut parts = Self { len: numbers.len() as u8, width: width as u8, numbers: [0; Self::MAX_NUMBERS] };
        parts.numbers.get_mut(..numbers.len()).filter(|_| is_even)?.copy_from_slice(numbers);
        Some(parts)
    }

    /// The counts of every part in turn.
    pub fn numbers(&self) -> &[u64] {
        &self.numbers[..self.len.into()]
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Counts> {
        self.numbers().chunks(self.width()).map(counts_of)
    }

    pub fn first(&self) -> Counts {
        counts_of(&self.numbers[..self.width()])
    }

    pub fn is_split(&self) -> bool {
        self.len > self.width
    }
}
