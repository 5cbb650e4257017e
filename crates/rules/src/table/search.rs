//! Finds one position's value depth first, on a stack of its own.

use super::options::Options;
use super::store::Store;
use crate::{Counts, counts_of};
use alloc::vec::Vec;
use coppice_solver::Unsolved;
use coppice_values::{Halt, HashMap, Meter};

/// The most numbers on the stack. A game that runs on without end stops here.
const MAX_STACK: usize = 6_000_000;

/// The progress of one caller. Many callers may share a table, each with a search of its own.
#[derive(Debug, Default)]
pub struct Search {
    /// The counts of the positions that are needed, one position after another. The goal is first.
    stack: Vec<u64>,
    /// Where on the stack the line of play from the goal stands: each of these positions is an option of the one before.
    line: Vec<u32>,
}

impl Search {
    fn at(&self, start: usize, width: usize) -> Counts {
        counts_of(&self.stack[start..][..width])
    }

    pub(super) fn find(
        &mut self,
        goal: &Counts,
        store: &mut Store,
        options: &mut Options,
        meter: &mut Meter,
    ) -> Result<u32, Unsolved> {
        let width = store.width;
        if !self.stack.starts_with(&goal[..width]) {
            self.stack.clear();
            self.line.clear();
            self.stack.extend(&goal[..width]);
        }
        loop {
            let top = self.stack.len() - width;
            let position = self.at(top, width);
            self.line.pop_if(|start| *start as usize == top);
            if let Some(value) = store.get(&position) {
                if top == 0 {
                    return Ok(value);
                }
                self.stack.truncate(top);
                continue;
            }
            options.gather(&position, store, true)?;
            if options.gathered.missing.is_empty() {
                store.set(&position, options.value(0, |_| 0))?;
            } else {
                self.descend(top, options, width)?;
            }
            meter.progress(1 + options.gathered.steps / 64)?;
        }
    }

    /// Puts the missing options of the position at `top` on the stack.
    fn descend(&mut self, top: usize, options: &mut Options, width: usize) -> Result<(), Unsolved> {
        // Round a loop, the line repeats itself for ever. So it is enough to compare each position with the one
        // at the last depth that was a power of two (Brent).
        let landmark = self.line.len().checked_ilog2().map(|log| self.line[(1 << log) - 1] as usize);
        self.line.push(top as u32);
        if landmark.is_some_and(|start| self.at(start, width) == self.at(top, width)) {
            return Err(options.rules.endless(&self.first_loop(width)).into());
        }
        let missing = &mut options.gathered.missing;
        if self.stack.len() + missing.len() * width > MAX_STACK {
            return Err(Halt::Full.into());
        }
        // The smallest option is tried first, because the larger ones are likely to need it.
        missing.sort_unstable();
        missing.dedup();
        missing.iter().rev().for_each(|counts| self.stack.extend(&counts[..width]));
        Ok(())
    }

    fn first_loop(&self, width: usize) -> Vec<Counts> {
        let line = || self.line.iter().map(|&start| self.at(start as usize, width));
        let mut depths = HashMap::default();
        let repeat = line().enumerate().find_map(|(depth, counts)| Some(depths.insert(counts, depth)?..depth));
        repeat.map_or_else(Vec::new, |depths| line().take(depths.end).skip(depths.start).collect())
    }
}
