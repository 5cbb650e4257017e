//! Order, sum, negative and ordinal sum, by their recursive definitions.
//!
//! Every result is memoised, so a paused operation resumes simply by being called again. The memo also limits
//! recursion. A task that lies too deep is deferred: it is pushed on a list in the meter and run from the top of
//! the call stack. The operation that needed it is then retried, and finds the result in the memo.

use super::{Arena, Options, Plain, Value};
use crate::{Halt, Meter, Outcome, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Task {
    /// Answered by [`YES`] or [`NO`].
    AtMost(Value, Value),
    Sum(Value, Value),
    Negative(Value),
    /// The first is a form, which need not be canonical.
    OrdinalSum(Value, Value),
    Simplify(Value),
}

const YES: Value = Value::STAR;
const NO: Value = Value::ZERO;
const MAX_DEPTH: u32 = 64;

fn answer(holds: bool) -> Value {
    if holds { YES } else { NO }
}

/// Why an evaluation returned to the top of the call stack without an answer.
pub(super) enum Interruption {
    Halt(Halt),
    TooDeep(Task),
}

impl From<Halt> for Interruption {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// Evaluates tasks recursively, to a depth of at most [`MAX_DEPTH`].
pub(super) struct Evaluator<'a> {
    pub arena: &'a mut Arena,
    pub meter: &'a mut Meter,
    depth: u32,
}

impl Arena {
    /// Whether `a ≤ b`: Left wins `b − a` when Right starts.
    pub fn at_most(&mut self, a: Value, b: Value, meter: &mut Meter) -> Result<bool, Halt> {
        self.run_evaluator(meter, &|evaluator| evaluator.at_most(a, b).map(answer)).map(|answer| answer == YES)
    }

    /// Whether `player` likes `a` at least as much as `b`.
    pub fn prefers(&mut self, player: Player, a: Value, b: Value, meter: &mut Meter) -> Result<bool, Halt> {
        let [lower, higher] = player.of([[b, a], [a, b]]);
        self.at_most(lower, higher, meter)
    }

    pub fn outcome(&mut self, value: Value, meter: &mut Meter) -> Result<Outcome, Halt> {
        let at_least_zero = self.at_most(Value::ZERO, value, meter)?;
        Ok(Outcome::from_order(at_least_zero, self.at_most(value, Value::ZERO, meter)?))
    }

    pub fn sum(&mut self, a: Value, b: Value, meter: &mut Meter) -> Result<Value, Halt> {
        self.run_evaluator(meter, &|evaluator| evaluator.sum(a, b))
    }

    pub fn negative(&mut self, value: Value, meter: &mut Meter) -> Result<Value, Halt> {
        self.run_evaluator(meter, &|evaluator| evaluator.negative(value))
    }

    /// The value of the form `{left | right}`.
    pub fn game(&mut self, options: &Options, meter: &mut Meter) -> Result<Value, Halt> {
        self.run_evaluator(meter, &|evaluator| evaluator.game(options.clone()))
    }

    /// `base : top`, where a move in `base` wipes out `top`. It depends on the form of `base`, not
    /// only on its value: `{-1|1}:1` is 1/2, but `{|}:1` is 1.
    pub fn ordinal_sum(&mut self, base: &Options, top: Value, meter: &mut Meter) -> Result<Value, Halt> {
        let base = self.store_form(base.clone());
        self.ordinal_sum_of_values(base, top, meter)
    }

    /// `base : top`, with `base` in its canonical form.
    pub fn ordinal_sum_of_values(&mut self, base: Value, top: Value, meter: &mut Meter) -> Result<Value, Halt> {
        self.run_evaluator(meter, &|evaluator| evaluator.memoised(Task::OrdinalSum(base, top)))
    }

    /// Evaluates `goal`, first running any tasks that it has to defer.
    fn run_evaluator(
        &mut self,
        meter: &mut Meter,
        goal: &dyn Fn(&mut Evaluator) -> Result<Value, Interruption>,
    ) -> Result<Value, Halt> {
        loop {
            let next_task = meter.deferred.last().copied();
            let mut evaluator = Evaluator { arena: self, meter, depth: 0 };
            let attempt = match next_task {
                Some(task) => evaluator.memoised(task),
                None => goal(&mut evaluator),
            };
            match attempt {
                Ok(value) if next_task.is_none() => return Ok(value),
                Ok(_) => drop(meter.deferred.pop()),
                Err(Interruption::TooDeep(task)) => {
                    meter.deferred.push(task);
                    self.make_room(0)?;
                    meter.progress(1)?;
                }
                Err(Interruption::Halt(halt)) => return Err(halt),
            }
        }
    }
}

impl Evaluator<'_> {
    pub fn memoised(&mut self, task: Task) -> Result<Value, Interruption> {
        self.meter.count(1);
        let known = match task {
            Task::AtMost(a, b) => self.arena.order.at_most(a, b).map(answer),
            _ => self.arena.memo.get(&task).copied(),
        };
        known.map_or_else(|| self.compute(task), Ok)
    }

    fn compute(&mut self, task: Task) -> Result<Value, Interruption> {
        if self.depth == MAX_DEPTH {
            return Err(Interruption::TooDeep(task));
        }
        self.depth += 1;
        let value = match task {
            Task::AtMost(a, b) => answer(self.at_most_by_options(a, b)?),
            Task::Sum(a, b) => self.sum_by_options(a, b)?,
            Task::Negative(value) => self.negative_by_options(value)?,
            Task::OrdinalSum(base, top) => self.ordinal_sum(base, top)?,
            Task::Simplify(form) => self.simplify(form)?,
        };
        self.depth -= 1;
        self.arena.make_room(0)?;
        match task {
            Task::AtMost(a, b) => self.arena.order.note(a, b, value == YES),
            _ => drop(self.arena.memo.insert(task, value)),
        }
        self.meter.progress(1)?;
        Ok(value)
    }

    pub fn at_most(&mut self, a: Value, b: Value) -> Result<bool, Interruption> {
        let arena = &*self.arena;
        if a == b {
            return Ok(true);
        }
        if let Some(holds) =
            arena.order_by_stops(a, b).or_else(|| arena.entry(a).measure.at_most(arena.entry(b).measure))
        {
            self.meter.count(1);
            return Ok(holds);
        }
        if let (Some(a), Some(b)) = (arena.as_plain(a), arena.as_plain(b)) {
            self.meter.count(1 + (a.number.bits() + b.number.bits()) / 512);
            return Ok(a.at_most(b));
        }
        Ok(self.memoised(Task::AtMost(a, b))? == YES)
    }

    /// Whether `player` likes `a` at least as much as `b`.
    pub fn prefers(&mut self, player: Player, a: Value, b: Value) -> Result<bool, Interruption> {
        match player {
            Player::Left => self.at_most(b, a),
            Player::Right => self.at_most(a, b),
        }
    }

    fn at_most_by_options(&mut self, a: Value, b: Value) -> Result<bool, Interruption> {
        let arena = &*self.arena;
        let canonical = arena.is_canonical(a) && arena.is_canonical(b);
        for (player, game, other) in [(Player::Left, a, b), (Player::Right, b, a)] {
            // Number avoidance: beside a game that is no number, a move in a number is never needed.
            if canonical && self.arena.as_number(game).is_some() {
                continue;
            }
            for &option in self.arena.options(game)?.of(player) {
                if self.prefers(player, option, other)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn sum(&mut self, a: Value, b: Value) -> Result<Value, Interruption> {
        let (a, b) = (a.min(b), a.max(b));
        if a == Value::ZERO {
            return Ok(b);
        }
        match (self.arena.as_plain(a), self.arena.as_plain(b)) {
            (Some(a), Some(b)) => {
                let sum = a.sum(b).ok_or(Halt::Full)?;
                self.meter.count(1 + sum.number.bits() / 512);
                Ok(self.arena.plain(sum))
            }
            _ => self.memoised(Task::Sum(a, b)),
        }
    }

    fn sum_by_options(&mut self, a: Value, b: Value) -> Result<Value, Interruption> {
        let mut options = Options::default();
        let mut translated = false;
        for (moved, other) in [(a, b), (b, a)] {
            if self.arena.as_number(moved).is_some() {
                translated = true;
            } else {
                if self.arena.as_number(other).is_none() {
                    self.check_width(moved)?;
                }
                self.map_options(moved, &mut options, &|evaluator, option| evaluator.sum(option, other))?;
            }
        }
        // Adding a number to each option of a canonical form leaves it canonical.
        if translated { Ok(self.arena.store_canonical(options)) } else { self.game(options) }
    }

    fn negative(&mut self, value: Value) -> Result<Value, Interruption> {
        match self.arena.as_plain(value).map(Plain::negative) {
            Some(negative) => Ok(self.arena.plain(negative)),
            None => self.memoised(Task::Negative(value)),
        }
    }

    fn negative_by_options(&mut self, value: Value) -> Result<Value, Interruption> {
        let mut options = Options::default();
        self.map_options(value, &mut options, &|evaluator, option| evaluator.negative(option))?;
        Ok(self.arena.store_canonical(Options { left: options.right, right: options.left }))
    }

    fn ordinal_sum(&mut self, base: Value, top: Value) -> Result<Value, Interruption> {
        let mut options = Options::clone(&*self.arena.options(base)?);
        // Standing on a base keeps order both ways, so the options from a canonical top stay undominated and
        // irreversible. If the base gives both players the same options, each is confused with all of those. By
        // Norton's lemma the top does not change how it compares with any simpler game, so none of them reverses.
        let is_symmetric = self.arena.is_canonical(base) && options.left == options.right;
        if !is_symmetric {
            self.check_width(top)?;
        }
        self.map_options(top, &mut options, &|evaluator, option| evaluator.memoised(Task::OrdinalSum(base, option)))?;
        self.meter.count(options.count());
        let is_canonical = is_symmetric && options.count() <= 2 * Arena::MAX_STACKED_OPTIONS;
        if is_canonical { Ok(self.arena.store_canonical(options)) } else { self.game(options) }
    }

    /// Gives up at once on a value whose options have too many images to simplify.
    fn check_width(&mut self, value: Value) -> Result<(), Halt> {
        if self.arena.options(value)?.widest() > Arena::MAX_OPTIONS { Err(Halt::Full) } else { Ok(()) }
    }

    /// Adds the image of each option of `value` to the same side of `options`.
    fn map_options(
        &mut self,
        value: Value,
        options: &mut Options,
        image: &dyn Fn(&mut Self, Value) -> Result<Value, Interruption>,
    ) -> Result<(), Interruption> {
        let own = self.arena.options(value)?;
        for player in Player::BOTH {
            for &option in own.of(player) {
                options.of_mut(player).push(image(self, option)?);
            }
        }
        Ok(())
    }
}
