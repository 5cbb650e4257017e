//! Grundy values of every bar up to a size, from the definition.
//!
//! The table has a cell for every combination of counts up to the largest. A cell whose counts break an
//! inequality holds the value of the bar that those counts are reduced to. The options of a bar are then just
//! the earlier cells on the axis-parallel lines through it. So each line keeps a bit set of the values seen on
//! it, and a mex reads only a few words.

use super::{Bar, Chocolate, Counts};
use alloc::vec;
use alloc::vec::Vec;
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
    /// The counts of the next cell to fill.
    next: Counts,
    words: usize,
    /// For each direction, the bit sets of the lines that are partly filled.
    seen: Vec<Vec<u64>>,
    bytes: usize,
}

#[derive(Debug, Default)]
pub(super) struct Tables(Vec<Table>);

impl Tables {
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
        let cells = Self::cell_count(&largest)? as usize;
        let words = largest.iter().sum::<u64>() as usize / 64 + 1;
        let strides: [usize; 6] =
            core::array::from_fn(|i| largest[i + 1..].iter().map(|&most| most as usize + 1).product());
        let sets = (0..6).filter(|&i| largest[i] > 0).map(|i| strides[i] as u64 * words as u64 * 8).sum::<u64>();
        let bytes = usize::try_from(sets + 2 * cells as u64).ok()?;
        Some(Self { bar, largest, strides, cells: Vec::new(), next: [0; 6], words, seen: Vec::new(), bytes })
    }

    fn index(&self, counts: &Counts) -> usize {
        counts.iter().zip(self.strides).map(|(&count, stride)| count as usize * stride).sum()
    }

    fn value(&mut self, counts: &Counts, meter: &mut Meter) -> Result<u64, Halt> {
        if self.cells.is_empty() {
            self.cells.reserve_exact(self.index(&self.largest) + 1);
            let sets = |i: usize| vec![0; if self.largest[i] > 0 { self.strides[i] * self.words } else { 0 }];
            self.seen = (0..self.bar.directions()).map(sets).collect();
        }
        let wanted = self.index(counts);
        while self.cells.len() <= wanted {
            self.fill_next();
            meter.progress(1)?;
        }
        Ok(self.cells[wanted].into())
    }

    fn fill_next(&mut self) {
        let (here, words) = (self.cells.len(), self.words);
        let settled = self.index(&self.bar.settle(self.next));
        let mut lines: [&mut [u64]; 6] = Default::default();
        let mut count = 0;
        for (direction, sets) in self.seen.iter_mut().enumerate().filter(|(_, sets)| !sets.is_empty()) {
            let line = &mut sets[here % self.strides[direction] * words..][..words];
            if self.next[direction] == 0 {
                line.fill(0);
            }
            lines[count] = line;
            count += 1;
        }
        let lines = &mut lines[..count];
        let value = self.cells.get(settled).map_or_else(|| mex(lines, words), |&value| value.into());
        lines.iter_mut().for_each(|line| line[value / 64] |= 1 << (value % 64));
        self.cells.push(value as u16);
        for (count, &most) in self.next.iter_mut().zip(&self.largest).take(self.bar.directions()).rev() {
            *count = if *count == most { 0 } else { *count + 1 };
            if *count > 0 {
                break;
            }
        }
    }
}

/// The least number in none of the sets.
fn mex(sets: &[&mut [u64]], words: usize) -> usize {
    let unions = (0..words).map(|word| sets.iter().fold(0, |union, set| union | set[word]));
    unions
        .enumerate()
        .find(|&(_, union)| union != u64::MAX)
        .map_or(0, |(word, union)| 64 * word + union.trailing_ones() as usize)
}
