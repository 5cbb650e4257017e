//! Gathers the values of one position's options.

use super::amounts::Amounts;
use super::batch::{LANES, Program};
use super::store::Store;
use super::straight::{self, Stretch};
use crate::expression::Span;
use crate::rulebook::{Rule, Values, Variables, variables_of};
use crate::{Counts, Rulebook, counts_of};
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_values::Fault;
use core::ops::RangeInclusive;

/// At most this many options without a value are reported at a time. The rest are met when the position is tried again.
const MAX_MISSING: usize = 1 << 16;
/// Added to an index for each count that lies outside the array. Six of them do not overflow.
const OUTSIDE: u32 = 1 << 28;

/// What is known of a position's options.
#[derive(Default)]
pub(super) struct Gathered {
    /// Whether some option has each value. Bits would be slower, since each write would wait for the one before.
    seen: Vec<bool>,
    /// Positions whose values are needed and not yet known.
    pub missing: Vec<Counts>,
    /// The work that it took.
    pub steps: usize,
}

struct Compiled {
    program: Option<Program>,
    size: usize,
    is_straight: bool,
    amounts: Option<Amounts>,
}

pub(super) struct Options {
    pub rules: Arc<Rulebook>,
    pub is_misere: bool,
    /// One for each rule.
    compiled: Vec<Compiled>,
    pub gathered: Gathered,
}

impl Options {
    pub fn new(rules: Arc<Rulebook>, is_misere: bool) -> Self {
        let compile = |rule: &Rule| Compiled {
            program: Program::compile(&rules, rule),
            size: rule.size(),
            is_straight: straight::is_straight(&rules, rule),
            amounts: Amounts::of(&rules, rule),
        };
        let compiled = rules.rules.iter().map(compile).collect();
        Self { rules, is_misere, compiled, gathered: Gathered::default() }
    }

    /// Fills [`Self::gathered`]. A sweep has its own way with `lower`, and leaves those moves out.
    pub fn gather(&mut self, from: &Counts, store: &Store, with_lowerings: bool) -> Result<(), Fault> {
        let gathered = &mut self.gathered;
        gathered.seen.fill(false);
        gathered.missing.clear();
        gathered.steps = 0;
        for (rule, compiled) in self.rules.rules.iter().zip(&mut self.compiled) {
            if !with_lowerings && rule.lowers.is_some() {
                continue;
            }
            let mut variables = variables_of(from);
            let amounts = compiled.amounts.as_mut().filter(|_| store.index(from).is_some());
            let amounts = amounts.and_then(|amounts| amounts.taken_from(&variables, &self.rules, rule));
            if amounts.and_then(|amounts| gathered.take(amounts, from[0] as usize, store)).is_none() {
                Visit { book: &self.rules, rule, compiled, from, store, gathered }.enter(&mut variables, 0)?;
            }
        }
        Ok(())
    }

    /// The position's value. `others` gives further values of options, a word of bits at a time, and the words
    /// before `first_open` are known to be full.
    pub fn value(&self, first_open: usize, others: impl Fn(usize) -> u64) -> u32 {
        let is_seen = |value: usize| self.gathered.seen.get(value) == Some(&true);
        if self.is_misere {
            // The player to move wins if there is no move, or a move to a position that is lost.
            return u32::from(others(0) | u64::from(is_seen(0)) | u64::from(is_seen(1)) << 1 != 0b10);
        }
        let missing_in =
            |word: usize| lanes_in(!others(word)).map(|bit| 64 * word + bit).find(|&value| !is_seen(value));
        (first_open..).find_map(missing_in).unwrap_or(0) as u32
    }
}

impl Gathered {
    fn insert(&mut self, value: u32) {
        match self.seen.get_mut(value as usize) {
            Some(is_seen) => *is_seen = true,
            None => self.insert_largest(value),
        }
    }

    #[cold]
    fn insert_largest(&mut self, value: u32) {
        self.seen.resize(value as usize, false);
        self.seen.push(true);
    }

    /// Adds the heaps that these amounts leave. It is `None` at the first that the array does not hold.
    fn take(&mut self, amounts: &[usize], heap: usize, store: &Store) -> Option<()> {
        self.steps += amounts.len();
        amounts.iter().try_for_each(|amount| store.at(heap - amount).map(|value| self.insert(value)))
    }

    fn add(&mut self, parts: impl Iterator<Item = Counts>, store: &Store) {
        let mut total = Some(0);
        for counts in parts {
            let value = store.get(&counts);
            if value.is_none() && self.missing.len() < MAX_MISSING {
                self.missing.push(counts);
            }
            total = total.zip(value).map(|(total, value)| total ^ value);
        }
        if let Some(total) = total {
            self.insert(total);
        }
    }
}

fn lanes_in(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lane = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lane)
    })
}

/// One rule at one position.
struct Visit<'a> {
    book: &'a Rulebook,
    rule: &'a Rule,
    compiled: &'a Compiled,
    from: &'a Counts,
    store: &'a Store,
    gathered: &'a mut Gathered,
}

impl Visit<'_> {
    fn count(&mut self, steps: usize) -> Result<(), Fault> {
        self.gathered.steps += steps;
        if self.gathered.steps > Rulebook::MAX_STEPS {
            Err(self.book.too_many_moves(self.rule, self.from))
        } else {
            Ok(())
        }
    }

    /// Runs the `for` at that depth, and those inside it.
    fn enter(&mut self, variables: &mut Variables, depth: usize) -> Result<(), Fault> {
        let Some(own) = self.rule.loops.get(depth) else { return self.try_exactly(variables).map(drop) };
        self.count(own.work(variables))?;
        let values = self.rule.values(depth, variables).map_err(|mishap| self.book.mishap(mishap, self.from))?;
        let variable = self.book.width() + depth;
        if depth + 1 == self.rule.loops.len() {
            return self.run_last_loop(values, variables, variable);
        }
        for value in values {
            self.count(4 * self.compiled.size)?;
            variables[variable] = value;
            self.enter(variables, depth + 1)?;
        }
        Ok(())
    }

    /// Tries one value of each variable by the definition, and says whether that gave a move.
    fn try_exactly(&mut self, variables: &Variables) -> Result<bool, Fault> {
        self.count(4 * self.compiled.size + self.rule.work_of_tests(variables))?;
        let target = self.book.target(self.rule, variables, self.from)?;
        if let Some(parts) = &target {
            self.gathered.add(parts.iter(), self.store);
        }
        Ok(target.is_some())
    }

    fn run_last_loop(&mut self, mut values: Values, variables: &mut Variables, variable: usize) -> Result<(), Fault> {
        if let Values::Range(range) = &values
            && let Some(steps) = self.read_line(range, variables, variable)
        {
            return self.count(steps);
        }
        let program = self.compiled.program.as_ref().filter(|program| program.load(variables));
        let mut batch = [0; LANES];
        loop {
            let len = if program.is_some() { take_narrow(&mut values, &mut batch) } else { 0 };
            let ends_in_move = match program.filter(|_| len > 0) {
                Some(program) => self.try_batch(program, &batch[..len], variables, variable)?,
                None => {
                    let Some(value) = values.next() else { return Ok(()) };
                    variables[variable] = value;
                    self.try_exactly(variables)?
                }
            };
            // A range often runs on far past its last move, as in `n - k^2 for k in 1..n`.
            if let Values::Range(rest) = &values
                && (rest.is_empty() || (!ends_in_move && self.is_fruitless(variables, *rest.start(), *rest.end())))
            {
                return Ok(());
            }
        }
    }

    /// Adds all the moves of a straight rule, if it can, and gives their number.
    fn read_line(&mut self, range: &RangeInclusive<i128>, variables: &mut Variables, variable: usize) -> Option<usize> {
        let stretch =
            self.compiled.is_straight.then(|| Stretch::of(self.rule, range, variables, variable, self.store))??;
        // A longer one is past the limit on moves.
        if stretch.moves <= Rulebook::MAX_STEPS {
            stretch.read(self.store, |value| self.gathered.insert(value))?;
        }
        Some(stretch.moves + self.compiled.size)
    }

    fn is_fruitless(&self, variables: &Variables, least: i128, most: i128) -> bool {
        self.book.is_fruitless(self.rule, variables, Span { least, most }, None)
    }

    /// Says whether the last of the values gave a move.
    fn try_batch(
        &mut self,
        program: &Program,
        values: &[i32],
        variables: &mut Variables,
        variable: usize,
    ) -> Result<bool, Fault> {
        variables[variable] = values[0].into();
        self.count((self.compiled.size + self.rule.work_of_tests(variables)) * values.len())?;
        let verdict = program.run(values);
        self.look_up(program, verdict.moves, values.len());
        for lane in lanes_in(verdict.doubtful) {
            variables[variable] = values[lane].into();
            self.try_exactly(variables)?;
        }
        Ok(verdict.moves >> (values.len() - 1) == 1)
    }

    /// Adds the moves in those lanes, straight from the array where it has their values.
    fn look_up(&mut self, program: &Program, moves: u64, len: usize) {
        let store = self.store;
        let (mut indices, mut totals, mut found) = ([0u32; LANES], [0; LANES], moves);
        for (nth, column) in program.targets().enumerate().filter(|_| moves != 0) {
            let count = nth % store.width;
            let (largest, stride) = (store.largest[count] as u32, store.strides[count] as u32);
            for (lane, index) in indices[..len].iter_mut().enumerate() {
                let number = column.get(lane) as u32;
                *index += if number > largest { OUTSIDE } else { number * stride };
            }
            if count + 1 < store.width {
                continue;
            }
            for (lane, (index, total)) in indices[..len].iter_mut().zip(&mut totals).enumerate() {
                match store.at(core::mem::take(index) as usize) {
                    Some(value) => *total ^= value,
                    None => found &= !(1 << lane),
                }
            }
        }
        lanes_in(found).for_each(|lane| self.gathered.insert(totals[lane % LANES]));
        for lane in lanes_in(moves & !found) {
            let mut numbers = [0; crate::Parts::MAX_NUMBERS];
            let len = numbers
                .iter_mut()
                .zip(program.targets())
                .map(|(number, column)| *number = column.get(lane) as u64)
                .count();
            self.gathered.add(numbers[..len].chunks(store.width).map(counts_of), store);
        }
    }
}

/// Moves as many of the next values as fit a lane into the batch, and gives their number.
fn take_narrow(values: &mut Values, batch: &mut [i32; LANES]) -> usize {
    match values {
        Values::Range(range) => {
            let Some(first) = i32::try_from(*range.start()).ok().filter(|_| !range.is_empty()) else { return 0 };
            let last = (*range.end()).min(first.saturating_add(LANES as i32 - 1).into()) as i32;
            let len = (last - first) as usize + 1;
            batch[..len].iter_mut().enumerate().for_each(|(step, lane)| *lane = first + step as i32);
            *range = i128::from(last) + 1..=*range.end();
            len
        }
        Values::List(list) => {
            let narrow = list.as_slice().iter().map_while(|&value| i32::try_from(value).ok());
            let len = batch.iter_mut().zip(narrow).map(|(lane, value)| *lane = value).count();
            list.by_ref().take(len).count()
        }
    }
}
