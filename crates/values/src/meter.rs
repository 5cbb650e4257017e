//! Time, handed out in slices.
//!
//! A long computation returns [`Halt::Pause`] when its slice is over. It keeps what it learnt, so
//! calling it again carries on. It pauses only just after making progress, so it always ends.

use crate::short::Task;
use alloc::vec::Vec;

/// Why a computation stopped short of its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("the slice of time is over")]
    Pause,
    #[error("the answer needs more memory than is allowed")]
    Full,
}

/// The clock and the budget of one computation.
#[derive(Debug)]
pub struct Meter {
    clock: fn() -> f64,
    /// Milliseconds left when the current slice opened.
    budget: f64,
    opened: f64,
    closes: f64,
    steps: usize,
    /// The steps that are left, in a computation that is given only so many.
    allowance: u64,
    /// Tasks that were too deep for the call stack. The last entry is done first.
    pub(crate) deferred: Vec<Task>,
}

impl Meter {
    /// Reading the clock costs about as much as a step, so it is read only once in this many steps.
    const STEPS_BETWEEN_READINGS: usize = 2000;

    /// A meter with `budget` milliseconds to spend, by a `clock` that counts milliseconds.
    pub fn new(clock: fn() -> f64, budget: f64) -> Self {
        let opened = clock();
        Self { clock, budget, opened, closes: opened + budget, steps: 0, allowance: u64::MAX, deferred: Vec::new() }
    }

    /// A meter that never pauses.
    pub fn unlimited() -> Self {
        Self::new(|| 0.0, f64::INFINITY)
    }

    pub fn clock(&self) -> fn() -> f64 {
        self.clock
    }

    /// Starts a slice of `length` milliseconds. Time between slices is not charged.
    pub fn open(&mut self, length: f64) {
        self.opened = (self.clock)();
        self.closes = self.opened + length;
    }

    /// Ends the slice, and charges it to the budget.
    pub fn close(&mut self) {
        self.budget -= (self.clock)() - self.opened;
    }

    /// Drops the deferred tasks of an abandoned computation. The next one gets a few thousand steps
    /// even if the budget is spent, which is enough for anything trivial.
    pub fn begin_afresh(&mut self) {
        self.deferred.clear();
        self.steps = 0;
    }

    pub fn is_spent(&self) -> bool {
        self.allowance == 0 || (self.clock)() - self.opened >= self.budget
    }

    /// Sets the steps that are left, and gives the number that were.
    pub fn allow(&mut self, steps: u64) -> u64 {
        core::mem::replace(&mut self.allowance, steps)
    }

    pub fn slice_is_over(&self) -> bool {
        (self.clock)() >= self.closes
    }

    /// Counts work at a point where pausing would lose it.
    pub fn count(&mut self, steps: usize) {
        self.steps += steps;
        self.allowance = self.allowance.saturating_sub(steps as u64);
    }

    /// Counts work that has been stored, and pauses if the slice or the budget is over.
    pub fn progress(&mut self, steps: usize) -> Result<(), Halt> {
        self.count(steps);
        if self.steps >= Self::STEPS_BETWEEN_READINGS {
            self.steps = 0;
            if self.allowance == 0 || (self.clock)() >= self.closes.min(self.opened + self.budget) {
                return Err(Halt::Pause);
            }
        }
        Ok(())
    }
}
