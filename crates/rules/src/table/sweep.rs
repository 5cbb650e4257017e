//! Fills a table's array in order, for rules with a `lower`.
//!
//! Think of a cell that breaks a `keep` as holding the value of the position that it drops to. Then the options
//! that `lower x` gives are just the earlier cells on the line along x. So each line keeps a bit set of the values
//! seen on it, and those options cost a few words, however many there are.
//!
//! A sweep passes over positions that nobody asked for, so it reports no fault. It gives up instead, as it does
//! when a move leads to a cell that it has not reached, and a search then takes over.

use super::options::Options;
use super::store::Store;
use crate::{Counts, Rulebook};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Halt, Meter};

const MAX_BYTES: u64 = 48 << 20;

/// The lines along one count that are partly swept.
struct Lines {
    count: usize,
    /// For each line, the number of words at the start of its bit set that are full; and then the bit set.
    sets: Vec<u64>,
    /// Where in `sets` the line through the next cell starts.
    current: usize,
}

pub(super) struct Sweep {
    /// The next cell, and its counts.
    index: usize,
    next: Counts,
    /// The words in a bit set.
    words: usize,
    lines: Vec<Lines>,
}

impl Sweep {
    pub fn new(rules: &Rulebook, store: &Store) -> Option<Self> {
        let lowered = || (0..rules.width()).filter(|&count| rules.lowers(count) && store.largest[count] > 0);
        // A value is at most the number of moves, and there is room for as many again from the other rules.
        let words = store.largest.iter().sum::<u64>() as usize / 32 + 2;
        let bytes: u64 = lowered().map(|count| 8 * store.strides[count] as u64 * (words as u64 + 1)).sum();
        let lines = |count| Lines { count, sets: vec![0; store.strides[count] * (words + 1)], current: 0 };
        (1..=MAX_BYTES).contains(&bytes).then(|| Self {
            index: 0,
            next: Counts::default(),
            words,
            lines: lowered().map(lines).collect(),
        })
    }

    pub fn bytes(&self) -> usize {
        self.lines.iter().map(|lines| size_of_val(&lines.sets[..])).sum()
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
            self.advance(store);
            meter.progress(1 + options.gathered.steps / 64)?;
        }
        Ok(self.index < store.cell_count())
    }

    /// `None` if the sweep has to give up.
    fn fill_next(&mut self, store: &mut Store, options: &mut Options) -> Option<()> {
        let words = self.words;
        for Lines { count, sets, current } in &mut self.lines {
            if self.next[*count] == 0 {
                sets[*current..][..=words].fill(0);
            }
        }
        let value = match options.rules.settle(&self.next).ok()? {
            None => return Some(()),
            Some(settled) if settled != self.next => store.get(&settled)?,
            Some(_) => {
                options.gather(&self.next, store, false).ok().filter(|()| options.gathered.missing.is_empty())?;
                let first_open = self.lines.iter().map(|lines| lines.sets[lines.current] as usize).max().unwrap_or(0);
                let union =
                    |word| self.lines.iter().fold(0, |union, lines| union | lines.sets[lines.current + 1 + word]);
                let value = options.value(first_open, |word| if word < words { union(word) } else { 0 });
                store.set(&self.next, value).ok()?;
                value
            }
        };
        for Lines { sets, current, .. } in &mut self.lines {
            let (full, set) = sets[*current..][..=words].split_first_mut()?;
            *set.get_mut(value as usize / 64)? |= 1 << (value % 64);
            while set.get(*full as usize) == Some(&u64::MAX) {
                *full += 1;
            }
        }
        Some(())
    }

    fn advance(&mut self, store: &Store) {
        self.index += 1;
        for Lines { sets, current, .. } in &mut self.lines {
            *current += self.words + 1;
            if *current == sets.len() {
                *current = 0;
            }
        }
        for (count, &most) in self.next.iter_mut().zip(&store.largest).take(store.width).rev() {
            *count = if *count == most { 0 } else { *count + 1 };
            if *count > 0 {
                break;
            }
        }
    }
}
