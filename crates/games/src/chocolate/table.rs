//! Grundy values of every bar up to a size, from the definition.
//!
//! The table has a cell for every combination of counts up to the largest, and is filled along its [`Lines`]. It does
//! what the table of the bar's typed rules would, but with no interpreter and in half the memory.

use super::{Bar, Chocolate, Counts};
use alloc::vec::Vec;
use coppice_rules::Lines;
use coppice_values::{Arena, Halt, Meter};

/// A Grundy value is at most the number of moves, and must fit a cell.
pub(super) const MAX_MOVES: u64 = u16::MAX as u64;
const MAX_CELLS: u64 = 30_000_000;
/// The limit on cells times words per bit set. Beyond it, filling a table would take minutes.
const MAX_WORK: u64 = 4_000_000_000;
const TABLES_KEPT: usize = 6;

#[derive(Debug)]
struct Table {
    bar: Bar,
    largest: Counts,
    /// The distance between neighbouring cells in each direction. The last direction is fastest.
    strides: [usize; 6],
    cells: Vec<u16>,
    /// `None` until the first value is asked for.
    lines: Option<Lines>,
    bytes: usize,
}

#[derive(Debug, Default)]
pub(super) struct Tables(Vec<Table>);

impl Tables {
    pub(super) fn can_hold(position: &Chocolate) -> bool {
        Table::cell_count(&position.counts).is_some()
    }

    pub(super) fn grundy(&mut self, position: &Chocolate, arena: &mut Arena, meter: &mut Meter) -> Result<u64, Halt> {
        let covers = |table: &Table| {
            table.bar == position.bar && table.largest.iter().zip(position.counts).all(|(&most, count)| count <= most)
        };
        if let Some(table) = self.0.iter_mut().rfind(|table| covers(table)) {
            return table.value(&position.counts, meter);
        }
        // Neighbouring bars tend to be asked about next, so a table that is outgrown is doubled.
        let outgrown = self.0.iter().rfind(|table| table.bar == position.bar).map_or([0; 6], |table| table.largest);
        let doubled = core::array::from_fn(|i| {
            if position.counts[i] > outgrown[i] { position.counts[i].max(2 * outgrown[i]) } else { outgrown[i] }
        });
        let cells = |counts: &Counts| Table::cell_count(counts).unwrap_or(u64::MAX);
        let can_double = cells(&doubled) <= (MAX_CELLS / 10).min(cells(&position.counts).saturating_mul(64));
        let mut table =
            Table::empty(position.bar, if can_double { doubled } else { position.counts }).ok_or(Halt::Full)?;
        while !self.0.is_empty() && (self.0.len() >= TABLES_KEPT || arena.make_room(table.bytes).is_err()) {
            arena.release(self.0.remove(0).bytes);
        }
        arena.make_room(table.bytes)?;
        arena.charge(table.bytes);
        let value = table.value(&position.counts, meter);
        self.0.push(table);
        value
    }
}

impl Table {
    fn cell_count(largest: &Counts) -> Option<u64> {
        let cells = largest.iter().try_fold(1u64, |cells, most| cells.checked_mul(most + 1))?;
        let moves: u64 = largest.iter().sum();
        (cells <= MAX_CELLS && moves <= MAX_MOVES && cells * (moves / 64 + 1) <= MAX_WORK).then_some(cells)
    }

    /// An empty table, which holds no memory yet.
    fn empty(bar: Bar, largest: Counts) -> Option<Self> {
        let cells = Self::cell_count(&largest)?;
        let strides = core::array::from_fn(|i| largest[i + 1..].iter().map(|&most| most as usize + 1).product());
        let bytes = Lines::bytes_needed(&largest, &directions(&largest), words(&largest)) + 2 * cells;
        Some(Self { bar, largest, strides, cells: Vec::new(), lines: None, bytes: bytes.try_into().ok()? })
    }

    fn value(&mut self, counts: &Counts, meter: &mut Meter) -> Result<u64, Halt> {
        let index = |counts: &Counts| -> usize {
            counts.iter().zip(self.strides).map(|(&count, stride)| count as usize * stride).sum()
        };
        let lines = self.lines.get_or_insert_with(|| {
            self.cells.reserve_exact(index(&self.largest) + 1);
            Lines::new(self.largest, &directions(&self.largest), words(&self.largest))
        });
        let wanted = index(counts);
        while self.cells.len() <= wanted {
            let settled = self.cells.get(index(&self.bar.settle(*lines.next())));
            let value = settled.map_or_else(|| lines.mex(), |&value| value.into());
            lines.record(value).ok_or(Halt::Full)?;
            lines.advance();
            self.cells.push(value as u16);
            meter.progress(1)?;
        }
        Ok(self.cells[wanted].into())
    }
}

/// The directions that have any grooves.
fn directions(largest: &Counts) -> Vec<usize> {
    (0..largest.len()).filter(|&direction| largest[direction] > 0).collect()
}

/// The words in a set of Grundy values.
fn words(largest: &Counts) -> usize {
    largest.iter().sum::<u64>() as usize / 64 + 1
}
