//! The Grundy values of an octal game, by the method of rare values (Berlekamp, Conway and Guy).
//!
//! A mask calls each heap's value common or rare, in such a way that two common parts never add up to a common value. So
//! once the splits with a rare part have been tried, a common value that is still missing is truly missing. The other
//! splits are needed only while the least missing value is rare. That is exact for any mask, and quick for a good one.

use crate::rulebook::variables_of;
use crate::{Rulebook, counts_of};
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Unsolved;
use coppice_values::Meter;

/// So many splits are tried between looks at the least missing value.
const BLOCK: usize = 64;
const MASKS: u32 = 1 << 10;

#[derive(Clone, Copy)]
struct Mask {
    bits: u32,
    /// If every split takes an amount of this parity, the heap's own parity may count too.
    taken: Option<usize>,
}

impl Mask {
    fn is_common(self, heap: usize, value: u32) -> bool {
        ((value & self.bits).count_ones() as usize + self.taken.map_or(0, |taken| heap + taken)) % 2 == 1
    }
}

pub struct OctalValues {
    rules: Arc<Rulebook>,
    /// What each statement that splits takes, and the least that it leaves in a part.
    splits: Vec<[usize; 2]>,
    values: Vec<u32>,
    mask: Mask,
    /// The heaps whose values are rare, in order.
    rare: Vec<usize>,
    /// Whether each value is that of an option. Its length is a power of two, above twice every value so far.
    seen: Vec<bool>,
}

impl OctalValues {
    /// `None` unless the rules are those of an octal game that splits.
    pub fn new(rules: Arc<Rulebook>) -> Option<Self> {
        let (splits, mask) = (rules.octal_splits()?, Mask { bits: 0, taken: None });
        Some(Self { rules, splits, values: Vec::new(), mask, rare: Vec::new(), seen: vec![false; 2] })
    }

    pub fn is_for(&self, rules: &Rulebook) -> bool {
        *self.rules == *rules
    }

    pub fn value(&mut self, heap: usize, meter: &mut Meter) -> Result<u32, Unsolved> {
        while self.values.len() <= heap {
            let next = self.values.len();
            if next.is_power_of_two() && next >= 256 {
                self.choose_mask();
            }
            let (value, steps) = self.next_value()?;
            self.values.push(value);
            self.rare.extend((!self.mask.is_common(next, value)).then_some(next));
            self.seen.resize(self.seen.len().max(2 * (value as usize + 1).next_power_of_two()), false);
            meter.progress(1 + steps / 64)?;
        }
        Ok(self.values[heap])
    }

    /// Takes the mask that leaves the fewest heaps rare.
    fn choose_mask(&mut self) {
        let mut tally = vec![[0usize; 2]; self.seen.len().min(MASKS as usize)];
        self.values.iter().enumerate().for_each(|(heap, &value)| tally[(value % MASKS) as usize][heap % 2] += 1);
        let parity =
            Some(self.splits[0][0] % 2).filter(|&parity| self.splits.iter().all(|[taken, _]| taken % 2 == parity));
        let masks = (0..tally.len() as u32).flat_map(|bits| [None, parity].map(|taken| Mask { bits, taken }));
        let rare_count = |mask: &Mask| {
            let of_value = |(counts, value): (&[usize; 2], u32)| {
                (0..2).filter(|&heap| !mask.is_common(heap, value)).map(|heap| counts[heap]).sum::<usize>()
            };
            tally.iter().zip(0..).map(of_value).sum::<usize>()
        };
        self.mask = masks.min_by_key(rare_count).unwrap_or(self.mask);
        self.rare = (0..self.values.len()).filter(|&heap| !self.mask.is_common(heap, self.values[heap])).collect();
    }

    /// The value of the next heap, and the number of splits that it took.
    fn next_value(&mut self) -> Result<(u32, usize), Unsolved> {
        let Self { rules, values, seen, .. } = self;
        let (heap, from) = (values.len(), counts_of(&[values.len() as u64]));
        seen.fill(false);
        for rule in rules.rules.iter().filter(|rule| rule.targets.len() == 1) {
            let mut variables = variables_of(&from);
            let amounts = rule
                .loops
                .first()
                .map(|_| rule.values(0, &variables))
                .transpose()
                .map_err(|mishap| rules.mishap(mishap, &from))?;
            for amount in amounts.into_iter().flatten().chain(rule.loops.is_empty().then_some(0)) {
                variables[1] = amount;
                if let Some(left) = rules.target(rule, &variables, &from)? {
                    seen[values[left.first()[0] as usize] as usize] = true;
                }
            }
        }

        let sums = || {
            self.splits
                .iter()
                .filter_map(|&[taken, least]| Some((heap.checked_sub(taken).filter(|&sum| sum >= 2 * least)?, least)))
        };
        let mut steps = 0;
        // Where most values are rare, the plain way is quicker.
        let is_sparse = 4 * self.rare.len() < heap;
        for (sum, least) in sums().filter(|_| is_sparse) {
            for &part in self.rare.iter().filter(|&part| (least..=sum - least).contains(part)) {
                seen[(values[part] ^ values[sum - part]) as usize] = true;
            }
            steps += self.rare.len();
        }
        let mut missing = 0;
        for start in (0..).step_by(BLOCK) {
            missing += seen[missing..].iter().position(|is_seen| !is_seen).unwrap_or(0);
            if start > heap / 2 || (is_sparse && self.mask.is_common(heap, missing as u32)) {
                break;
            }
            for (sum, least) in sums() {
                let parts = start.max(least)..(start + BLOCK).min(sum / 2 + 1);
                parts.for_each(|part| seen[(values[part] ^ values[sum - part]) as usize] = true);
                steps += BLOCK;
            }
        }
        Ok((missing as u32, steps))
    }
}
