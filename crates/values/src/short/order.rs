//! The comparisons that have been worked out, which are most of what an arena remembers and looks up.

use super::Value;
use hashbrown::HashTable;

/// One word for each pair of values. It packs the two values and, for each of `a ≤ b` and `b ≤ a`, a flag that
/// says the comparison is known and a flag that says it holds.
#[derive(Debug, Default)]
pub(super) struct Order(HashTable<u64>);

const KNOWN: u64 = 1;
const HOLDS: u64 = 2;

/// The key of the pair, and the bit offset of the two flags for `a ≤ b`. A value fits in 30 bits.
fn locate(a: Value, b: Value) -> (u64, u32) {
    (u64::from(a.0.min(b.0)) << 34 | u64::from(a.0.max(b.0)) << 4, if a < b { 0 } else { 2 })
}

fn hash(word: &u64) -> u64 {
    (word >> 4).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
}

impl Order {
    pub fn at_most(&self, a: Value, b: Value) -> Option<bool> {
        let (pair, shift) = locate(a, b);
        let flags = self.0.find(hash(&pair), |word| word & !15 == pair)? >> shift;
        (flags & KNOWN != 0).then_some(flags & HOLDS != 0)
    }

    pub fn note(&mut self, a: Value, b: Value, holds: bool) {
        let (pair, shift) = locate(a, b);
        let entry = self.0.entry(hash(&pair), |word| word & !15 == pair, hash);
        *entry.or_insert(pair).get_mut() |= (KNOWN | if holds { HOLDS } else { 0 }) << shift;
    }

    pub fn bytes(&self) -> usize {
        self.0.allocation_size()
    }
}
