//! The bounds proved for the positions in one graph. Each also serves the same edges with other loads.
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
use crate::cycles::lower_bounds::LowerBounds;
use crate::cycles::number::Number;
use crate::cycles::position::Position;
use crate::cycles::sketch::{Sketch, eighths};
use alloc::vec::Vec;
use coppice_values::{HashMap, Player};

/// A lower bound for one player, in outline. The lists of these are long, and most of each is passed over.
#[derive(Clone, Copy, Debug)]
struct Record {
    sketch: Sketch,
    /// The bound.
    eighths: i16,
    /// The size of the position, which says roughly what the bound cost to find.
    size: u8,
    /// Where the whole record is in the table's words: the bound, the set of loaded vertices, and their loads.
    start: u32,
}

impl Record {
    fn in_full<'a>(&self, words: &'a [Number]) -> &'a [Number] {
        let words = &words[self.start as usize..];
        &words[..2 + words[1].count_ones() as usize]
    }

    /// Whether it seems to prove a bound of so many eighths for the sketched loads.
    fn may_prove(&self, sketch: Sketch, eighths: i16) -> bool {
        self.eighths - self.sketch.lead_over(sketch) >= eighths
    }

    /// Its bound, the total by which the position's loads are worse for the player than its own, and the total by
    /// which they are better.
    fn compared_with(&self, position: &Position, player: Player, words: &[Number]) -> [Number; 3] {
        let words = self.in_full(words);
        let (bound, loaded, loads) = (words[0], words[1] as Set, &words[2..]);
        let (mut worse, mut better) = (0, 0);
        let mut compare = |(vertex, own): (usize, &Number)| {
            let gain = player.sign() * (position.load(vertex) - own);
            (worse, better) = (worse - gain.min(0), better + gain.max(0));
        };
        members(loaded).zip(loads).for_each(&mut compare);
        members(position.loaded() & !loaded).for_each(|vertex| compare((vertex, &0)));
        [bound, worse, better]
    }
}

#[derive(Debug, Default)]
pub(crate) struct Table {
    /// Each player's records for a set of edges. They are read from the end, where the last to be of use is put.
    lists: HashMap<Subgraph, [Vec<Record>; 2]>,
    words: Vec<Number>,
    /// How many records the lists have space for.
    capacity: usize,
    /// How many bytes it may grow to.
    pub room: usize,
}

impl Table {
    pub fn bytes(&self) -> usize {
        self.lists.allocation_size() + size_of::<Record>() * self.capacity + size_of::<Number>() * self.words.capacity()
    }

    /// The best bounds from the records whose sketches look promising.
    pub fn bounds(&self, position: &Position) -> LowerBounds {
        let mut bounds = LowerBounds::NONE;
        for (player, list) in Player::BOTH.into_iter().zip(self.lists.get(&position.subgraph).into_iter().flatten()) {
            let sketch = Sketch::of(position, player);
            for record in list.iter().rev() {
                if record.may_prove(sketch, eighths(bounds.low(player))) {
                    let [bound, worse, _] = record.compared_with(position, player, &self.words);
                    bounds.raise(player, bound - worse);
                }
            }
        }
        bounds
    }

    /// A bound that settles whether the value to `player` exceeds `target`, if a promising record gives one.
    pub fn deciding_bound(&mut self, position: &Position, player: Player, target: Number) -> Option<Number> {
        let lists = self.lists.get_mut(&position.subgraph)?;
        let mut reaching = |player: Player, wanted: Number| {
            let list = &mut lists[player as usize];
            let last = list.len().checked_sub(1)?;
            let (sketch, rough) = (Sketch::of(position, player), eighths(wanted));
            let mut likely = list.iter().enumerate().rev().filter(|(_, record)| record.may_prove(sketch, rough));
            let (index, bound) = likely.find_map(|(index, record)| {
                let [bound, worse, _] = record.compared_with(position, player, &self.words);
                (bound - worse >= wanted).then_some((index, bound - worse))
            })?;
            list.swap(index, last);
            Some(bound)
        };
        reaching(player, target + 1).or_else(|| Some(-reaching(player.opponent(), -target)?))
    }

    /// Records a lower bound for the player, in place of those that follow from it.
    pub fn add(&mut self, position: &Position, player: Player, bound: Number) {
        let (sketch, size, start) = (Sketch::of(position, player), position.size() as u8, self.words.len() as u32);
        let record = Record { sketch, eighths: eighths(bound), size, start };
        let list = &mut self.lists.entry(position.subgraph).or_default()[player as usize];
        list.retain(|old| {
            !record.may_prove(old.sketch, old.eighths) || {
                let [old_bound, _, better] = old.compared_with(position, player, &self.words);
                bound - better < old_bound
            }
        });
        self.capacity -= list.capacity();
        list.push(record);
        self.capacity += list.capacity();
        self.words.extend([bound, position.loaded() as Number]);
        self.words.extend(members(position.loaded()).map(|vertex| position.load(vertex)));
        while self.bytes() + self.next_growth() > self.room {
            self.forget_the_smaller_half();
        }
    }

    /// The bytes that one more record would add, by making a full store double.
    fn next_growth(&self) -> usize {
        let words_are_full = self.words.capacity() - self.words.len() < 2 + Set::BITS as usize;
        let lists_are_full = self.lists.len() == self.lists.capacity();
        usize::from(words_are_full) * size_of_val(&*self.words)
            + usize::from(lists_are_full) * self.lists.allocation_size()
    }

    /// Forgets every record of the median size or less. The larger positions are those that a paused search needs,
    /// to find its way back.
    #[cold]
    fn forget_the_smaller_half(&mut self) {
        let mut sizes = Vec::from_iter(self.lists.values().flatten().flatten().map(|record| record.size));
        let middle = sizes.len() / 2;
        let median = *sizes.select_nth_unstable(middle).1;
        let old_words = core::mem::take(&mut self.words);
        self.capacity = 0;
        for list in self.lists.values_mut().flatten() {
            list.retain(|record| record.size > median);
            list.shrink_to_fit();
            self.capacity += list.capacity();
            for record in list {
                let words = record.in_full(&old_words);
                record.start = self.words.len() as u32;
                self.words.extend(words);
            }
        }
        self.lists.retain(|_, lists| lists.iter().any(|list| !list.is_empty()));
        self.lists.shrink_to(2 * self.lists.len());
    }
}
