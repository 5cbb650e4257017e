//! Makes the sum that shows a number to be a member short: `9 + 12`, and not `7 × 12 − 7 × 9`.

use super::{Integer, Operation, Set};
use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec;
use alloc::vec::Vec;
use dashu_int::ops::{Abs, Gcd, RemEuclid, UnsignedAbs};

/// The most sums that the search for the shortest one tries. It takes a few milliseconds.
const MAX_TRIES: usize = 100_000;

impl Set {
    /// Given how many of each generator make n, gives counts that make it with few terms.
    pub(super) fn shortened(&self, n: &Integer, counts: Vec<Integer>) -> Vec<Integer> {
        self.fewest_terms(n).unwrap_or_else(|| self.traded_for_larger(n, counts))
    }

    /// A breadth-first search, which gives up on large numbers.
    fn fewest_terms(&self, n: &Integer) -> Option<Vec<Integer>> {
        let small = |number: &Integer| i32::try_from(number).ok().map(i64::from);
        let (target, generators) = (small(n)?, self.generators.iter().map(small).collect::<Option<Vec<_>>>()?);
        let signs: &[i64] = if self.operation == Operation::Subtract { &[1, -1] } else { &[1] };
        // The terms of any sum can be put in an order that never strays further than this from 0 to n.
        let margin = generators.iter().map(|generator| generator.abs()).max()?;
        let range = target.min(0) - margin..=target.max(0) + margin;
        // Each sum that has been reached, with the index and the sign of its last term.
        let mut last_terms = BTreeMap::new();
        let (mut queue, mut tries) = (VecDeque::from([0]), 0);
        while !last_terms.contains_key(&target) {
            tries += generators.len() * signs.len();
            let sum = queue.pop_front().filter(|_| tries <= MAX_TRIES)?;
            for &sign in signs {
                for (index, generator) in generators.iter().enumerate() {
                    let next = sum + sign * generator;
                    if range.contains(&next) && !last_terms.contains_key(&next) {
                        last_terms.insert(next, (index, sign));
                        queue.push_back(next);
                    }
                }
            }
        }
        let (mut counts, mut rest) = (vec![Integer::ZERO; generators.len()], target);
        loop {
            let &(index, sign) = last_terms.get(&rest)?;
            counts[index] += sign;
            rest -= sign * generators[index];
            if rest == 0 {
                return Some(counts);
            }
        }
    }

    /// Trades copies of each generator for copies of one that is farther from zero, which never adds terms.
    fn traded_for_larger(&self, n: &Integer, mut counts: Vec<Integer>) -> Vec<Integer> {
        let (lowest, highest) = (0, self.generators.len() - 1);
        let size = |index: usize| (&self.generators[index]).unsigned_abs();
        let farthest = if size(lowest) > size(highest) { lowest } else { highest };
        for (index, generator) in self.generators.iter().enumerate().filter(|(_, generator)| !generator.is_zero()) {
            let larger = match self.operation {
                Operation::Subtract => farthest,
                Operation::Add if *generator < Integer::ZERO => lowest,
                Operation::Add => highest,
            };
            if index != larger {
                self.trade(&mut counts, index, larger);
            }
        }
        if self.operation == Operation::Add && self.is_two_sided() {
            // What is left may hold copies of the two ends that add up to nothing. A sum for 0 needs one such group.
            let [low_copies, high_copies] = [self.period(lowest, highest), self.period(highest, lowest)];
            let groups = (&counts[lowest] / &low_copies).min(&counts[highest] / &high_copies);
            let groups = (groups - u8::from(n.is_zero())).max(Integer::ZERO);
            counts[lowest] -= &groups * low_copies;
            counts[highest] -= groups * high_copies;
        }
        counts
    }

    /// The fewest copies of one generator that add up to a multiple of another. Neither may be zero.
    fn period(&self, own: usize, other: usize) -> Integer {
        let [own, other] = [own, other].map(|index| (&self.generators[index]).unsigned_abs());
        let gcd = (&own).gcd(&other);
        (other / gcd).into()
    }

    fn trade(&self, counts: &mut [Integer], own: usize, larger: usize) {
        let period = self.period(own, larger);
        let keeping = |kept: Integer| {
            let gained = (&counts[own] - &kept) * &self.generators[own] / &self.generators[larger];
            [kept, &counts[larger] + gained]
        };
        let terms = |[kept, others]: &[Integer; 2]| kept.abs() + others.abs();
        let remainder = Integer::from((&counts[own]).rem_euclid(&period));
        let (above, below) = (keeping(remainder.clone()), keeping(remainder - period));
        let goes_below = self.operation == Operation::Subtract && terms(&below) < terms(&above);
        [counts[own], counts[larger]] = if goes_below { below } else { above };
    }
}
