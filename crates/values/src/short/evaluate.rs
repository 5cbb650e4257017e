//! Works out the value of an expression, a term at a time.

use super::cooling::{Cooling, Heating};
use super::read::{Operands, Term, read};
use super::{Arena, Options, Value};
use crate::{Fault, Halt, Meter, Player};
use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

/// An expression over short games, with as much of its value as has been worked out.
#[derive(Debug)]
pub struct Expression {
    terms: Vec<Term>,
    /// The base of an ordinal sum is needed as the form that was written, not only as a value.
    needs_form: Vec<bool>,
    values: Vec<Value>,
    forms: Vec<Options>,
    operands: Vec<Value>,
    /// The work on the next term, if that cools or heats.
    cooling: Option<Box<Cooling>>,
    heating: Option<Box<Heating>>,
}

impl Expression {
    pub fn read(text: &str) -> Result<Self, Fault> {
        read(text, None).map(Self::new)
    }

    /// Reads an expression that may hold terms of the caller's own. [`Self::supply`] gives their values.
    pub fn read_with(text: &str, operands: Operands) -> Result<Self, Fault> {
        read(text, Some(operands)).map(Self::new)
    }

    fn new(terms: Vec<Term>) -> Self {
        let mut needs_form = vec![false; terms.len()];
        for (i, term) in terms.iter().enumerate().rev() {
            let needed = needs_form[i];
            match *term {
                Term::Plain(_)
                | Term::Braces(_)
                | Term::Canonical(_)
                | Term::Operand(_)
                | Term::Cool(..)
                | Term::Heat(..) => {}
                Term::Negative(part) => needs_form[part] |= needed,
                Term::Sum(a, b) => [a, b].into_iter().for_each(|part| needs_form[part] |= needed),
                Term::OrdinalSum(base, top) => {
                    needs_form[base] |= !matches!(terms[base], Term::Plain(_));
                    needs_form[top] |= needed;
                }
            }
        }
        Self {
            terms,
            needs_form,
            values: Vec::new(),
            forms: Vec::new(),
            operands: Vec::new(),
            cooling: None,
            heating: None,
        }
    }

    /// Gives the values of the caller's own terms, in order of their numbers.
    pub fn supply(&mut self, operands: Vec<Value>) {
        self.operands = operands;
    }

    /// The number of the caller's own term, if that is the whole expression.
    pub fn as_operand(&self) -> Option<usize> {
        if let [Term::Operand(number)] = self.terms[..] { Some(number) } else { None }
    }

    /// The values that one move can reach in the expression as it is written. A part of a sum is taken in its
    /// canonical form. After a pause, call again with the same arena.
    pub fn options(&mut self, arena: &mut Arena, meter: &mut Meter) -> Result<Options, Halt> {
        let value = self.evaluate(arena, meter)?;
        match self.terms.last() {
            Some(Term::Braces(sides)) => Ok(self.listed(sides)),
            Some(&Term::Sum(a, b)) => {
                let ([a, b], mut options) = ([a, b].map(|part| self.values[part]), Options::default());
                for (player, (moved, other)) in
                    Player::BOTH.into_iter().flat_map(|player| [(player, (a, b)), (player, (b, a))])
                {
                    for &option in arena.options(moved)?.of(player) {
                        options.of_mut(player).push(arena.sum(option, other, meter)?);
                    }
                }
                Ok(options)
            }
            _ => Ok(Options::clone(&*arena.options(value)?)),
        }
    }

    /// The value. After a pause, call again with the same arena.
    pub fn evaluate(&mut self, arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        while let Some(term) = self.terms.get(self.values.len()) {
            let value = match *term {
                Term::Plain(ref plain) => arena.plain(plain.clone()),
                Term::Braces(ref sides) => arena.game(&self.listed(sides), meter)?,
                Term::Negative(part) => arena.negative(self.values[part], meter)?,
                Term::Sum(a, b) => arena.sum(self.values[a], self.values[b], meter)?,
                Term::Canonical(part) => self.values[part],
                Term::Operand(number) => self.operands.get(number).copied().unwrap_or_default(),
                Term::OrdinalSum(base, top) => self.above(base, self.values[top], arena, meter)?,
                Term::Cool(part, ref tax) => self.cooling.get_or_insert_with(|| Cooling::by(tax.clone()).into()).of(
                    self.values[part],
                    arena,
                    meter,
                )?,
                Term::Heat(part, bonus) => self
                    .heating
                    .get_or_insert_with(|| Heating::by(self.values[bonus]).into())
                    .of(self.values[part], arena, meter)?,
            };
            (self.cooling, self.heating) = (None, None);
            let needed = self.needs_form[self.values.len()];
            let form = if needed { self.form(term, value, arena, meter)? } else { Options::default() };
            self.values.push(value);
            self.forms.push(form);
            arena.make_room(0)?;
            meter.progress(1)?;
        }
        Ok(self.values.last().copied().unwrap_or_default())
    }

    fn above(&self, base: usize, top: Value, arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        let Term::Plain(plain) = &self.terms[base] else {
            return arena.ordinal_sum(&self.forms[base], top, meter);
        };
        if let Some(top) = arena.as_number(top).filter(|_| plain.is_number()) {
            let sum = plain.number.ordinal_sum(top).ok_or(Halt::Full)?;
            meter.count(sum.exponent() / 64);
            return Ok(arena.number(sum));
        }
        if let Some(top) = arena.as_nimber(top).filter(|_| plain.is_nimber()) {
            return Ok(arena.nimber(plain.nimber.checked_add(top).ok_or(Halt::Full)?));
        }
        let form = arena.options(self.values[base])?;
        arena.ordinal_sum(&form, top, meter)
    }

    fn listed(&self, sides: &[Vec<usize>; 2]) -> Options {
        let [left, right] = sides.each_ref().map(|side| side.iter().map(|&part| self.values[part]).collect());
        Options { left, right }
    }

    /// The values of the moves in the term as it is written.
    fn form(&self, term: &Term, value: Value, arena: &mut Arena, meter: &mut Meter) -> Result<Options, Halt> {
        let mut form = match *term {
            Term::Plain(_) | Term::Canonical(_) | Term::Operand(_) | Term::Cool(..) | Term::Heat(..) => {
                return Ok(Options::clone(&*arena.options(value)?));
            }
            Term::Braces(ref sides) => return Ok(self.listed(sides)),
            Term::OrdinalSum(base, _) if self.needs_form[base] => self.forms[base].clone(),
            Term::OrdinalSum(base, _) => Options::clone(&*arena.options(self.values[base])?),
            Term::Negative(_) | Term::Sum(..) => Options::default(),
        };
        for player in Player::BOTH {
            let side = form.of_mut(player);
            match *term {
                Term::Plain(_)
                | Term::Braces(_)
                | Term::Canonical(_)
                | Term::Operand(_)
                | Term::Cool(..)
                | Term::Heat(..) => {}
                Term::Negative(part) => {
                    for &option in self.forms[part].of(player.opponent()) {
                        side.push(arena.negative(option, meter)?);
                    }
                }
                Term::Sum(a, b) => {
                    for (moved, other) in [(a, b), (b, a)] {
                        for &option in self.forms[moved].of(player) {
                            side.push(arena.sum(option, self.values[other], meter)?);
                        }
                    }
                }
                Term::OrdinalSum(base, top) => {
                    for &option in self.forms[top].of(player) {
                        side.push(self.above(base, option, arena, meter)?);
                    }
                }
            }
            side.sort_unstable();
            side.dedup();
            arena.charge(4 * side.len());
        }
        Ok(form)
    }
}
