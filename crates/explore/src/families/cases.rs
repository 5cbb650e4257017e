//! The order in which positions are taken.

use coppice_games::counts::Counts;
use core::ops::RangeInclusive;

/// Every list of counts up to a size: by their sum, then by the first count, then by the second.
#[derive(Clone, Debug)]
pub struct Cases {
    width: usize,
    /// The largest value of each count.
    largest: Counts,
    /// The sums that have not been started.
    sums: RangeInclusive<u64>,
    last: Option<Counts>,
}

impl Cases {
    pub(super) fn new(width: usize, largest: Counts) -> Self {
        Self { width, largest, sums: 0..=largest.iter().sum(), last: None }
    }

    /// Only those whose counts have a sum in this range.
    pub fn with_sums(self, sums: RangeInclusive<u64>) -> Self {
        Self { sums: *sums.start()..=*sums.end().min(self.sums.end()), ..self }
    }

    /// Shares out a total among the counts from `first` on, as late as it can go.
    fn filled(&self, mut counts: Counts, first: usize, mut total: u64) -> Counts {
        for count in (first..self.width).rev() {
            counts[count] = total.min(self.largest[count]);
            total -= counts[count];
        }
        counts
    }

    /// The next case with the same sum.
    fn after(&self, mut counts: Counts) -> Option<Counts> {
        let mut later = 0;
        for index in (0..self.width).rev() {
            if later > 0 && counts[index] < self.largest[index] {
                counts[index] += 1;
                return Some(self.filled(counts, index + 1, later - 1));
            }
            later += counts[index];
        }
        None
    }
}

impl Iterator for Cases {
    type Item = Counts;

    fn next(&mut self) -> Option<Counts> {
        let same_sum = self.last.and_then(|last| self.after(last));
        self.last = same_sum.or_else(|| self.sums.next().map(|sum| self.filled(Counts::default(), 0, sum)));
        self.last
    }
}
