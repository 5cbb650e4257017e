//! Guesses the automaton of the lost positions from a table of them.
//!
//! Two runs of low digits are taken for one state if they agree on every continuation that the table holds for both
//! (Trakhtenbrot and Barzdin).

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use coppice_automata::Automaton;
use coppice_solver::Study;
use coppice_values::{Halt, HashMap};

/// A state that the table shows fewer continuing digits of is too doubtful to build on.
const FEWEST_DIGITS_AHEAD: usize = 2;
const MAX_STATES: usize = 3_000;

/// The lost positions that begin with some digits, each without them.
struct Continuations {
    words: Vec<u64>,
    /// The table holds every continuation that has this many digits or fewer.
    digits: usize,
}

/// Mixes the bits of a word, as the generator SplitMix does.
fn mixed(word: u64) -> u64 {
    let word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB)
}

impl Continuations {
    /// For each number of digits, a hash of the continuations that have no more.
    fn hashes(&self, width: usize) -> Vec<u64> {
        let mut hashes = vec![0u64; self.digits + 1];
        for &word in &self.words {
            let own = &mut hashes[((u64::BITS - word.leading_zeros()) as usize).div_ceil(width)];
            *own = own.wrapping_add(mixed(word));
        }
        for digits in 1..hashes.len() {
            hashes[digits] = hashes[digits].wrapping_add(hashes[digits - 1]);
        }
        hashes
    }

    /// Those that are left after each letter.
    fn by_letter(self, width: usize) -> impl Iterator<Item = Self> {
        let mut groups = vec![Vec::new(); 1 << width];
        for word in self.words {
            groups[word as usize % (1 << width)].push(word >> width);
        }
        groups.into_iter().map(move |words| Self { words, digits: self.digits - 1 })
    }
}

#[derive(Default)]
struct States {
    /// The first state that has each hash, for each number of digits.
    numbers: HashMap<(usize, u64), u32>,
    accepting: Vec<bool>,
    /// Those whose letters have not been followed yet, in order.
    open: VecDeque<Continuations>,
}

impl States {
    fn number_of(&mut self, continuations: Continuations, width: usize) -> u32 {
        let hashes = continuations.hashes(width);
        if let Some(&known) = self.numbers.get(&(continuations.digits, hashes[continuations.digits])) {
            return known;
        }
        let number = self.accepting.len() as u32;
        self.accepting.push(hashes[0] != 0);
        for key in hashes.into_iter().enumerate() {
            self.numbers.entry(key).or_insert(number);
        }
        self.open.push_back(continuations);
        number
    }
}

/// `losing` holds every lost position with counts of that many digits. It is `None` if they show no end to the states.
pub(crate) async fn automaton_from(
    losing: Vec<u64>,
    width: usize,
    digits: u32,
    study: &Study,
) -> Result<Option<Automaton>, Halt> {
    let mut states = States::default();
    states.number_of(Continuations { words: losing, digits: digits as usize }, width);
    let mut next = Vec::new();
    while let Some(continuations) = states.open.pop_front() {
        if continuations.digits <= FEWEST_DIGITS_AHEAD || states.accepting.len() > MAX_STATES {
            return Ok(None);
        }
        study.spend(1 + continuations.words.len() / 8).await?;
        next.push(Vec::from_iter(continuations.by_letter(width).map(|after| states.number_of(after, width))));
    }
    Automaton::from_table(width, &next, &states.accepting, study).await.map(Some)
}
