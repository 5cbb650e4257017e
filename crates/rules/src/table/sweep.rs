//! Fills a table's array in order, for rules with a `lower`, whose options are read off the array's [`Lines`], and for
//! those that take [`Amounts`].
//!
//! A sweep passes over positions that nobody asked for, so it reports no fault. It gives up instead, as it does
//! when a move leads to a cell that it has not reached, and a search then takes over.

use super::amounts::Amounts;
use super::lines::Lines;
use super::options::Options;
use super::store::Store;
use crate::Rulebook;
use alloc::vec::Vec;
use coppice_values::{Halt, Meter};

const MAX_BYTES: u64 = 48 << 20;

pub(super) struct Sweep {
    /// The next cell.
    index: usize,
    lines: Lines,
}

impl Sweep {
    pub fn new(rules: &Rulebook, store: &Store) -> Option<Self> {
        let lowered: Vec<_> =
            (0..rules.width()).filter(|&count| rules.lowers(count) && store.largest[count] > 0).collect();
        // A value is at most the number of moves, and there is room for as many again from the other rules.
        let words = store.largest.iter().sum::<u64>() as usize / 32 + 2;
        let bytes = Lines::bytes_needed(&store.largest, &lowered, words);
        let suits = bytes > 0 || rules.rules.iter().any(|rule| Amounts::of(rules, rule).is_some());
        (suits && bytes <= MAX_BYTES).then(|| Self { index: 0, lines: Lines::new(store.largest, &lowered, words) })
    }

    pub fn bytes(&self) -> usize {
        self.lines.bytes()
    }

    /// Fills every cell up to the wanted one, and says whether the sweep can go further.
    pub fn fill_to(
        &mut self,
        wanted: usize,
        store: &mut Store,
        options: &mut Options,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        while self.index <= wanted {
            if self.fill_next(store, options).is_none() {
                return Ok(false);
            }
            self.index += 1;
            self.lines.advance();
            meter.progress(1 + options.gathered.steps / 64)?;
        }
        Ok(self.index < store.cell_count())
    }

    /// `None` if the sweep has to give up.
    fn fill_next(&mut self, store: &mut Store, options: &mut Options) -> Option<()> {
        let next = self.lines.next();
        let value = match options.rules.settle(next).ok()? {
            None => return Some(()),
            Some(settled) if settled != *next => store.get(&settled)?,
            Some(_) => {
                options.gather(next, store, false).ok().filter(|()| options.gathered.missing.is_empty())?;
                let value = options.value(self.lines.first_open_word(), |word| self.lines.seen(word));
                store.set(next, value).ok()?;
                value
            }
        };
        self.lines.record(value)
    }
}
