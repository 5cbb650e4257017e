//! The two recurrences of normal play, in which whoever cannot move loses and values add.

use super::options_of;
use super::search::{Expansion, Recurrence};
use crate::{Ruleset, Stop};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Arena, Halt, Meter, Options, Player, Value};

pub(super) enum Method {
    /// The answers are those of independent parts.
    Sum,
    /// The answers are those of the options. Left's come first, and there are this many of them.
    Options { left: usize },
}

fn parts_of<R: Ruleset>(rules: &R, position: &R::Position) -> Option<Vec<R::Position>> {
    let parts: Vec<_> = rules.split(position)?.into_iter().map(|part| rules.normal_form(part)).collect();
    (parts != core::slice::from_ref(position)).then_some(parts)
}

/// A position's value is the canonical form of `{Left's options | Right's options}`.
#[derive(Clone, PartialEq)]
pub(super) struct CanonicalForm<R>(pub R);

impl<R: Ruleset> Recurrence for CanonicalForm<R> {
    type Key = R::Position;
    type Answer = Value;
    type Method = Method;

    fn expand(&self, position: &R::Position, arena: &mut Arena) -> Result<Expansion<Self>, Stop> {
        if let Some(value) = self.0.closed_form(position) {
            return Ok(Expansion::Known(arena.plain(value)));
        }
        if let Some(parts) = parts_of(&self.0, position) {
            return Ok(Expansion::Needs(parts, Method::Sum));
        }
        let mut options = options_of(&self.0, position, Player::Left)?;
        let left = options.len();
        options.extend(options_of(&self.0, position, Player::Right)?);
        Ok(Expansion::Needs(options, Method::Options { left }))
    }

    fn combine(&self, method: &Method, values: &[Value], arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        match *method {
            Method::Sum => values.iter().try_fold(Value::ZERO, |sum, &value| arena.sum(sum, value, meter)),
            Method::Options { left } => {
                arena.game(&Options { left: values[..left].into(), right: values[left..].into() }, meter)
            }
        }
    }
}

/// A position's Grundy value is the least whole number that none of its options has, and the
/// Grundy values of independent parts xor (Sprague and Grundy).
#[derive(Clone, PartialEq)]
pub(super) struct GrundyValue<R>(pub R);

impl<R: Ruleset> Recurrence for GrundyValue<R> {
    type Key = R::Position;
    type Answer = u64;
    type Method = Method;

    fn expand(&self, position: &R::Position, _: &mut Arena) -> Result<Expansion<Self>, Stop> {
        if let Some(value) = self.0.closed_form(position) {
            return Ok(Expansion::Known(value.nimber));
        }
        if let Some(parts) = parts_of(&self.0, position) {
            return Ok(Expansion::Needs(parts, Method::Sum));
        }
        let options = options_of(&self.0, position, Player::Left)?;
        let left = options.len();
        Ok(Expansion::Needs(options, Method::Options { left }))
    }

    fn combine(&self, method: &Method, values: &[u64], _: &mut Arena, _: &mut Meter) -> Result<u64, Halt> {
        Ok(match method {
            Method::Sum => values.iter().fold(0, |sum, value| sum ^ value),
            Method::Options { .. } => mex(values),
        })
    }
}

/// The least whole number that is not among the values. It is at most their count.
fn mex(values: &[u64]) -> u64 {
    let mut is_taken = vec![false; values.len()];
    for &value in values.iter().filter(|&&value| value < values.len() as u64) {
        is_taken[value as usize] = true;
    }
    is_taken.iter().position(|&is_taken| !is_taken).unwrap_or(values.len()) as u64
}
