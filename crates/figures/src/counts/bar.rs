//! What the two drawings of chocolate share: which count is which, and which groove a move breaks.

use alloc::vec::Vec;
use coppice_games::counts::{CountMove, CountPosition, Counts, Rulebook};

/// The counts that a move may lower, by the part that each plays in the bar.
pub(super) struct Directions {
    /// The one that a `keep` bounds.
    pub height: Option<usize>,
    /// Those that its bound depends on.
    pub slopes: Vec<usize>,
    pub free: Vec<usize>,
}

impl Directions {
    /// `None` if more than one is bounded, or one is bounded by itself.
    pub fn of(rules: &Rulebook) -> Option<Self> {
        let (bounded, others): (Vec<_>, Vec<_>) =
            (0..rules.width()).filter(|&count| rules.lowers(count)).partition(|&count| rules.is_bounded(count));
        let (slopes, free) = others.into_iter().partition(|&count| !bounded.is_empty() && rules.is_in_a_bound(count));
        let is_plain =
            bounded.len() <= 1 && !bounded.iter().any(|&count| rules.is_in_a_bound(count)) && !rules.splits();
        is_plain.then(|| Self { height: bounded.first().copied(), slopes, free })
    }

    /// The count that a move lowers, and what it leaves of it, if the move is one break.
    pub fn broken(&self, now: &CountPosition, chosen: CountMove) -> Option<(usize, u64)> {
        let (from, to) = (now.pieces().get(chosen.part)?.counts, chosen.leaves.first());
        let count =
            *self.slopes.iter().chain(&self.free).chain(&self.height).find(|&&count| to[count] < from[count])?;
        (now.rules().settle(&with(from, count, to[count])) == Ok(Some(to))).then_some((count, to[count]))
    }

    /// How many pieces stand where the slopes have these values, in a bar of those counts.
    pub fn column(&self, rules: &Rulebook, bar: &Counts, place: &[u64]) -> u64 {
        let counts = self.slopes.iter().zip(place).fold(*bar, |counts, (&slope, &value)| with(counts, slope, value));
        let top = self.height.and_then(|height| Some(rules.settle(&counts).ok()??[height]));
        top.map_or(0, |top| top + 1)
    }
}

fn with(mut counts: Counts, count: usize, value: u64) -> Counts {
    counts[count] = value;
    counts
}
