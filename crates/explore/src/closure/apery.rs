//! The Apéry set: for each remainder on division by the least generator, the least sum that has it.
//!
//! Generators are taken in one at a time, each going twice round its cycles of remainders (Böcker
//! and Lipták). Nothing is sieved, so the other generators may be of any size.

use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::{Fault, HashSet};
use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

const MAX_MODULUS: usize = 4_000_000;
const MAX_TABLE_BITS: u64 = 1_000_000_000;
const MAX_STEPS: u64 = 200_000_000;
const STEPS_BETWEEN_READINGS: usize = 4096;

/// Refuses a table that takes in `count` generators, of which this is the longest.
fn check_size(count: usize, longest: &UBig, modulus: usize) -> Result<(), Fault> {
    let steps = 2 * count as u64 * modulus as u64;
    if steps > MAX_STEPS || longest.bit_len() as u64 * modulus as u64 > MAX_TABLE_BITS {
        return Err(Fault::limit("these generators are too many, or too long, for so large a least one"));
    }
    Ok(())
}

/// Refuses at once what is sure to be refused later. Below twice the first generator that the modulus does not
/// divide, a sum holds at most one such generator. So each new remainder there has to be taken in.
fn check_size_early<'a>(ascending: impl Iterator<Item = &'a UBig>, modulus: usize) -> Result<(), Fault> {
    let mut others = ascending.filter(|&generator| generator % modulus != 0).peekable();
    let Some(bound) = others.peek().map(|&first| first * 2u8) else { return Ok(()) };
    let mut remainders = HashSet::default();
    for generator in others.take_while(|&generator| *generator < bound) {
        if remainders.insert(generator % modulus) {
            check_size(remainders.len(), generator, modulus)?;
        }
    }
    Ok(())
}

pub(super) struct Apery {
    generators: Vec<UBig>,
    minimal: Vec<bool>,
    least: usize,
    /// For each remainder, the least sum and the last generator added to reach it.
    sums: Vec<Option<(UBig, u16)>>,
}

impl Apery {
    /// The generators must have gcd 1. Zeros are ignored.
    pub async fn of(generators: Vec<UBig>, study: &Study) -> Result<Self, Fault> {
        let mut order: Vec<_> = (0..generators.len()).filter(|&i| !generators[i].is_zero()).collect();
        order.sort_unstable_by_key(|&i| &generators[i]);
        let modulus = usize::try_from(&generators[order[0]]).ok().filter(|&modulus| modulus <= MAX_MODULUS);
        let modulus = modulus
            .ok_or_else(|| Fault::limit("the least generator, divided by the gcd, is above the limit of 4,000,000"))?;
        check_size_early(order.iter().map(|&i| &generators[i]), modulus)?;
        let (mut sums, mut minimal) = (vec![None::<(UBig, u16)>; modulus], vec![false; generators.len()]);
        let (mut taken_in, mut steps) = (0, 0usize);
        (sums[0], minimal[order[0]]) = (Some((UBig::ZERO, 0)), true);
        for &i in &order[1..] {
            let (generator, stride) = (&generators[i], &generators[i] % modulus);
            if sums[stride].as_ref().is_some_and(|(sum, _)| sum <= generator) {
                continue;
            }
            minimal[i] = true;
            taken_in += 1;
            check_size(taken_in, generator, modulus)?;
            let cycles = stride.gcd(modulus);
            for mut here in 0..cycles {
                for _ in 0..2 * modulus / cycles {
                    let next = (here + stride) % modulus;
                    let longer = sums[here].as_ref().map(|(sum, _)| sum + generator);
                    if let Some(longer) =
                        longer.filter(|longer| sums[next].as_ref().is_none_or(|(known, _)| longer < known))
                    {
                        sums[next] = Some((longer, i as u16));
                    }
                    (here, steps) = (next, steps + 1);
                    if steps.is_multiple_of(STEPS_BETWEEN_READINGS) && !study.carry_on().await {
                        return Err(super::out_of_time());
                    }
                }
            }
        }
        Ok(Self { generators, minimal, least: order[0], sums })
    }

    pub fn modulus(&self) -> usize {
        self.sums.len()
    }

    pub fn is_minimal(&self, generator: usize) -> bool {
        self.minimal[generator]
    }

    /// Below each least sum, every number with its remainder is a gap.
    pub fn gap_count(&self) -> UBig {
        self.sums.iter().flatten().fold(UBig::ZERO, |count, (sum, _)| count + sum / self.modulus())
    }

    pub fn largest_gap(&self) -> Option<UBig> {
        self.sums
            .iter()
            .flatten()
            .map(|(sum, _)| sum)
            .max()
            .filter(|sum| !sum.is_zero())
            .map(|sum| sum - self.modulus())
    }

    /// How many of each generator add up to n. If n is a gap, the error is the least sum with the same remainder.
    pub fn witness(&self, n: &UBig) -> Result<Vec<UBig>, UBig> {
        let mut remainder = n % self.modulus();
        let (first, _) = self.sums[remainder].clone().unwrap_or_default();
        if first > *n {
            return Err(first);
        }
        let strides: Vec<usize> = self.generators.iter().map(|generator| generator % self.modulus()).collect();
        let mut counts = vec![UBig::ZERO; strides.len()];
        while let Some((_, last)) = self.sums[remainder].as_ref().filter(|_| remainder > 0) {
            counts[usize::from(*last)] += 1u8;
            remainder = (remainder + self.modulus() - strides[usize::from(*last)]) % self.modulus();
        }
        counts[self.least] = (n - first) / self.modulus();
        Ok(counts)
    }
}
