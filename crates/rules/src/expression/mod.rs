//! The expressions of claims and of rules: integer arithmetic, then comparisons, then `not`, `and`,
//! `or`, `implies` and `iff`.
//!
//! ```
//! use coppice_rules::expression::{Names, Term};
//!
//! let claim = Term::read_claim("isprime(2n + 1)", &Names::of(&["n"]))?;
//! assert_eq!([3, 4].map(|n| claim.value(&[n])), [Ok(1), Ok(0)]);
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod exact;
mod names;
mod operation;
mod parser;
mod relations;
mod span;
mod typeset;
mod words;

pub use names::{Defined, Grundy, Names};
pub(crate) use names::{is_reserved, unknown};
pub use operation::{Operation, Undefined};
pub(crate) use parser::{Kind, Parser, QUOTES};
pub(crate) use span::Span;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, Setting, Source};

/// An expression. A statement has the value 1 if it is true, and 0 if it is false.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Constant(i128),
    /// An index into [`Names::variables`].
    Variable(usize),
    /// With the byte at which it is written. An operation on one number ignores its second operand.
    Apply(Operation, usize, Box<[Term; 2]>),
    /// `if C then A else B`
    Choice(Box<[Term; 3]>),
    /// The Grundy value of the position with these counts, and the byte at which it is written.
    Grundy(usize, Vec<Term>),
}

/// Why an expression has no value, and the byte at which the culprit is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mishap {
    pub at: usize,
    pub cause: Undefined,
}

impl Term {
    pub fn read_claim(text: &str, names: &Names) -> Result<Self, Fault> {
        let source = Source::with_latex(text)?;
        let mut parser = Parser::new(source.reader(), names.clone(), 0);
        let claim = parser.whole(Kind::Statement)?;
        parser.end().map(|()| claim)
    }

    /// Reads numbers with commas between them, and gives each with its text.
    pub fn read_list(text: &str, names: &Names) -> Result<Vec<(String, Self)>, Fault> {
        let source = Source::with_latex(text)?;
        let (mut parser, mut terms) = (Parser::new(source.reader(), names.clone(), 0), Vec::new());
        parser.setting = Setting::InList;
        while terms.is_empty() || parser.eat(",") {
            let (at, term) = (parser.here(), parser.whole(Kind::Number)?);
            terms.push((parser.reader.typed_since(at).trim().into(), term));
        }
        parser.end().map(|()| terms)
    }

    pub fn operands(&self) -> &[Term] {
        match self {
            Self::Constant(_) | Self::Variable(_) => &[],
            Self::Apply(_, _, operands) => &operands[..],
            Self::Choice(operands) => &operands[..],
            Self::Grundy(_, counts) => counts,
        }
    }

    pub fn uses(&self, variable: usize) -> bool {
        *self == Self::Variable(variable) || self.operands().iter().any(|operand| operand.uses(variable))
    }

    fn uses_any(&self) -> bool {
        matches!(self, Self::Variable(_) | Self::Grundy(..)) || self.operands().iter().any(Self::uses_any)
    }

    /// Its value, if it has one that depends on no variable.
    pub fn fixed(&self) -> Option<i128> {
        (!self.uses_any()).then(|| self.value(&[]).ok()).flatten()
    }

    /// The statements that it joins with `and`.
    pub(crate) fn conjuncts(&self) -> Vec<&Term> {
        match self {
            Self::Apply(Operation::And, _, operands) => operands.iter().flat_map(Self::conjuncts).collect(),
            _ => [self].into(),
        }
    }

    /// The body of a function that is called at byte `at`, with the arguments in place of the variables from `first` on.
    pub(crate) fn with_arguments(&self, first: usize, arguments: &[Term], at: usize) -> Self {
        let inner = |term: &Term| term.with_arguments(first, arguments, at);
        match self {
            Self::Variable(variable) if *variable >= first => arguments[variable - first].clone(),
            Self::Apply(operation, _, operands) => Self::Apply(*operation, at, operands.each_ref().map(inner).into()),
            Self::Choice(operands) => Self::Choice(operands.each_ref().map(inner).into()),
            Self::Constant(_) | Self::Variable(_) | Self::Grundy(..) => self.clone(),
        }
    }

    /// Whether it has the form a + b × that variable, where a and b do not use the variable.
    pub(crate) fn is_linear_in(&self, variable: usize) -> bool {
        match self {
            Self::Apply(operation @ (Operation::Add | Operation::Subtract | Operation::Multiply), _, operands) => {
                let is_square = *operation == Operation::Multiply && operands.iter().all(|own| own.uses(variable));
                !is_square && operands.iter().all(|operand| operand.is_linear_in(variable))
            }
            _ => *self == Self::Variable(variable) || !self.uses(variable),
        }
    }

    /// The number of its nodes, which is a measure of the time that it takes to evaluate.
    pub fn size(&self) -> usize {
        1 + self.operands().iter().map(Self::size).sum::<usize>()
    }

    /// The numbers that it tests for being prime.
    pub(crate) fn tested_for_primes(&self) -> Vec<&Term> {
        let own = if let Self::Apply(Operation::IsPrime, _, operands) = self { Some(&operands[0]) } else { None };
        own.into_iter().chain(self.operands().iter().flat_map(Self::tested_for_primes)).collect()
    }

    pub fn value(&self, variables: &[i128]) -> Result<i128, Mishap> {
        self.value_with(variables, &mut |_| None)
    }

    /// As [`Self::value`], for a claim that may speak of other positions. `grundy` gives their values.
    pub fn value_with(
        &self,
        variables: &[i128],
        grundy: &mut dyn FnMut(&[i128]) -> Option<i128>,
    ) -> Result<i128, Mishap> {
        let mut value_of = |term: &Self| match *term {
            Self::Constant(constant) => Ok(constant),
            Self::Variable(variable) => Ok(variables[variable]),
            _ => term.value_with(variables, grundy),
        };
        match self {
            Self::Constant(_) | Self::Variable(_) => value_of(self),
            Self::Apply(operation, at, operands) => {
                let first = value_of(&operands[0]);
                if let Some(result) = first.ok().and_then(|first| operation.settled_by(first)) {
                    return Ok(result);
                }
                match [first, value_of(&operands[1])] {
                    [Ok(a), Ok(b)] => operation.apply(a, b).map_err(|cause| Mishap { at: *at, cause }),
                    results @ ([Err(mishap), _] | [_, Err(mishap)]) => operation
                        .apply_to_undefined(results.map(|result| result.map_err(|own| own.cause)))
                        .map_err(|cause| {
                            let own = results.into_iter().filter_map(Result::err).find(|own| own.cause == cause);
                            own.unwrap_or(Mishap { cause, ..mishap })
                        }),
                }
            }
            Self::Choice(operands) => {
                let is_true = value_of(&operands[0])? != 0;
                value_of(&operands[if is_true { 1 } else { 2 }])
            }
            Self::Grundy(at, counts) => {
                // A position that is too large says nothing of the size of its value.
                let unsized_count = |mishap: Mishap| {
                    if matches!(mishap.cause, Undefined::Huge { .. }) {
                        Mishap { cause: Undefined::Overflow, ..mishap }
                    } else {
                        mishap
                    }
                };
                let counts = counts.iter().map(value_of).collect::<Result<Vec<_>, _>>().map_err(unsized_count)?;
                grundy(&counts).ok_or(Mishap { at: *at, cause: Undefined::NoSuchPosition })
            }
        }
    }
}
