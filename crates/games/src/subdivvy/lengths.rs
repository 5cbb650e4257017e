//! How short a game can be.

use super::SubDivvy;
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Study;
use coppice_values::{Halt, Meter};

/// The largest number whose shortest game is found exactly.
pub const MAX_EXACT: u64 = 1_000_000;

/// No game is shorter than this, since a move at most halves the number.
pub fn ceil_log2(n: u64) -> u32 {
    u64::BITS - n.saturating_sub(1).leading_zeros()
}

/// The fewest turns needed from each number, filled in from 1 upward.
///
/// Divisors come from an incremental sieve. Each divisor is kept in a linked list at its next multiple, so when
/// a number is reached, its list holds exactly its moves.
#[derive(Debug, Default)]
pub struct Table {
    turns: Vec<u8>,
    greedy_turns: Vec<u8>,
    list_heads: Vec<u32>,
    next_in_list: Vec<u32>,
}

/// The lengths of two games from the same number.
pub struct Turns {
    pub shortest: u8,
    /// The game that always subtracts the largest divisor.
    pub greedy: u8,
}

impl Table {
    /// The game lengths from `n`, which must be at most [`MAX_EXACT`].
    pub fn turns_from(&mut self, n: u64, meter: &mut Meter) -> Result<Turns, Halt> {
        self.fill_to(n, meter)
            .map(|()| Turns { shortest: self.turns[n as usize], greedy: self.greedy_turns[n as usize] })
    }

    fn fill_to(&mut self, last: u64, meter: &mut Meter) -> Result<(), Halt> {
        const SIZE: usize = MAX_EXACT as usize + 1;
        if self.turns.is_empty() {
            *self =
                Self { turns: vec![0], greedy_turns: vec![0], list_heads: vec![0; SIZE], next_in_list: vec![0; SIZE] };
        }
        for n in self.turns.len()..=last as usize {
            self.next_in_list[n] = self.list_heads[n];
            let (mut divisor, mut fewest, mut largest) = (n, u8::MAX, 1);
            while divisor > 0 {
                if divisor < n {
                    fewest = fewest.min(self.turns[n - divisor] + 1);
                    largest = largest.max(divisor);
                }
                let following = self.next_in_list[divisor] as usize;
                if let Some(first) = self.list_heads.get_mut(n + divisor) {
                    self.next_in_list[divisor] = core::mem::replace(first, divisor as u32);
                }
                divisor = following;
            }
            self.turns.push(if n == 1 { 0 } else { fewest });
            self.greedy_turns.push(if n == 1 { 0 } else { self.greedy_turns[n - largest] + 1 });
            meter.progress(8)?;
        }
        Ok(())
    }
}

/// Short games from one number. Each lists the numbers met, from the start down to 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lengths {
    /// The game that always subtracts the largest divisor.
    pub greedy: Vec<u64>,
    /// The shortest game found.
    pub shortest: Vec<u64>,
    /// No game has fewer turns. If `shortest` has this many, it is exact.
    pub at_least: usize,
}

impl SubDivvy {
    fn minus_largest_divisor(self) -> u64 {
        self.factors().first().map_or(1, |&(least, _)| self.0 - self.0 / least)
    }

    pub async fn lengths(self, study: &Study) -> Result<Lengths, Halt> {
        let game = |step: &dyn Fn(u64) -> u64| {
            core::iter::successors(Some(self.0), |&n| (n > 1).then(|| step(n))).collect::<Vec<_>>()
        };
        let greedy = game(&|n| Self(n).minus_largest_divisor());
        let shortest = study.persist(|known, meter| {
            let (table, _) = known.tables::<Table>();
            table.fill_to(self.0.min(MAX_EXACT), meter)?;
            let turns = |n: &u64| table.turns[*n as usize];
            let best =
                |n| Self(n).divisors().into_iter().rev().map(|divisor| n - divisor).min_by_key(turns).unwrap_or(1);
            // Above the table, two simple plans are tried: the largest divisor, and halving.
            let plans: [&dyn Fn(u64) -> u64; 2] =
                [&|n| Self(n).minus_largest_divisor(), &|n| if n % 2 == 0 { n / 2 } else { n - 1 }];
            let games = plans.map(|plan| game(&|n| if n <= MAX_EXACT { best(n) } else { plan(n) }));
            Ok(games.into_iter().min_by_key(Vec::len).unwrap_or_default())
        });
        let shortest = shortest.await?;
        let at_least = if self.0 <= MAX_EXACT { shortest.len() - 1 } else { ceil_log2(self.0) as usize };
        Ok(Lengths { greedy, shortest, at_least })
    }
}
