//! Sets of tuples of whole numbers, as finite automata (Büchi).
//!
//! Each number of a tuple has a *track*. An automaton reads one binary digit from every track at a time, the lowest
//! digits first, and those digits together are a *letter*. Numbers are in two's complement, so from some place on every
//! letter of a tuple is the same. Each cell of an automaton's table says whether the tuple is accepted if its letter is
//! the one that goes on for ever.
//!
//! Every operation runs in the slices of a [`Study`](coppice_solver::Study), and gives the smallest automaton for its set.
//!
//! ```
//! use coppice_automata::{Automaton, Linear};
//! use coppice_solver::Study;
//!
//! // The even numbers: those x for which some y has x − 2y = 0.
//! let study = Study::unlimited();
//! let [x, y] = [0, 1];
//! let difference = Linear::of(x).plus(-2, &Linear::of(y))?;
//! let doubles = study.finish(Automaton::zero(&difference, &study))?;
//! let even = study.finish(doubles.exists(y, &study))?;
//! assert_eq!([-4, 7, 10].map(|number| even.accepts(|_| number)), [true, false, true]);
//! # Ok::<(), coppice_values::Halt>(())
//! ```
#![no_std]

extern crate alloc;

mod atoms;
mod build;
mod least;
mod linear;
mod logic;

pub use linear::Linear;

use alloc::vec;
use alloc::vec::Vec;

pub type Track = u16;

/// One digit of each track, with that of the first track lowest.
pub type Letter = usize;

/// The next state, and whether the tuple is accepted if this letter repeats for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell(u32);

impl Cell {
    fn new(next: u32, accepts: bool) -> Self {
        Self(next << 1 | u32::from(accepts))
    }

    fn next(self) -> u32 {
        self.0 >> 1
    }

    fn accepts(self) -> bool {
        self.0 & 1 == 1
    }
}

/// It starts in state 0, and every state can be reached. A number whose track it lacks may have any value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton {
    /// In increasing order.
    tracks: Vec<Track>,
    /// A row for each state, with a cell for each letter.
    cells: Vec<Cell>,
}

impl Automaton {
    /// The set of all tuples, or of none.
    pub fn constant(accepts: bool) -> Self {
        Self { tracks: Vec::new(), cells: vec![Cell::new(0, accepts)] }
    }

    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    pub fn letters(&self) -> usize {
        1 << self.tracks.len()
    }

    pub fn states(&self) -> u32 {
        (self.cells.len() / self.letters()) as u32
    }

    fn row(&self, state: u32) -> &[Cell] {
        &self.cells[state as usize * self.letters()..][..self.letters()]
    }

    pub fn next(&self, state: u32, letter: Letter) -> u32 {
        self.row(state)[letter].next()
    }

    /// Whether a tuple with no negative number is accepted, if its digits end in this state.
    pub fn may_end_in(&self, state: u32) -> bool {
        self.row(state)[0].accepts()
    }

    /// The state from which nothing is accepted, if there is one.
    pub fn dead_state(&self) -> Option<u32> {
        (0..self.states()).find(|&state| self.row(state).iter().all(|&cell| cell == Cell::new(state, false)))
    }

    pub fn is_empty(&self) -> bool {
        !self.cells.iter().any(|cell| cell.accepts())
    }

    pub fn is_everything(&self) -> bool {
        self.cells.iter().all(|cell| cell.accepts())
    }

    /// Whether it holds the tuple that has these numbers on its tracks.
    pub fn accepts(&self, number_on: impl Fn(Track) -> i128) -> bool {
        let numbers = Vec::from_iter(self.tracks.iter().map(|&track| number_on(track)));
        let mut cell = Cell::new(0, false);
        for place in 0..i128::BITS {
            let letter = numbers.iter().rev().fold(0, |letter, number| letter << 1 | (number >> place & 1) as usize);
            cell = self.row(cell.next())[letter];
        }
        cell.accepts()
    }
}
