//! The values seen so far on each line of an array that is filled in order.
//!
//! Think of a cell that breaks a bound as holding the value of the position that it drops to. Then the options that
//! lowering x gives are just the earlier cells on the line along x. So each line keeps a bit set of the values seen on
//! it, and those options cost a few words, however many there are.

use crate::Counts;
use alloc::vec;
use alloc::vec::Vec;

/// The lines along one count that are partly filled.
#[derive(Debug)]
struct Along {
    count: usize,
    /// For each line, the number of words at the start of its bit set that are full; and then the bit set.
    sets: Vec<u64>,
    /// Where in `sets` the line through the next cell starts.
    current: usize,
}

/// The last count changes fastest.
#[derive(Debug)]
pub struct Lines {
    largest: Counts,
    width: usize,
    next: Counts,
    /// The words in a bit set.
    words: usize,
    along: Vec<Along>,
}

/// How many lines along a count are partly filled at one time.
fn open_lines(largest: &Counts, count: usize) -> u64 {
    largest[count + 1..].iter().map(|most| most + 1).product()
}

impl Lines {
    /// The memory that [`Self::new`] would take.
    pub fn bytes_needed(largest: &Counts, lowered: &[usize], words: usize) -> u64 {
        lowered.iter().map(|&count| 8 * open_lines(largest, count) * (words as u64 + 1)).sum()
    }

    /// The lines along each of the `lowered` counts, with room for values below 64 × `words`.
    pub fn new(largest: Counts, lowered: &[usize], words: usize) -> Self {
        let along = |&count: &usize| Along {
            count,
            sets: vec![0; open_lines(&largest, count) as usize * (words + 1)],
            current: 0,
        };
        let width = largest.iter().rposition(|&most| most > 0).map_or(0, |last| last + 1);
        Self { largest, width, next: Counts::default(), words, along: lowered.iter().map(along).collect() }
    }

    pub fn bytes(&self) -> usize {
        self.along.iter().map(|along| size_of_val(&along.sets[..])).sum()
    }

    /// The counts of the cell to be filled next.
    pub fn next(&self) -> &Counts {
        &self.next
    }

    /// Every word before this one is full, in the union of the lines through the next cell.
    #[inline]
    pub fn first_open_word(&self) -> usize {
        self.along.iter().map(|along| along.sets[along.current] as usize).max().unwrap_or(0)
    }

    /// One word of that union.
    #[inline]
    pub fn seen(&self, word: usize) -> u64 {
        if word >= self.words {
            return 0;
        }
        self.along.iter().fold(0, |union, along| union | along.sets[along.current + 1 + word])
    }

    /// The least value that is on none of the lines through the next cell.
    #[inline]
    pub fn mex(&self) -> u32 {
        let mut word = self.first_open_word();
        loop {
            match self.seen(word) {
                u64::MAX => word += 1,
                seen => return 64 * word as u32 + seen.trailing_ones(),
            }
        }
    }

    /// Notes the value of the next cell. It is `None` if there is no room for so large a value.
    #[inline]
    pub fn record(&mut self, value: u32) -> Option<()> {
        for Along { sets, current, .. } in &mut self.along {
            let (full, set) = sets[*current..][..=self.words].split_first_mut()?;
            *set.get_mut(value as usize / 64)? |= 1 << (value % 64);
            while set.get(*full as usize) == Some(&u64::MAX) {
                *full += 1;
            }
        }
        Some(())
    }

    /// Goes on to the cell after.
    #[inline]
    pub fn advance(&mut self) {
        for (count, &most) in self.next.iter_mut().zip(&self.largest).take(self.width).rev() {
            *count = if *count == most { 0 } else { *count + 1 };
            if *count > 0 {
                break;
            }
        }
        for Along { count, sets, current } in &mut self.along {
            *current += self.words + 1;
            if *current == sets.len() {
                *current = 0;
            }
            if self.next[*count] == 0 {
                sets[*current..][..=self.words].fill(0);
            }
        }
    }
}
