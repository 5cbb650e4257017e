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
    /// How many times over its numbers are left.
    copies: u8,
    numbers: [u64; Self::MAX_NUMBERS],
}

impl Parts {
    /// The most counts in all the parts together.
    pub const MAX_NUMBERS: usize = 18;

    /// Each `width` numbers are one part. `None` if they do not come out even, or are too many.
    pub fn new(numbers: &[u64], width: usize) -> Option<Self> {
        let is_even = (1..=MAX_WIDTH).contains(&width) && !numbers.is_empty() && numbers.len().is_multiple_of(width);
        let mut parts =
            Self { len: numbers.len() as u8, width: width as u8, copies: 1, numbers: [0; Self::MAX_NUMBERS] };
        parts.numbers.get_mut(..numbers.len()).filter(|_| is_even)?.copy_from_slice(numbers);
        Some(parts)
    }

    /// The most equal parts that one move leaves.
    pub const MAX_COPIES: u8 = 100;

    /// One part, that many times over.
    pub fn repeated(self, copies: u8) -> Option<Self> {
        (!self.is_split() && (1..=Self::MAX_COPIES).contains(&copies)).then_some(Self { copies, ..self })
    }

    pub fn copies(&self) -> u8 {
        self.copies
    }

    /// The counts of every part in turn. A part that is repeated is given once.
    pub fn numbers(&self) -> &[u64] {
        &self.numbers[..self.len.into()]
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Counts> {
        let (width, different) = (self.width(), usize::from(self.len / self.width));
        (0..different * usize::from(self.copies))
            .map(move |index| counts_of(&self.numbers[index % different * width..][..width]))
    }

    pub fn first(&self) -> Counts {
        counts_of(&self.numbers[..self.width()])
    }

    pub fn is_split(&self) -> bool {
        self.len > self.width || self.copies > 1
    }
}
