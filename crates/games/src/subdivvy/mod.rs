//! SubDivvy: from n, subtract a divisor of n other than n. Whoever makes 1 wins.
//!
//! **The Grundy value of n is its number of factors 2.** Let n = 2^v·m with m odd. Subtracting 2^j
//! for j < v leaves exactly j factors. A divisor with all v factors leaves 2^v times a difference of
//! odd numbers, so more than v; one with fewer leaves fewer. So v is the least value missed.

mod lengths;

pub use lengths::{Lengths, MAX_EXACT, Table, ceil_log2};

use alloc::format;
use alloc::vec::Vec;
use coppice_rules::primes;
use coppice_solver::explain::by_best_move;
use coppice_solver::{Appraisal, Game, Step, Study};
use coppice_values::{Fault, Outcome, Player, Source, plain_word, read_whole};
use core::fmt;

/// A whole number from 1 up.
///
/// ```
/// use coppice_solver::Game;
/// use coppice_games::subdivvy::SubDivvy;
///
/// assert_eq!(SubDivvy::read("68")?.divisors(), [1, 2, 4, 17, 34]);
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubDivvy(u64);

impl SubDivvy {
    /// The game in the language of typed rules.
    pub const RULES: &str = "game SubDivvy\ncounts n\nrequire n >= 1\nmove to n - d for d in divisors(n)\nstart 36\n";

    pub fn read(text: &str) -> Result<Self, Fault> {
        let source = Source::new(text)?;
        let mut start = source.reader();
        start.skip_space();
        let number = if matches!(start.peek(), None | Some('-')) { 0 } else { read_whole(text)? };
        Self::new(number).ok_or_else(|| start.fault_here("the game starts from a whole number, 1 or more"))
    }

    pub fn new(n: u64) -> Option<Self> {
        (n > 0).then_some(Self(n))
    }

    pub fn number(self) -> u64 {
        self.0
    }

    /// The primes that divide the number, smallest first, with their powers.
    pub fn factors(self) -> Vec<(u64, u8)> {
        primes::prime_factors(self.0).chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u8)).collect()
    }

    /// The moves, smallest first.
    pub fn divisors(self) -> Vec<u64> {
        let mut divisors = primes::divisors(self.0);
        divisors.pop();
        divisors
    }

    /// Whether the player to move loses under misère play, which is so of 2 and of the odd numbers from 5 on.
    ///
    /// From 3 and from 4 a player can leave 2, and from a larger even number n a player can leave n − 1.
    /// A move from an odd number above 3 leaves an even number above 2.
    pub fn is_lost_in_misere(self) -> bool {
        self.0 == 2 || (self.0 >= 5 && !self.0.is_multiple_of(2))
    }

    /// The largest odd divisor that may be subtracted from an even number, which wins; else 1.
    pub fn advised(self) -> u64 {
        if self.0.is_multiple_of(2) { self.0 >> self.0.trailing_zeros() } else { 1 }
    }
}

impl fmt::Display for SubDivvy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Game for SubDivvy {
    type Move = u64;

    fn is_impartial(&self) -> bool {
        true
    }

    fn moves(&self, _: Player) -> impl Iterator<Item = u64> {
        self.divisors().into_iter()
    }

    /// The board shows each move with a minus sign, so one may be written.
    fn read_move(&self, word: &str, _: Option<Player>) -> Option<u64> {
        read_whole(plain_word(word).trim_start_matches('-')).ok()
    }

    fn allows(&self, _: Player, divisor: u64) -> bool {
        divisor < self.0 && self.0.is_multiple_of(divisor)
    }

    fn play(&self, divisor: u64) -> Self {
        Self(self.0.saturating_sub(divisor).max(1))
    }

    fn result(&self, mover: Player) -> Option<Outcome> {
        (self.0 == 1).then(|| Outcome::win_for(mover.opponent()))
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        study.nimber(Ok(self.0.trailing_zeros().into()))
    }

    async fn candidates(&self, _: Player, _: &Study) -> Vec<u64> {
        (self.0 > 1).then(|| self.advised()).into_iter().collect()
    }

    async fn explain(&self, _: [&str; 2], study: &Study) -> Result<Vec<Step<u64>>, Fault> {
        by_best_move(self, study, |value| {
            format!("The number is worth {value}, because its Grundy value is the number of times that 2 divides it. So whoever moves wins from an even number, and loses from an odd one.")
        })
        .await
    }
    /// The longest move to each Grundy value in reach.
    async fn candidates_in_sum(&self, _: Player, _: &[u64], _: &Study) -> Vec<u64> {
        let mut reached = [false; 64];
        let is_new =
            |divisor: &u64| !core::mem::replace(&mut reached[(self.0 - divisor).trailing_zeros() as usize], true);
        self.divisors().into_iter().rev().filter(is_new).collect()
    }

    fn hastening_move(&self) -> Option<u64> {
        self.divisors().pop()
    }
}
