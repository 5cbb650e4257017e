//! What has been proved of the pieces of one atlas. Keys are stored whole, so a table that is full
//! forgets, but never mistakes one piece for another.

use crate::atlas::Part;
use crate::number::{BEYOND, Number};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::Player;

/// The least that a piece is worth to each player, Left first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Floors(pub [Number; 2]);

impl Floors {
    pub const UNKNOWN: Self = Self([-BEYOND; 2]);

    pub fn low(self, player: Player) -> Number {
        self.0[player as usize]
    }

    pub fn high(self, player: Player) -> Number {
        -self.low(player.opponent())
    }

    pub fn is_exact(self) -> bool {
        self.0[0] == -self.0[1]
    }

    pub fn raise(&mut self, player: Player, floor: Number) {
        self.0[player as usize] = floor.max(self.low(player));
    }

    pub fn and(self, other: Self) -> Self {
        Self([self.0[0].max(other.0[0]), self.0[1].max(other.0[1])])
    }

    /// A bound that says whether the value to `player` exceeds `target`, if there is one.
    pub fn verdict(self, player: Player, target: Number) -> Option<Number> {
        let (low, high) = (self.low(player), self.high(player));
        if low > target { Some(low) } else { (high <= target).then_some(high) }
    }
}

/// One cache line. The first place goes to the larger piece, which cost more; the second to the latest.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Bucket([(Part, Floors); 2]);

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

    pub fn get(&self, piece: Part) -> Option<Floors> {
        self.buckets[self.index(piece)].0.iter().find(|(key, _)| *key == piece).map(|&(_, floors)| floors)
    }

    pub fn put(&mut self, piece: Part, floors: Floors) {
        let index = self.index(piece);
        let places = &mut self.buckets[index].0;
        if let Some((_, known)) = places.iter_mut().find(|(key, _)| *key == piece) {
            *known = known.and(floors);
            return;
        }
        places[1] = (piece, floors);
        if piece.size() >= places[0].0.size() {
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
        for (piece, floors) in core::mem::replace(&mut self.buckets, larger).into_iter().flat_map(|bucket| bucket.0) {
            if piece.edges != 0 {
                self.put(piece, floors);
            }
        }
    }

    fn index(&self, piece: Part) -> usize {
        let hash = (piece.edges ^ piece.vertices.rotate_left(37)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash >> (64 - self.buckets.len().ilog2())) as usize
    }
}
