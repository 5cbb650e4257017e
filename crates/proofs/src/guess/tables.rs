//! The tables that a search for a theorem makes its guesses from.

use super::{Fact, Facts, GUESS_RANGES};
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_rules::{Counts, Loop, Rulebook, Search, Table, counts_of};
use coppice_solver::{Study, Unsolved};
use coppice_values::Halt;

/// The most cells in the table for an automaton. There are fewer if each has a long list of moves to go through.
const MAX_CELLS: [u64; 2] = [6_000_000, 70_000];

pub(crate) struct Tables {
    rules: Arc<Rulebook>,
    is_misere: bool,
}

/// The counts with their binary digits interleaved, so that the lowest `width` bits are their first letter.
fn interleaved(counts: &[u64]) -> u64 {
    let mut word = 0;
    for (index, &count) in counts.iter().enumerate() {
        for place in 0..u64::BITS - count.leading_zeros() {
            word |= (count >> place & 1) << (place as usize * counts.len() + index);
        }
    }
    word
}

impl Tables {
    pub fn new(rules: Arc<Rulebook>, is_misere: bool) -> Self {
        Self { rules, is_misere }
    }

    /// The largest counts that the rules allow, with none above `most`.
    fn corner(&self, most: u64) -> Counts {
        let largest = |count| self.rules.ceiling(count).map_or(most, |ceiling| ceiling.min(most));
        let corner = counts_of(&Vec::from_iter((0..self.rules.width()).map(largest)));
        self.rules.settle(&corner).ok().flatten().unwrap_or(corner)
    }

    /// A few positions, taken at random from far beyond any table.
    pub fn large_positions(&self) -> Vec<Counts> {
        let (mut rng, corner) = (fastrand::Rng::with_seed(1), self.corner(1 << 50));
        (0..12).filter_map(|_| self.rules.settle(&corner.map(|most| rng.u64(..=most))).ok().flatten()).collect()
    }

    /// Visits each position with no count above `largest`, with its value.
    async fn visit(&self, largest: Counts, study: &Study, mut note: impl FnMut(Counts, u32)) -> Result<(), Halt> {
        let mut table = Table::new(self.rules.clone(), self.is_misere, largest);
        let mut search = Search::default();
        let mut next = Some(Counts::default());
        let filling = study.persist_with_rules(|_, meter| {
            table.fill(meter)?;
            while let Some(mut counts) = next {
                match table.known(&counts) {
                    Some(value) => note(counts, value),
                    None if self.rules.has(&counts)? => note(counts, table.value(&counts, &mut search, meter)?),
                    None => {}
                }
                next = (0..self.rules.width()).rfind(|&count| counts[count] < largest[count]).map(|count| {
                    counts[count] += 1;
                    counts[count + 1..].fill(0);
                    counts
                });
                meter.progress(1)?;
            }
            Ok(())
        });
        filling.await.map_err(|reason| if let Unsolved::Halted(halt) = reason { halt } else { Halt::Full })
    }

    pub async fn facts(&self, study: &Study) -> Result<Facts, Halt> {
        let mut rows = Vec::new();
        let note =
            |counts: Counts, value| rows.push(Fact { counts: counts.map(|own| own as i32), grundy: value as i32 });
        self.visit(self.corner(GUESS_RANGES[self.rules.dimensions() - 1]), study, note).await?;
        rows.sort_by_key(|fact| fact.counts.iter().sum::<i32>());
        Ok(Facts::new(&self.rules, rows, !self.is_misere))
    }

    /// The lost positions whose counts have at most that many binary digits, each as one interleaved word.
    ///
    /// A count that is a Nim heap beside the rest of the game needs no room in the table, since a position is lost just
    /// when that heap equals the Grundy value of the rest.
    pub async fn losing(&self, digits: u32, study: &Study) -> Result<Vec<u64>, Halt> {
        let (width, most) = (self.rules.width(), (1 << digits) - 1);
        let heap = (0..width).find(|&count| !self.is_misere && self.rules.is_free_heap(count));
        let mut largest = self.corner(most);
        if let Some(heap) = heap {
            largest[heap] = 0;
        }
        let cells = largest.iter().fold(1u64, |cells, most| cells.saturating_mul(most + 1));
        let is_long =
            |values: &Loop| !matches!(values, Loop::List(_)) && values.terms().iter().any(|end| end.fixed().is_none());
        let has_long_lists =
            self.rules.rules().iter().any(|rule| rule.lowers.is_none() && rule.loops.iter().any(is_long));
        if cells > MAX_CELLS[usize::from(has_long_lists)] / if width == 1 { 8 } else { 1 }
            || digits as usize * width > 60
        {
            return Err(Halt::Full);
        }
        let mut losing = Vec::new();
        let note = |mut counts: Counts, value: u32| {
            if let Some(heap) = heap {
                counts[heap] = value.into();
            }
            if heap.map_or(value == 0, |heap| counts[heap] <= most) {
                losing.push(interleaved(&counts[..width]));
            }
        };
        self.visit(largest, study, note).await?;
        Ok(losing)
    }
}
