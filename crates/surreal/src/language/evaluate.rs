//! Evaluates a formula as a polynomial in x. A number is a constant polynomial.

use super::syntax::{Formula, Function, Kind, Node, Operator};
use crate::{Effort, Normal, Number, Polynomial, Quotient, Rational, Real, Ring};
use alloc::vec::Vec;
use coppice_values::Fault;
use core::cmp::Ordering;

type Value = Polynomial<Number>;

fn real(sum: Normal) -> Number {
    Real::from(Quotient::from(sum)).into()
}

impl Formula {
    /// Whether it has an x in it.
    pub fn has_variable(&self) -> bool {
        self.has_variable
    }

    /// Its value; for a comparison, the left side less the right.
    pub fn number(&self, effort: &Effort) -> Result<Number, Fault> {
        let number = self.constant(&self.root, effort)?;
        let is_unsettled = number.parts().iter().any(|part| part.sign().is_err());
        Ok(is_unsettled.then(|| self.value_by_cancelling(effort)).flatten().unwrap_or(number))
    }

    /// For a comparison, whether it holds, given its [`Self::number`].
    pub fn truth(&self, difference: &Number) -> Result<Option<bool>, Fault> {
        let Some(signs) = self.holds_if else { return Ok(None) };
        let ordered = signs.contains(&Ordering::Less) != signs.contains(&Ordering::Greater);
        match difference.sign()? {
            None if ordered => Err(self.place(
                self.root.at,
                Fault::input("only numbers on the ordered line are greater or less than each other"),
            )),
            sign => Ok(Some(signs.contains(&sign.unwrap_or(Ordering::Less)))),
        }
    }

    /// Refuses a comparison.
    pub fn expression(self) -> Result<Self, Fault> {
        if self.holds_if.is_some() {
            Err(self.place(self.root.at, Fault::input("a number is wanted here, not a comparison")))
        } else {
            Ok(self)
        }
    }

    /// As a polynomial in x; for an equation, the left side less the right.
    pub fn polynomial(&self, effort: &Effort) -> Result<Polynomial<Number>, Fault> {
        if self.holds_if.is_some_and(|signs| signs != [Ordering::Equal]) {
            return Err(self.place(self.root.at, Fault::input("roots belong to an equation, not to an inequality")));
        }
        self.value(&self.root, true, effort)
    }

    fn place(&self, at: usize, fault: Fault) -> Fault {
        if fault.offset.is_some() { fault } else { fault.at(&self.text, at) }
    }

    pub(crate) fn constant(&self, node: &Node, effort: &Effort) -> Result<Number, Fault> {
        self.value(node, false, effort).map(|value| value.coefficient(0))
    }

    fn value(&self, node: &Node, with_x: bool, effort: &Effort) -> Result<Value, Fault> {
        let number = match &node.kind {
            Kind::Rational(rational) => Ok(Number::from_rational(rational.clone())),
            Kind::Omega => Ok(real(Normal::omega())),
            Kind::Epsilon => real(Normal::omega()).inverse(effort),
            Kind::Pi => Ok(Real::pi().into()),
            Kind::Unit(n) => Ok(Number::unit(*n)),
            Kind::Variable if with_x => return Ok(Value::new([0, 1].map(Number::from_integer).into())),
            Kind::Variable => Err(Fault::input(
                "x has no value here; it may only be added, multiplied and raised to whole powers, in a polynomial whose roots are wanted",
            )),
            Kind::Apply(Function::Negative, inner) => return Ok(self.value(inner, with_x, effort)?.negative()),
            Kind::Apply(function, inner) => apply(*function, &self.constant(inner, effort)?, effort),
            Kind::Braces(sides) => self.braces(sides, effort),
            Kind::Chain(first, rest) => {
                return rest.iter().try_fold(self.value(first, with_x, effort)?, |so_far, (operator, at, next)| {
                    let next =
                        self.value(next, with_x && !matches!(operator, Operator::Over | Operator::Power), effort)?;
                    operate(&so_far, *operator, &next, effort).map_err(|fault| self.place(*at, fault))
                });
            }
        };
        number.map(|number| Value::new([number].into())).map_err(|fault| self.place(node.at, fault))
    }

    fn braces(&self, sides: &[Vec<Node>; 2], effort: &Effort) -> Result<Number, Fault> {
        let sum = |node: &Node| {
            self.constant(node, effort)?.finite_sum().cloned().map_err(|fault| self.place(node.at, fault))
        };
        let [left, right] = sides.each_ref().map(|side| side.iter().map(sum).collect::<Result<Vec<_>, _>>());
        let (low, high) = (left?.into_iter().max(), right?.into_iter().min());
        if low.is_some() && high.is_some() && low >= high {
            return Err(Fault::input(
                "in a number, everything on the left of the bar is less than everything on the right",
            ));
        }
        Normal::simplest_between(low, high, effort).map(real)
    }
}

fn apply(function: Function, number: &Number, effort: &Effort) -> Result<Number, Fault> {
    let root = |number: &Number, degree: u8| number.rational_power(&(Rational::ONE / Rational::from(degree)), effort);
    match function {
        Function::Negative => Ok(number.negative()),
        Function::Root(degree) => root(number, degree),
        Function::Conjugate => Ok(number.conjugate()),
        Function::Norm => number.norm(effort).map(Number::from),
        Function::Size => root(&number.norm(effort)?.into(), 2),
        Function::Inverse => number.inverse(effort),
    }
}

fn operate(a: &Value, operator: Operator, b: &Value, effort: &Effort) -> Result<Value, Fault> {
    let constant = |number| Value::new([number].into());
    match operator {
        Operator::Plus => a.plus(b, effort),
        Operator::Minus => a.minus(b, effort),
        Operator::Times => a.times(b, effort),
        Operator::Over => a.over(b, effort),
        Operator::Power => {
            let (base, exponent) = (a.coefficient(0), b.coefficient(0));
            if a.degree() == 0 && base.finite_sum().is_ok_and(|base| *base == Normal::omega()) {
                return Normal::omega_to(exponent.finite_sum()?.clone()).map(real).map(constant);
            }
            let exponent = exponent.finite_sum().ok().and_then(Normal::as_rational);
            let exponent = exponent.ok_or_else(|| {
                Fault::limit("only w can be raised to such a power; other bases take rational exponents")
            })?;
            if a.degree() == 0 {
                return base.rational_power(&exponent, effort).map(constant);
            }
            let whole = exponent.numerator().clone().try_into().ok().filter(|_| exponent.denominator().is_one());
            a.power(
                &whole.ok_or_else(|| Fault::input("in a polynomial, x is raised only to whole powers, from 0 up"))?,
                effort,
            )
        }
    }
}
