//! The period of the Grundy values of one heap.

use crate::Rulebook;
use crate::rulebook::Reach;
use alloc::vec;
use alloc::vec::Vec;

/// g(n + `period`) = g(n) for every n from `preperiod` on. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub preperiod: u64,
    pub period: u64,
    /// If not, it has only been checked on the values given.
    pub is_proved: bool,
}

/// For each shift, how many of the last values equal the value that much earlier. This is the
/// Z-function of the reversed list, so it takes linear time.
fn repeats_at_end(values: &[Option<u32>]) -> Vec<usize> {
    let from_end = |index: usize| values[values.len() - 1 - index];
    let (mut repeats, mut window) = (vec![0; values.len()], 0..0);
    for shift in 1..values.len() {
        let mut length =
            if window.contains(&shift) { repeats[shift - window.start].min(window.end - shift) } else { 0 };
        while shift + length < values.len() && from_end(length) == from_end(shift + length) {
            length += 1;
        }
        repeats[shift] = length;
        if shift + length > window.end {
            window = shift..shift + length;
        }
    }
    repeats
}

impl Period {
    /// The period that a theorem proves from the values of the heaps 0, 1, 2 and so on, or else one that
    /// has begun, and run twice, within the first half of them. `None` stands for a heap that is no position.
    ///
    /// ```
    /// use coppice_rules::{Period, Rulebook};
    ///
    /// let rules = Rulebook::read("counts n; move to n - 1")?;
    /// let found = Period::find(&rules, &[0, 1, 0].map(Some));
    /// assert_eq!(found, Some(Period { preperiod: 0, period: 2, is_proved: true }));
    /// # Ok::<(), coppice_values::Fault>(())
    /// ```
    pub fn find(rules: &Rulebook, values: &[Option<u32>]) -> Option<Self> {
        let (repeats, reach) = (repeats_at_end(values), rules.reach());
        let candidates = || (1..values.len()).map(|period| (values.len() - period - repeats[period], period));
        // The equation g(n + period) = g(n) is known for every n from the preperiod up to, but not including, `end`.
        let is_proof = |&(preperiod, period): &(usize, usize)| {
            let end = values.len() - period;
            match reach {
                None => false,
                // A value depends only on the `most` before it, so once that many repeat, all later ones do.
                Some((Reach::Subtraction, most)) => end >= preperiod.saturating_add(most),
                Some((Reach::Octal, most)) => end >= preperiod.max(1).saturating_add(most),
                // Guy and Smith's theorem.
                Some((Reach::Splitting, most)) => end >= (2 * preperiod.max(1) + period).saturating_add(most),
            }
        };
        let is_evident = |&(preperiod, period): &(usize, usize)| {
            preperiod + 2 * period <= (values.len() - 1) / 2
                && values[preperiod..][..period].iter().any(Option::is_some)
        };
        let (is_proved, (preperiod, period)) = match candidates().find(is_proof) {
            Some(found) => (true, found),
            None => (false, candidates().find(is_evident)?),
        };
        Some(Self { preperiod: preperiod as u64, period: period as u64, is_proved })
    }

    /// The least heap that has this heap's value by the period.
    pub fn reduce(self, heap: u64) -> u64 {
        heap.checked_sub(self.preperiod).map_or(heap, |beyond| self.preperiod + beyond % self.period)
    }
}
