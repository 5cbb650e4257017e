//! The bounds proved for the positions in one graph. Keys are stored in full, so a full table may forget a
//! position but never confuses two.

use crate::cycles::number::{Number, ONE};
use crate::cycles::position::{Key, Position};
use crate::cycles::similar::Similar;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::Player;

/// The least that a component is worth to each player, Left first. One player's lower bound, negated, is the
/// other's upper bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LowerBounds(pub [Number; 2]);

impl LowerBounds {
    /// Neither player can be more moves ahead than there are edges.
    pub fn of_size(edges: u32) -> Self {
        Self([-Number::from(edges) * ONE; 2])
    }

    /// The bounds of which either one would settle whether the value to `player` exceeds `target`.
    pub fn deciding(player: Player, target: Number) -> Self {
        Self(player.of([[target + 1, -target], [-target, target + 1]]))
    }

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

/// The first entry keeps the larger position, which cost more to search, and the second keeps the most recent.
#[derive(Clone, Copy, Debug, Default)]
struct Bucket([(Key, LowerBounds); 2]);

#[derive(Debug)]
pub(crate) struct Table {
    buckets: Vec<Bucket>,
    added: usize,
    pub similar: Similar,
    /// How many bytes it may grow to. The buckets and `similar` may each take half.
    pub room: usize,
}

impl Table {
    /// A table starts small, so that a small search stays in the processor's cache.
    const GROWTH: usize = 4;

    pub fn new() -> Self {
        Self { buckets: vec![Bucket::default(); 16], added: 0, similar: Similar::default(), room: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets) + self.similar.bytes()
    }

    pub fn get(&self, key: &Key) -> Option<LowerBounds> {
        self.buckets[self.index(key)].0.iter().find(|(own, _)| own == key).map(|&(_, bounds)| bounds)
    }

    pub fn put(&mut self, position: &Position, key: Key, bounds: LowerBounds) {
        self.similar.add(position, bounds);
        if self.similar.bytes() > self.room / 2 {
            self.similar = Similar::default();
        }
        self.place(key, bounds);
        if self.added > self.buckets.len() && size_of_val(&*self.buckets) * Self::GROWTH <= self.room / 2 {
            self.grow();
        }
    }

    fn place(&mut self, key: Key, bounds: LowerBounds) {
        let index = self.index(&key);
        let places = &mut self.buckets[index].0;
        if let Some((_, known)) = places.iter_mut().find(|(own, _)| *own == key) {
            *known = known.and(bounds);
            return;
        }
        places[1] = (key, bounds);
        if key.size() >= places[0].0.size() {
            places.swap(0, 1);
        }
        self.added += 1;
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); self.buckets.len() * Self::GROWTH];
        self.added = 0;
        let entries = core::mem::replace(&mut self.buckets, larger).into_iter().flat_map(|bucket| bucket.0);
        for (key, bounds) in entries.filter(|(key, _)| key.subgraph.edges != 0) {
            self.place(key, bounds);
        }
    }

    fn index(&self, &Key { subgraph, lengths, codes }: &Key) -> usize {
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = [subgraph.vertices, codes, lengths, subgraph.edges].into_iter().fold(0, mix);
        (hash >> (64 - self.buckets.len().ilog2())) as usize
    }
}
