//! The position `3,5,7`, and the moves `2to5` and `2to1+3`.

use super::{HeapMove, Heaps};
use crate::counts::read_counts;
use alloc::vec::Vec;
use coppice_values::{Fault, Source};
use core::fmt;
use core::num::NonZeroUsize;
use core::str::FromStr;

pub(super) fn read(text: &str) -> Result<Vec<u64>, Fault> {
    let source = Source::with_latex(text)?;
    let mut reader = source.reader();
    let sizes = read_counts(&mut reader, "3,5,7")?;
    if let Some(extra) = sizes.get(Heaps::MAX_HEAPS) {
        return Err(reader.place(extra.at, Fault::too_many("heaps", Heaps::MAX_HEAPS)));
    }
    Ok(sizes.iter().map(|size| size.value).collect())
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.sizes.iter().enumerate().try_for_each(|(i, size)| write!(f, "{}{size}", if i == 0 { "" } else { "," }))
    }
}

impl fmt::Display for HeapMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.remains {
            [left, 0] => write!(f, "{}to{left}", self.heap + 1),
            [first, second] => write!(f, "{}to{first}+{second}", self.heap + 1),
        }
    }
}

impl FromStr for HeapMove {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let read = |text: &str| {
            let (heap, remains) = text.split_once("to")?;
            let (first, second) = remains.split_once('+').unwrap_or((remains, "0"));
            let heap = heap.parse::<NonZeroUsize>().ok()?.get() - 1;
            Some(Self { heap, remains: [first.parse().ok()?, second.parse().ok()?] })
        };
        read(&text.to_ascii_lowercase()).ok_or_else(|| Fault::input("a move in a heap is written as in 2to5"))
    }
}
