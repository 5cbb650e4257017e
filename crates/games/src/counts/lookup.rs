//! The tables of impartial games on counts, kept between questions, and the periods that they prove.

use super::{CountGame, Counts, Period, Rulebook, counts_of};
use alloc::rc::Rc;
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_rules::{OctalValues, Search, Table};
use coppice_solver::{Study, Unsolved};
use coppice_values::{FaultKind, Halt, Meter};
use core::cell::RefCell;

/// The oldest tables are dropped once all of them take this much.
const MAX_BYTES: usize = 96 << 20;
const MAX_TABLES: usize = 12;
/// A heap above this size is worth looking for a period first.
const LARGE_HEAP: u64 = 4_096;

#[derive(Default)]
struct Shelf {
    /// The latest to be used is last.
    tables: Vec<Rc<RefCell<Table>>>,
    /// Each with its rules, and whether it is of misère play.
    /// Those of the last octal game that was asked about.
    octal: Option<Rc<RefCell<OctalValues>>>,
    periods: Vec<(Arc<Rulebook>, bool, Period)>,
}

/// One caller's use of a table.
pub struct Lookup {
    table: Rc<RefCell<Table>>,
    search: Search,
}

/// The size of a new table. Without a `lower`, counts may rise and only cells that are needed get filled,
/// so room to spare costs little.
fn with_room(rules: &Rulebook, largest: Counts) -> Counts {
    const MAX_SPARE_CELLS: u64 = 1 << 22;
    let side = largest.iter().max().map_or(0, |&most| most.saturating_mul(2) + 8);
    let is_small = side.checked_pow(rules.width() as u32).is_some_and(|cells| cells <= MAX_SPARE_CELLS);
    let has_lower = (0..rules.width()).any(|count| rules.lowers(count));
    if is_small && !has_lower { counts_of(&[side; 6][..rules.width()]) } else { largest }
}

impl Lookup {
    /// A lookup that is quickest for positions with no count above `largest`. Under misère play the rules must
    /// not split, and a value is 0 if the position is lost and 1 if it is won.
    pub fn new(game: &CountGame, is_misere: bool, largest: Counts, study: &Study) -> Self {
        let mut known = study.knowledge();
        let tables = &mut known.tables::<Shelf>().0.tables;
        let serves = |table: &Table| {
            table.is_for(&game.rules, is_misere) && (table.is_dense_at(&largest) || !Table::can_be_dense(&largest))
        };
        let kept = tables.iter().rposition(|table| serves(&table.borrow())).map(|index| tables.remove(index));
        let bytes = |tables: &[Rc<RefCell<Table>>]| tables.iter().map(|table| table.borrow().bytes()).sum::<usize>();
        while tables.len() >= MAX_TABLES || bytes(tables) > MAX_BYTES {
            tables.remove(0);
        }
        let make = || Rc::new(Table::new(game.rules.clone(), is_misere, with_room(&game.rules, largest)).into());
        let table = kept.unwrap_or_else(make);
        tables.push(table.clone());
        Self { table, search: Search::default() }
    }

    pub fn value(&mut self, counts: &Counts, meter: &mut Meter) -> Result<u32, Unsolved> {
        let mut table = self.table.borrow_mut();
        table.known(counts).map_or_else(|| table.value(counts, &mut self.search, meter), Ok)
    }
}

impl CountGame {
    /// The value of one position in a table, as for [`Lookup::new`].
    pub(crate) async fn look_up(&self, mut counts: Counts, is_misere: bool, study: &Study) -> Result<u32, Unsolved> {
        if counts[0] > LARGE_HEAP && self.rules.can_prove_period() {
            match self.period(counts[0].min(Table::MAX_CELLS - 1), is_misere, study).await? {
                Some(period) if period.is_proved => counts[0] = period.reduce(counts[0]),
                _ if counts[0] >= Table::MAX_CELLS => return Err(Halt::Full.into()),
                _ => {}
            }
        }
        if let Some(octal) = self.octal_values(is_misere, study).filter(|_| counts[0] < Table::MAX_CELLS) {
            return study.persist_with_rules(|_, meter| octal.borrow_mut().value(counts[0] as usize, meter)).await;
        }
        let mut lookup = Lookup::new(self, is_misere, counts, study);
        match study.persist_with_rules(|_, meter| lookup.value(&counts, meter)).await {
            // Advice on mending the rules is of no use to a reader who did not write them.
            Err(Unsolved::Mistake(fault)) if fault.kind == FaultKind::Limit && !self.is_typed => Err(Halt::Full.into()),
            found => found,
        }
    }

    fn octal_values(&self, is_misere: bool, study: &Study) -> Option<Rc<RefCell<OctalValues>>> {
        let mut known = study.knowledge();
        let kept = &mut known.tables::<Shelf>().0.octal;
        if !kept.as_ref().is_some_and(|kept| kept.borrow().is_for(&self.rules)) {
            *kept = Some(Rc::new(OctalValues::new(self.rules.clone())?.into()));
        }
        kept.clone().filter(|_| !is_misere)
    }

    /// The period that the heaps up to `up_to` show, in an impartial game with one count.
    pub async fn period(&self, up_to: u64, is_misere: bool, study: &Study) -> Result<Option<Period>, Unsolved> {
        let is_own =
            |(rules, own_misere, _): &&(Arc<Rulebook>, bool, Period)| *rules == self.rules && *own_misere == is_misere;
        let kept = study.knowledge().tables::<Shelf>().0.periods.iter().find(is_own).map(|kept| kept.2);
        // A short range may not be enough for the proof, and the answer must not depend on what was asked before.
        if kept.is_some_and(|period| up_to >= LARGE_HEAP.max(4 * (period.preperiod + period.period))) {
            return Ok(kept);
        }
        let mut values = Vec::new();
        let mut last = if self.rules.can_prove_period() { up_to.min(256) } else { up_to };
        loop {
            let octal = self.octal_values(is_misere, study);
            let mut lookup = Lookup::new(
                self,
                is_misere,
                counts_of(&[if octal.is_some() { 0 } else { up_to.min(16 * last) }]),
                study,
            );
            let filling = study.persist_with_rules(|_, meter| {
                while values.len() as u64 <= last {
                    let heap = counts_of(&[values.len() as u64]);
                    values.push(
                        self.rules
                            .has(&heap)?
                            .then(|| match &octal {
                                Some(octal) => octal.borrow_mut().value(heap[0] as usize, meter),
                                None => lookup.value(&heap, meter),
                            })
                            .transpose()?,
                    );
                    meter.progress(1)?;
                }
                Ok(())
            });
            filling.await?;
            match Period::find(&self.rules, &values) {
                Some(period) if period.is_proved => {
                    study
                        .knowledge()
                        .tables::<Shelf>()
                        .0
                        .periods
                        .extend(kept.is_none().then(|| (self.rules.clone(), is_misere, period)));
                    return Ok(Some(period));
                }
                found if last == up_to => return Ok(found),
                _ => last = up_to.min(2 * last),
            }
        }
    }
}
