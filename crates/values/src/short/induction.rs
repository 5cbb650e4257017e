//! Works out a fact about a canonical form from the same fact about its options.

use super::{Arena, Options, Plain, Value};
use crate::{Halt, HashMap, Meter};
use alloc::vec::Vec;

/// A definition by induction on canonical forms.
pub(super) trait Definition {
    type Fact;

    /// Plain values are given by a formula wherever there is one, since their forms can be very deep.
    fn has_formula(_plain: &Plain) -> bool {
        true
    }

    fn of_plain(&self, plain: Plain, arena: &mut Arena, meter: &mut Meter) -> Result<Self::Fact, Halt>;

    /// `facts` holds those of the options, Left's first. It may pause, and is then called again.
    fn of_form(
        &self,
        form: Value,
        facts: [&[&Self::Fact]; 2],
        arena: &mut Arena,
        meter: &mut Meter,
    ) -> Result<Self::Fact, Halt>;

    /// The memory that a fact takes, roughly.
    fn bytes(_fact: &Self::Fact) -> usize {
        64
    }
}

/// The facts that have been found so far, in one arena.
#[derive(Debug)]
pub(super) struct Induction<Fact> {
    known: HashMap<Value, Fact>,
    due: Vec<Value>,
    bytes: usize,
}

impl<Fact> Default for Induction<Fact> {
    fn default() -> Self {
        Self { known: HashMap::default(), due: Vec::new(), bytes: 0 }
    }
}

impl<Fact> Induction<Fact> {
    pub fn known(&self, value: Value) -> Option<&Fact> {
        self.known.get(&value)
    }

    /// After a pause, it carries on.
    pub fn find<D: Definition<Fact = Fact>>(
        &mut self,
        definition: &D,
        goal: Value,
        arena: &mut Arena,
        meter: &mut Meter,
    ) -> Result<&Fact, Halt> {
        while !self.known.contains_key(&goal) {
            let value = self.due.last().copied().unwrap_or(goal);
            if self.known.contains_key(&value) {
                self.due.pop();
            } else if let Some(fact) = self.attempt(definition, value, arena, meter)? {
                self.bytes += D::bytes(&fact);
                self.known.insert(value, fact);
                arena.make_room(self.bytes)?;
                meter.progress(1)?;
            }
        }
        Ok(&self.known[&goal])
    }

    /// The value's fact, or else `None` once the options that it waits for are due.
    fn attempt<D: Definition<Fact = Fact>>(
        &mut self,
        definition: &D,
        value: Value,
        arena: &mut Arena,
        meter: &mut Meter,
    ) -> Result<Option<Fact>, Halt> {
        if let Some(plain) = arena.as_plain(value).filter(|plain| D::has_formula(plain)) {
            return definition.of_plain(plain.clone(), arena, meter).map(Some);
        }
        let Options { left, right } = &*arena.options(value)?;
        let mut facts = Vec::new();
        for option in left.iter().chain(right) {
            match self.known.get(option) {
                Some(fact) => facts.push(fact),
                None => self.due.push(*option),
            }
        }
        meter.count(facts.len());
        if facts.len() < left.len() + right.len() {
            return Ok(None);
        }
        definition.of_form(value, facts.split_at(left.len()).into(), arena, meter).map(Some)
    }
}
