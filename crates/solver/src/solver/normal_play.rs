//! The two recurrences of normal play, in which whoever cannot move loses and values add.

use super::options_of;
use super::search::{Expansion, Recurrence};
use crate::{Ruleset, Unsolved};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Arena, Fault, Halt, Meter, Options, Player, Value};

/// How the answers that a position needs are put together.
pub(super) enum Method {
    /// They are those of independent parts.
    Sum,
    /// They are those of the parts of each option in turn. A sum is never remembered, since there are far more sums
    /// than parts, and adding is quick.
    Options {
        /// How many parts each option has.
        lengths: Vec<usize>,
        /// Left's options come first, and there are this many of them.
        left: usize,
    },
}

/// The answers for the parts of each option.
fn by_option<'a, T>(lengths: &'a [usize], mut answers: &'a [T]) -> impl Iterator<Item = &'a [T]> {
    lengths.iter().map(move |&length| answers.split_off(..length).unwrap_or_default())
}

fn push_parts<R: Ruleset>(rules: &R, position: R::Position, parts: &mut Vec<R::Position>) {
    match rules.split(&position) {
        Some(split) => parts.extend(split.into_iter().map(|part| rules.normal_form(part))),
        None => parts.push(rules.normal_form(position)),
    }
}

/// The position's own parts, if it has several, or else those of these players' options.
fn needs_of<R: Ruleset>(
    rules: &R,
    position: &R::Position,
    players: &[Player],
) -> Result<(Vec<R::Position>, Method), Unsolved> {
    let (mut needs, mut lengths, mut left) = (Vec::new(), Vec::new(), 0);
    push_parts(rules, position.clone(), &mut needs);
    if needs != core::slice::from_ref(position) {
        return Ok((needs, Method::Sum));
    }
    needs.clear();
    for &player in players {
        for option in options_of(rules, position, player) {
            let before = needs.len();
            push_parts(rules, option?, &mut needs);
            lengths.push(needs.len() - before);
            left += usize::from(player == Player::Left);
        }
    }
    Ok((needs, Method::Options { lengths, left }))
}

/// A position's value is the canonical form of `{Left's options | Right's options}`.
#[derive(Clone, PartialEq)]
pub(super) struct CanonicalForm<R>(pub R);

impl<R: Ruleset> Recurrence for CanonicalForm<R> {
    type Key = R::Position;
    type Answer = Value;
    type Method = Method;

    fn expand(&self, position: &R::Position, arena: &mut Arena) -> Result<Expansion<Self>, Unsolved> {
        if let Some(value) = self.0.closed_form(position) {
            return Ok(Expansion::Known(arena.plain(value)));
        }
        needs_of(&self.0, position, &Player::BOTH).map(|(needs, method)| Expansion::Needs(needs, method))
    }

    fn combine(&self, method: &Method, values: &[Value], arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
        canonical_form(method, values, arena, meter)
    }

    fn endless(&self, cycle: Vec<R::Position>) -> Fault {
        self.0.endless(&cycle)
    }
}

fn canonical_form(method: &Method, values: &[Value], arena: &mut Arena, meter: &mut Meter) -> Result<Value, Halt> {
    let mut sum = |parts: &[Value]| match parts {
        [] => Ok(Value::ZERO),
        [first, others @ ..] => others.iter().try_fold(*first, |sum, &part| arena.sum(sum, part, meter)),
    };
    let Method::Options { lengths, left } = method else { return sum(values) };
    let mut options = Options::default();
    for (index, parts) in by_option(lengths, values).enumerate() {
        options.of_mut(if index < *left { Player::Left } else { Player::Right }).push(sum(parts)?);
    }
    for side in [&mut options.left, &mut options.right] {
        side.sort_unstable();
        side.dedup();
    }
    arena.game(&options, meter)
}

/// A position's Grundy value is the least whole number that none of its options has, and the
/// Grundy values of independent parts xor (Sprague and Grundy).
#[derive(Clone, PartialEq)]
pub(super) struct GrundyValue<R>(pub R);

impl<R: Ruleset> Recurrence for GrundyValue<R> {
    type Key = R::Position;
    type Answer = u64;
    type Method = Method;

    fn expand(&self, position: &R::Position, _: &mut Arena) -> Result<Expansion<Self>, Unsolved> {
        if let Some(value) = self.0.closed_form(position) {
            return Ok(Expansion::Known(value.nimber));
        }
        needs_of(&self.0, position, &[Player::Left]).map(|(needs, method)| Expansion::Needs(needs, method))
    }

    fn combine(&self, method: &Method, values: &[u64], _: &mut Arena, _: &mut Meter) -> Result<u64, Halt> {
        let xor = |parts: &[u64]| parts.iter().fold(0, |sum, value| sum ^ value);
        Ok(match method {
            Method::Sum => xor(values),
            Method::Options { lengths, .. } => mex(&Vec::from_iter(by_option(lengths, values).map(xor))),
        })
    }

    fn endless(&self, cycle: Vec<R::Position>) -> Fault {
        self.0.endless(&cycle)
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
