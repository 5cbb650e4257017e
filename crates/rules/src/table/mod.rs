//! Grundy values of an impartial game, from the definition.
//!
//! A [`Store`] holds the values. A [`Search`] finds any one of them, depth first. Where the rules have a
//! `lower`, or take fixed amounts, a [`Sweep`] fills the store in order instead, which is far faster.

mod amounts;
mod batch;
mod lines;
mod options;
mod rare;
mod search;
mod store;
mod straight;
mod sweep;

pub use lines::Lines;
pub use rare::OctalValues;
pub use search::Search;

use crate::{Counts, Rulebook};
use alloc::sync::Arc;
use coppice_solver::Unsolved;
use coppice_values::{Halt, Meter};
use options::Options;
use store::Store;
use sweep::Sweep;

/// Under misère play, which needs rules that do not split, the value is 0 where the player to move loses and
/// 1 elsewhere.
///
/// ```
/// use coppice_rules::{Rulebook, Search, Table, counts_of};
/// use coppice_values::Meter;
///
/// let rules = Rulebook::read("counts x, y; lower x, y; move to x - k, y - k for k in 1..min(x, y)")?;
/// let mut table = Table::new(rules.into(), false, counts_of(&[20, 20]));
/// assert_eq!(table.value(&counts_of(&[3, 15]), &mut Search::default(), &mut Meter::unlimited()), Ok(18));
/// # Ok::<(), coppice_values::Fault>(())
/// ```
pub struct Table {
    store: Store,
    options: Options,
    /// `None` if the rules do not suit one, or once it has ended.
    sweep: Option<Sweep>,
}

impl Table {
    /// The most positions in the dense part of a table.
    pub const MAX_CELLS: u64 = 1 << 24;

    /// A table that is dense for the positions with no count above `largest`, unless they are too many.
    /// It can hold other positions too, more slowly.
    pub fn new(rules: Arc<Rulebook>, is_misere: bool, largest: Counts) -> Self {
        let store = Store::new(rules.width(), if Self::can_be_dense(&largest) { largest } else { Counts::default() });
        Self { sweep: Sweep::new(&rules, &store), options: Options::new(rules, is_misere), store }
    }

    pub fn can_be_dense(largest: &Counts) -> bool {
        let cells = largest.iter().try_fold(1u64, |cells, most| cells.checked_mul(most.checked_add(1)?));
        cells.is_some_and(|cells| cells <= Self::MAX_CELLS)
    }

    pub fn is_for(&self, rules: &Rulebook, is_misere: bool) -> bool {
        *self.options.rules == *rules && self.options.is_misere == is_misere
    }

    pub fn is_dense_at(&self, counts: &Counts) -> bool {
        self.store.index(counts).is_some()
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.sweep.as_ref().map_or(0, Sweep::bytes)
    }

    /// The position's value, if it has been worked out.
    pub fn known(&self, counts: &Counts) -> Option<u32> {
        self.store.get(counts)
    }

    /// Fills the dense part in order, as far as the rules suit that. After a pause, call it again.
    pub fn fill(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        self.sweep_to(self.store.cell_count() - 1, meter)
    }

    fn sweep_to(&mut self, index: usize, meter: &mut Meter) -> Result<(), Halt> {
        if let Some(sweep) = &mut self.sweep
            && !sweep.fill_to(index, &mut self.store, &mut self.options, meter)?
        {
            self.sweep = None;
        }
        Ok(())
    }

    /// The value of a position, which must be one that the rules allow. After a pause, call it again with the same search.
    pub fn value(&mut self, counts: &Counts, search: &mut Search, meter: &mut Meter) -> Result<u32, Unsolved> {
        if let Some(index) = self.store.index(counts) {
            self.sweep_to(index, meter)?;
        }
        search.find(counts, &mut self.store, &mut self.options, meter)
    }
}
