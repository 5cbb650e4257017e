//! The bounds proved for the components of one graph. Keys are stored in full, so a full table may forget a
//! component but never confuses two.

use crate::bit_graph::Subgraph;
use crate::number::{INFINITY, Number};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::Player;

/// The least that a component is worth to each player, Left first. One player's lower bound, negated, is the
/// other's upper bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LowerBounds(pub [Number; 2]);

impl LowerBounds {
    pub const UNKNOWN: Self = Self([-INFINITY; 2]);

    pub fn low(self, player: Player) -> Number {
        self.0[player as usize]
    }

    pub fn high(self, player: Player) -> Number {
        -self.low(player.opponent())
    }

    pub fn is_exact(self) -> bool {
        self.0[0] == -self.0[1]
    }

    pub fn raise(&mut self, player: Player, lower_bound: Number) {
        self.0[player as usize] = lower_bound.max(self.low(player));
    }

    pub fn and(self, other: Self) -> Self {
        Self([self.0[0].max(other.0[0]), self.0[1].max(other.0[1])])
    }

    /// The bound that settles whether the value to `player` exceeds `target`, if either bound does.
    pub fn deciding_bound(self, player: Player, target: Number) -> Option<Number> {
        let (low, high) = (self.low(player), self.high(player));
        if low > target { Some(low) } else { (high <= target).then_some(high) }
    }
}

/// Two entries in one cache line. The first keeps the larger component, which cost more to search, and the
/// second keeps the most recent.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bucket([(Subgraph, LowerBounds); 2]);

#[derive(Debug)]
pub(crate) struct Table {
    buckets: Vec<Bucket>,
    added: usize,
    /// How many bytes it may grow to.
    pub room: usize,
}

impl Table {
    /// A table starts small, so that a small search stays in the processor's cache.
    pub const GROWTH: usize = 4;

    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); 32], added: 0, room: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    pub fn get(&self, component: Subgraph) -> Option<LowerBounds> {
        self.buckets[self.index(component)].0.iter().find(|(key, _)| *key == component).map(|&(_, bounds)| bounds)
    }

    pub fn put(&mut self, component: Subgraph, bounds: LowerBounds) {
        let index = self.index(component);
        let places = &mut self.buckets[index].0;
        if let Some((_, known)) = places.iter_mut().find(|(key, _)| *key == component) {
            *known = known.and(bounds);
            return;
        }
        places[1] = (component, bounds);
        if component.size() >= places[0].0.size() {
            places.swap(0, 1);
        }
        self.added += 1;
        if self.added > self.buckets.len() && self.bytes() * Self::GROWTH <= self.room {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); self.buckets.len() * Self::GROWTH];
        self.added = 0;
        for (component, bounds) in core::mem::replace(&mut self.buckets, larger).into_iter().flat_map(|bucket| bucket.0)
        {
            if component.edges != 0 {
                self.put(component, bounds);
            }
        }
    }

    fn index(&self, component: Subgraph) -> usize {
        let hash = (component.edges ^ component.vertices.rotate_left(37)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash >> (64 - self.buckets.len().ilog2())) as usize
    }
}
