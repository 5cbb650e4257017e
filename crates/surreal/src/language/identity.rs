//! Proves identities such as `pi = pi` and `2pi - pi = pi`, which approximations can never settle.
//!
//! Each number that is not known exactly is treated as a real unknown, and the formula is multiplied
//! out. If every unknown cancels, what remains is the formula's value, whatever the unknowns are.
//! Nothing else about them is used, so `sqrt(2)^2 - 2` stays unsettled.

use super::syntax::{Formula, Function, Kind, Node, Operator};
use crate::{Effort, Number, Rational, Ring};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use coppice_values::Fault;
use dashu_int::ops::UnsignedAbs;

/// The power of each unknown in a term, by the unknown's index. No power is zero.
type Powers = BTreeMap<usize, i32>;

/// A sum of terms, each an exact number times powers of unknowns. No coefficient is zero. The unknowns
/// are real, so they commute and associate with every coefficient.
#[derive(Clone)]
struct Expansion(BTreeMap<Powers, Number>);

fn unproved() -> Fault {
    Fault::limit("this cannot be multiplied out")
}

impl Expansion {
    fn term(coefficient: Number, powers: Powers) -> Self {
        Self(BTreeMap::from_iter((!coefficient.is_zero()).then_some((powers, coefficient))))
    }

    fn constant(number: Number) -> Self {
        Self::term(number, Powers::new())
    }

    fn as_constant(&self) -> Option<Number> {
        let constant = || self.0.values().next().cloned().unwrap_or_else(|| Number::from_integer(0));
        self.0.keys().all(Powers::is_empty).then(constant)
    }

    fn add_term(&mut self, coefficient: &Number, powers: Powers, effort: &Effort) -> Result<(), Fault> {
        effort.spend(1 + powers.len())?;
        let sum = self.0.remove(&powers).map_or(Ok(coefficient.clone()), |own| own.plus(coefficient, effort))?;
        if !sum.is_zero() {
            self.0.insert(powers, sum);
        }
        Ok(())
    }

    fn is_same(&self, other: &Self, effort: &Effort) -> Result<bool, Fault> {
        effort.spend(1 + self.0.len())?;
        Ok(self.0.keys().eq(other.0.keys()) && self.minus(other, effort)?.is_zero())
    }
}

impl Ring for Expansion {
    fn from_rational(rational: Rational) -> Self {
        Self::constant(Number::from_rational(rational))
    }

    fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    fn negative(&self) -> Self {
        Self(self.0.iter().map(|(powers, coefficient)| (powers.clone(), coefficient.negative())).collect())
    }

    fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        effort.spend(self.0.keys().map(|powers| 1 + powers.len()).sum())?;
        let mut sum = self.clone();
        for (powers, coefficient) in &other.0 {
            sum.add_term(coefficient, powers.clone(), effort)?;
        }
        Ok(sum)
    }

    fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        let mut product = Self::from_integer(0);
        for (own_powers, own) in &self.0 {
            for (other_powers, coefficient) in &other.0 {
                let mut powers = own_powers.clone();
                for (&unknown, &power) in other_powers {
                    let total = powers.entry(unknown).or_default();
                    *total = total.checked_add(power).ok_or_else(unproved)?;
                }
                powers.retain(|_, power| *power != 0);
                product.add_term(&own.times(coefficient, effort)?, powers, effort)?;
            }
        }
        Ok(product)
    }

    /// Only a single term has an inverse of this shape.
    fn inverse(&self, effort: &Effort) -> Result<Self, Fault> {
        let (powers, coefficient) = self.0.first_key_value().filter(|_| self.0.len() == 1).ok_or_else(unproved)?;
        let powers = powers.iter().map(|(&unknown, power)| Some((unknown, power.checked_neg()?)));
        Ok(Self::term(coefficient.inverse(effort)?, powers.collect::<Option<_>>().ok_or_else(unproved)?))
    }
}

/// An operation whose result cannot be multiplied out. Equal arguments give it equal results.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Pi,
    Root(usize),
    Inverse,
}

struct Expander<'a> {
    formula: &'a Formula,
    effort: &'a Effort,
    /// Each source and argument that has been met, with the unknowns that stand for its result.
    named: Vec<(Source, Expansion, Expansion)>,
}

impl Formula {
    /// The exact value, if all that is inexact in it cancels. The formula must already have been
    /// evaluated, since that is what shows that no divisor is zero.
    pub(super) fn value_by_cancelling(&self, effort: &Effort) -> Option<Number> {
        effort.attempt(|effort| {
            Ok(Expander { formula: self, effort, named: Vec::new() }.expand(&self.root)?.as_constant())
        })
    }
}

impl Expander<'_> {
    fn approximate(&self, node: &Node) -> Result<Number, Fault> {
        self.formula.constant(node, self.effort)
    }

    /// Gives each inexact part of a result an unknown: the same one as before, if the result has been met.
    fn name(&mut self, source: Source, argument: Expansion, result: &Number) -> Result<Expansion, Fault> {
        for (known_source, known_argument, name) in &self.named {
            if known_argument.is_same(&argument, self.effort)? && *known_source == source {
                return Ok(name.clone());
            }
        }
        let mut name = Expansion::from_integer(0);
        for (index, part) in result.parts().iter().enumerate() {
            let (unit, unknown) = (Number::unit(index), self.named.len() * Number::MAX_PARTS + index);
            if part.is_exact() {
                name.add_term(&unit.times(&part.clone().into(), self.effort)?, Powers::new(), self.effort)?;
            } else {
                name.add_term(&unit, [(unknown, 1)].into(), self.effort)?;
            }
        }
        self.named.push((source, argument, name.clone()));
        Ok(name)
    }

    /// `value` gives an approximation to the divisor.
    fn invert(
        &mut self,
        divisor: Expansion,
        value: impl FnOnce(&Self) -> Result<Number, Fault>,
    ) -> Result<Expansion, Fault> {
        if divisor.0.len() == 1 {
            return divisor.inverse(self.effort);
        }
        let inverse = value(self)?.inverse(self.effort)?;
        self.name(Source::Inverse, divisor, &inverse)
    }

    fn power(&mut self, base: &Node, exponent: &Rational) -> Result<Expansion, Fault> {
        let degree = usize::try_from(exponent.denominator()).map_err(|_| unproved())?;
        let share = Rational::ONE / Rational::from(degree);
        let root = |expander: &Self| expander.approximate(base)?.rational_power(&share, expander.effort);
        let mut factor = self.expand(base)?;
        if degree > 1 {
            factor = self.name(Source::Root(degree), factor, &root(self)?)?;
        }
        if *exponent < Rational::ZERO {
            factor = self.invert(factor, root)?;
        }
        factor.power(&exponent.numerator().unsigned_abs(), self.effort)
    }

    fn expand(&mut self, node: &Node) -> Result<Expansion, Fault> {
        let value = self.approximate(node)?;
        if value.is_exact() {
            return Ok(Expansion::constant(value));
        }
        match &node.kind {
            Kind::Pi => self.name(Source::Pi, Expansion::from_integer(0), &value),
            Kind::Apply(function, inner) => self.apply(*function, inner, &value),
            Kind::Chain(first, rest) => self.chain(first, rest),
            _ => Err(unproved()),
        }
    }

    /// `result` is an approximation to the function's result.
    fn apply(&mut self, function: Function, inner: &Node, result: &Number) -> Result<Expansion, Fault> {
        let effort = self.effort;
        let conjugate = |sum: &Expansion| {
            Expansion(sum.0.iter().map(|(powers, coefficient)| (powers.clone(), coefficient.conjugate())).collect())
        };
        let norm = |sum: Expansion| sum.times(&conjugate(&sum), effort);
        let argument = self.expand(inner)?;
        match function {
            Function::Negative => Ok(argument.negative()),
            Function::Conjugate => Ok(conjugate(&argument)),
            Function::Norm => norm(argument),
            Function::Size => self.name(Source::Root(2), norm(argument)?, result),
            Function::Root(degree) => self.name(Source::Root(degree.into()), argument, result),
            Function::Inverse => self.invert(argument, |expander| expander.approximate(inner)),
        }
    }

    fn chain(&mut self, first: &Node, rest: &[(Operator, usize, Node)]) -> Result<Expansion, Fault> {
        if let [(Operator::Power, _, exponent)] = rest {
            let exponent = self.approximate(exponent)?.finite_sum()?.as_rational().ok_or_else(unproved)?;
            return self.power(first, &exponent);
        }
        let mut so_far = self.expand(first)?;
        for (operator, _, node) in rest {
            let next = self.expand(node)?;
            so_far = match operator {
                Operator::Plus => so_far.plus(&next, self.effort),
                Operator::Minus => so_far.minus(&next, self.effort),
                Operator::Times => so_far.times(&next, self.effort),
                Operator::Over => so_far.times(&self.invert(next, |expander| expander.approximate(node))?, self.effort),
                Operator::Power => Err(unproved()),
            }?;
        }
        Ok(so_far)
    }
}
