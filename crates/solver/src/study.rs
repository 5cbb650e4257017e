//! Runs solvers in short slices of time, with shared tables and a time budget.
//!
//! A question is an `async` function. It only ever waits for the next slice, so no runtime is needed:
//! [`Study::work`] polls it once, and dropping it cancels it.

use crate::{Appraisal, Unsolved};
use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use coppice_values::{Arena, Fault, Halt, Meter, Outcome, Value};
use core::any::Any;
use core::cell::{Cell, RefCell, RefMut};
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

/// Everything learnt so far, kept between slices and between questions.
#[derive(Debug, Default)]
pub struct Knowledge {
    pub arena: Arena,
    /// At most one value of each type.
    tables: Vec<Box<dyn Any>>,
}

impl Knowledge {
    /// A solver's own tables, and the arena that their values live in. Each solver keeps its tables
    /// in a type of its own, which starts from its default.
    pub fn tables<T: Any + Default>(&mut self) -> (&mut T, &mut Arena) {
        if !self.tables.iter().any(|table| table.is::<T>()) {
            self.tables.push(Box::new(T::default()));
        }
        let table = self.tables.iter_mut().find_map(|table| table.downcast_mut());
        (table.expect("the table was added above"), &mut self.arena)
    }
}

/// What one question works with: the shared [`Knowledge`], and a [`Meter`] of its own.
#[derive(Debug)]
pub struct Study {
    knowledge: Rc<RefCell<Knowledge>>,
    meter: RefCell<Meter>,
    has_run_out: Cell<bool>,
    mistake: RefCell<Option<Fault>>,
}

impl Study {
    pub fn new(knowledge: Rc<RefCell<Knowledge>>, meter: Meter) -> Self {
        Self { knowledge, meter: RefCell::new(meter), has_run_out: Cell::new(false), mistake: RefCell::new(None) }
    }

    /// A study that starts from nothing and never runs out of time.
    pub fn unlimited() -> Self {
        Self::new(Rc::default(), Meter::unlimited())
    }

    /// A study by the same clock, with knowledge of its own and no budget. It is for work that outlasts a question.
    pub fn without_limit(&self) -> Self {
        Self::new(Rc::default(), Meter::new(self.meter.borrow().clock(), f64::INFINITY))
    }

    /// Works on a question for a slice of about `length` milliseconds.
    pub fn work<T>(&self, length: f64, question: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
        self.meter.borrow_mut().open(length);
        let progress = question.poll(&mut Context::from_waker(Waker::noop()));
        self.meter.borrow_mut().close();
        progress
    }

    /// Works on a question until it is answered.
    pub fn finish<T>(&self, question: impl Future<Output = T>) -> T {
        let mut question = pin!(question);
        loop {
            if let Poll::Ready(answer) = self.work(f64::INFINITY, question.as_mut()) {
                return answer;
            }
        }
    }

    /// The arena that this study's values live in. Do not hold it across an `await`.
    pub fn arena(&self) -> RefMut<'_, Arena> {
        RefMut::map(self.knowledge(), |knowledge| &mut knowledge.arena)
    }

    pub fn knowledge(&self) -> RefMut<'_, Knowledge> {
        self.knowledge.borrow_mut()
    }

    pub fn is_spent(&self) -> bool {
        self.meter.borrow().is_spent()
    }

    /// Yields to the caller of [`Study::work`] if the current slice is over.
    pub async fn breathe(&self) {
        let mut over = self.meter.borrow().slice_is_over();
        core::future::poll_fn(|_| if core::mem::take(&mut over) { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// Breathes, and says whether any budget is left. A loop over many questions must ask this, because
    /// [`Self::persist`] gives each of them a few thousand steps even when the budget is spent.
    pub async fn carry_on(&self) -> bool {
        if !self.has_run_out.get() {
            self.breathe().await;
            self.has_run_out.set(self.is_spent());
        }
        !self.has_run_out.get()
    }

    /// Counts work that an `async` loop has done, and halts if the budget is spent.
    pub async fn spend(&self, steps: usize) -> Result<(), Halt> {
        let progress = self.meter.borrow_mut().progress(steps);
        if progress.is_ok() || self.carry_on().await { Ok(()) } else { Err(Halt::Pause) }
    }

    /// Works on a question as though the budget ended after that many steps. One method can so be tried before another.
    pub async fn briefly<T>(&self, steps: u64, question: impl Future<Output = T>) -> T {
        let outer = self.meter.borrow_mut().allow(steps);
        self.meter.borrow_mut().allow(steps.min(outer));
        let answer = question.await;
        let used = steps.min(outer) - self.meter.borrow_mut().allow(outer);
        self.meter.borrow_mut().allow(outer - used);
        self.has_run_out.set(self.mistake.borrow().is_some());
        answer
    }

    /// Calls `step` again after each pause, until it finishes or the budget is spent.
    pub async fn persist<T>(
        &self,
        mut step: impl FnMut(&mut Knowledge, &mut Meter) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.meter.borrow_mut().begin_afresh();
        loop {
            self.breathe().await;
            let attempt = step(&mut self.knowledge.borrow_mut(), &mut self.meter.borrow_mut());
            if !matches!(attempt, Err(Halt::Pause)) || self.is_spent() {
                return attempt;
            }
        }
    }

    /// As [`Self::persist`], for a step that follows typed rules.
    pub async fn persist_with_rules<T>(
        &self,
        mut step: impl FnMut(&mut Knowledge, &mut Meter) -> Result<T, Unsolved>,
    ) -> Result<T, Unsolved> {
        let attempt = self.persist(|known, meter| match step(known, meter) {
            Err(Unsolved::Halted(halt)) => Err(halt),
            ending => Ok(ending),
        });
        attempt.await?
    }

    /// Turns the reason for having no answer into a halt. A mistake is kept for [`Self::check`], and nothing more is worth trying after it.
    pub fn halt(&self, reason: Unsolved) -> Halt {
        match reason {
            Unsolved::Halted(halt) => halt,
            Unsolved::Mistake(fault) => {
                self.mistake.borrow_mut().get_or_insert(fault);
                self.has_run_out.set(true);
                Halt::Full
            }
        }
    }

    /// Fails if typed rules have gone wrong in play, by a loop or a division by zero. The positions
    /// that led there were reported as unsolved, and this is the reason.
    pub fn check(&self) -> Result<(), Fault> {
        self.mistake.borrow().clone().map_or(Ok(()), Err)
    }

    /// Turns the result of a search for a Grundy value into an appraisal.
    pub fn nimber(&self, grundy: Result<u64, Halt>) -> Appraisal {
        let outcome = grundy.ok().map(|grundy| Outcome::impartial(grundy == 0));
        Appraisal {
            value: grundy.ok().map(|grundy| self.arena().nimber(grundy)),
            outcome,
            halted: grundy.err(),
            ..Appraisal::default()
        }
    }

    /// Turns the result of a search for a value into an appraisal, by working out who wins.
    pub async fn appraisal(&self, value: Result<Value, Halt>) -> Appraisal {
        let outcome = match value {
            Ok(value) => self.persist(|known, meter| known.arena.outcome(value, meter)).await,
            Err(halt) => Err(halt),
        };
        Appraisal {
            value: outcome.and(value).ok(),
            outcome: outcome.ok(),
            halted: outcome.err(),
            ..Appraisal::default()
        }
    }
}
