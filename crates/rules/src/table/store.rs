//! The values that are known: an array for small positions, and a hash table for any others.

use crate::{Counts, MAX_WIDTH};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Halt, HashMap};

const MAX_SPARSE: usize = 900_000;

pub(super) struct Store {
    pub width: usize,
    pub largest: Counts,
    /// The distance between neighbouring cells along each count. The last count is fastest.
    pub strides: [usize; MAX_WIDTH],
    /// Each holds a value plus 1, or 0 while it is not known.
    cells: Vec<u32>,
    sparse: HashMap<Counts, u32>,
}

impl Store {
    pub fn new(width: usize, largest: Counts) -> Self {
        let size_from = |first: usize| largest[first..].iter().map(|&most| most as usize + 1).product();
        let strides = core::array::from_fn(|count| size_from(count + 1));
        Self { width, largest, strides, cells: vec![0; size_from(0)], sparse: HashMap::default() }
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + self.sparse.capacity() * size_of::<(Counts, u32)>()
    }

    /// The position's cell in the array, if it has one.
    pub fn index(&self, counts: &Counts) -> Option<usize> {
        (0..self.width).try_fold(0, |index, count| {
            (counts[count] <= self.largest[count]).then(|| index + counts[count] as usize * self.strides[count])
        })
    }

    pub fn at(&self, index: usize) -> Option<u32> {
        self.cells.get(index)?.checked_sub(1)
    }

    pub fn get(&self, counts: &Counts) -> Option<u32> {
        match self.index(counts) {
            Some(index) => self.at(index),
            None => self.sparse.get(counts).copied(),
        }
    }

    pub fn set(&mut self, counts: &Counts, value: u32) -> Result<(), Halt> {
        match self.index(counts) {
            Some(index) => self.cells[index] = value + 1,
            None if self.sparse.len() == MAX_SPARSE => return Err(Halt::Full),
            None => drop(self.sparse.insert(*counts, value)),
        }
        Ok(())
    }
}
