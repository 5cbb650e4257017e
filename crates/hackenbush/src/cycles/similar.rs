//! Bounds on a position from others that have the same edges, but different loads.
//!
//! **Loads move the value by no more than themselves.** Adding d > 0 to a load raises the value, by the colon
//! principle. It raises it by at most d, because she would sooner have a stalk worth d on the ground than on the
//! vertex. To see that, she plays the one game against the negative of the other, and copies his moves. If the vertex
//! falls, she is left with a piece of that stalk, which is never negative.
//!
//! ```text
//!                   (d)
//!   [ G ]    <     [ G ]    <=    [ G ]   (d)
//!   =====          =====          ===========
//! ```
//!
//! So a lower bound for one set of loads serves any other, less the total by which the other's loads fall short.

use crate::cycles::bit_graph::{Set, Subgraph, members};
use crate::cycles::number::Number;
use crate::cycles::position::Position;
use crate::cycles::table::LowerBounds;
use alloc::vec::Vec;
use coppice_values::HashMap;

/// A record starts with these words: the set of loaded vertices, the total of the loads, and each player's lower
/// bound. Its loads follow.
const HEAD: usize = 4;
/// A longer list takes more time to read than it saves.
const MAX_WORDS: usize = 256;

/// For each set of edges, its records one after another. The one that was last of use comes first.
#[derive(Debug, Default)]
pub(crate) struct Similar {
    lists: HashMap<Subgraph, Vec<Number>>,
    words: usize,
}

fn record_length(loaded: Number) -> usize {
    HEAD + loaded.count_ones() as usize
}

impl Similar {
    pub fn bytes(&self) -> usize {
        self.lists.allocation_size() + size_of::<Number>() * self.words
    }

    /// Looks for a record which proves that the position reaches one of the `wanted` lower bounds.
    pub fn find(&mut self, position: &Position, wanted: LowerBounds) -> Option<LowerBounds> {
        let list = self.lists.get_mut(&position.subgraph)?;
        let loads = members(position.loaded()).map(|vertex| position.load(vertex));
        let (total, negative) = loads.fold((0, 0), |(total, negative), load| (total + load, negative + load.min(0)));
        let is_enough = |left, right| left >= wanted.0[0] || right >= wanted.0[1];
        let mut start = 0;
        while let Some(&[loaded, own_total, left, right]) = list.get(start..start + HEAD) {
            let (end, gain) = (start + record_length(loaded), total - own_total);
            // The totals alone rule most records out.
            if is_enough(left + gain.min(0), right - gain.max(0)) {
                // This starts as the shortfall against a record with no loads, and is corrected at each that it has.
                let mut shortfall = -negative;
                for (vertex, own) in members(loaded as Set).zip(list.get(start + HEAD..end)?) {
                    let load = position.load(vertex);
                    shortfall += (own - load).max(0) + load.min(0);
                }
                let (left, right) = (left - shortfall, right - shortfall - gain);
                if is_enough(left, right) {
                    move_to_front(list.get_mut(..end)?, start);
                    return Some(LowerBounds([left, right]));
                }
            }
            start = end;
        }
        None
    }

    pub fn add(&mut self, position: &Position, LowerBounds([left, right]): LowerBounds) {
        let (list, loaded) = (self.lists.entry(position.subgraph).or_default(), position.loaded());
        let mut kept = list.len();
        if kept > MAX_WORDS {
            kept = 0;
            while kept < MAX_WORDS * 3 / 4 {
                kept += record_length(list[kept]);
            }
            list.truncate(kept);
        }
        self.words -= list.capacity();
        list.reserve(record_length(loaded as Number));
        self.words += list.capacity();
        list.extend([loaded as Number, position.total_load(loaded), left, right]);
        list.extend(members(loaded).map(|vertex| position.load(vertex)));
        move_to_front(list, kept);
    }
}

/// Moves the last record, which begins at `start`.
fn move_to_front(records: &mut [Number], start: usize) {
    if start > 0 {
        records.rotate_left(start);
    }
}
