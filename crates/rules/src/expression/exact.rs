//! What stands inside `floor` and `ceil`, where nothing is rounded. It is rewritten in whole numbers.

use super::{Operation, Term};

/// The most nodes in one part of a number. Each sum or product copies its operands' parts.
const MAX_SIZE: usize = 2_000;

/// The number (`whole` + `roots` × √r) / `over`, where r is the one radicand of the expression.
#[derive(Clone)]
struct Exact {
    whole: Term,
    roots: Term,
    over: Term,
}

struct Rewriter {
    radicand: Option<Term>,
    /// The byte at which the `floor` or `ceil` is written.
    at: usize,
}

/// The largest whole number that is not above the term, or the reason why that cannot be worked out.
pub(super) fn floor(term: &Term, at: usize) -> Result<Term, &'static str> {
    let mut rewriter = Rewriter { radicand: None, at };
    let Exact { whole, roots, over } = rewriter.exact(term)?;
    // With a positive divisor, rounding the root down first makes no difference.
    let is_negative = rewriter.apply(Operation::Less, &over, &Term::Constant(0));
    let sign = rewriter.minus(&Term::Constant(1), &rewriter.times(&Term::Constant(2), &is_negative));
    let [whole, roots, over] = [whole, roots, over].map(|part| rewriter.times(&part, &sign));
    let roots = rewriter
        .radicand
        .as_ref()
        .map_or(Term::Constant(0), |radicand| rewriter.apply(Operation::TimesRoot, &roots, radicand));
    Ok(rewriter.apply(Operation::Divide, &rewriter.plus(&whole, &roots), &over))
}

impl Rewriter {
    /// Works out at once whatever is fixed, so that the usual cases stay small.
    fn apply(&self, operation: Operation, a: &Term, b: &Term) -> Term {
        match (operation, a, b) {
            (_, &Term::Constant(a), &Term::Constant(b)) if let Ok(result) = operation.apply(a, b) => {
                Term::Constant(result)
            }
            (Operation::Multiply, Term::Constant(0), _) | (Operation::Multiply, _, Term::Constant(0)) => {
                Term::Constant(0)
            }
            (Operation::Multiply, Term::Constant(1), other)
            | (Operation::Multiply | Operation::Divide, other, Term::Constant(1))
            | (Operation::Add, Term::Constant(0), other)
            | (Operation::Add | Operation::Subtract, other, Term::Constant(0)) => other.clone(),
            _ => Term::Apply(operation, self.at, [a.clone(), b.clone()].into()),
        }
    }

    fn plus(&self, a: &Term, b: &Term) -> Term {
        self.apply(Operation::Add, a, b)
    }

    fn minus(&self, a: &Term, b: &Term) -> Term {
        self.apply(Operation::Subtract, a, b)
    }

    fn times(&self, a: &Term, b: &Term) -> Term {
        self.apply(Operation::Multiply, a, b)
    }

    fn product(&self, a: &Exact, b: &Exact) -> Result<Exact, &'static str> {
        let square = self.times(&self.times(&a.roots, &b.roots), self.radicand.as_ref().unwrap_or(&Term::Constant(0)));
        small_enough(Exact {
            whole: self.plus(&self.times(&a.whole, &b.whole), &square),
            roots: self.plus(&self.times(&a.whole, &b.roots), &self.times(&a.roots, &b.whole)),
            over: self.times(&a.over, &b.over),
        })
    }

    /// A root is cleared from the divisor by its conjugate.
    fn reciprocal(&self, Exact { whole, roots, over }: Exact) -> Result<Exact, &'static str> {
        if roots == Term::Constant(0) {
            return Ok(Exact { whole: over, roots, over: whole });
        }
        let Some(radicand @ Term::Constant(_)) = &self.radicand else {
            return Err("only the root of a fixed number can divide");
        };
        Ok(Exact {
            whole: self.times(&over, &whole),
            roots: self.minus(&Term::Constant(0), &self.times(&over, &roots)),
            over: self.minus(&self.times(&whole, &whole), &self.times(&self.times(&roots, &roots), radicand)),
        })
    }

    fn root(&mut self, radicand: &Term) -> Result<Exact, &'static str> {
        let (radicand, [zero, one]) =
            (radicand.fixed().map_or(radicand.clone(), Term::Constant), [0, 1].map(Term::Constant));
        if let Some(root) = radicand.fixed().and_then(|number| Operation::Root.apply(number, 0).ok()) {
            return Ok(Exact { whole: Term::Constant(root), roots: zero, over: one });
        }
        if *self.radicand.get_or_insert(radicand.clone()) != radicand {
            return Err("this can hold the square root of only one number");
        }
        Ok(Exact { whole: zero, roots: one.clone(), over: one })
    }

    fn exact(&mut self, term: &Term) -> Result<Exact, &'static str> {
        let whole = |whole| Ok(Exact { whole, roots: Term::Constant(0), over: Term::Constant(1) });
        let Term::Apply(operation, _, operands) = term else { return whole(term.clone()) };
        match (operation, &**operands) {
            (Operation::Root, [radicand, _]) => self.root(radicand),
            (Operation::Add | Operation::Subtract, [a, b]) => {
                let (a, b) = (self.exact(a)?, self.exact(b)?);
                let combine = |own: &Term, other: &Term| {
                    self.apply(*operation, &self.times(own, &b.over), &self.times(other, &a.over))
                };
                small_enough(Exact {
                    whole: combine(&a.whole, &b.whole),
                    roots: combine(&a.roots, &b.roots),
                    over: self.times(&a.over, &b.over),
                })
            }
            (Operation::Multiply | Operation::Ratio, [a, b]) => {
                let (a, b) = (self.exact(a)?, self.exact(b)?);
                self.product(&a, &if *operation == Operation::Ratio { self.reciprocal(b)? } else { b })
            }
            (Operation::Power, [base, Term::Constant(exponent @ 1..=8)]) => {
                let base = self.exact(base)?;
                (1..*exponent).try_fold(base.clone(), |power, _| self.product(&power, &base))
            }
            // Any fraction or root inside another operation has to come out whole.
            _ => whole(term.clone()),
        }
    }
}

fn small_enough(number: Exact) -> Result<Exact, &'static str> {
    let is_small = [&number.whole, &number.roots, &number.over].iter().all(|part| part.size() <= MAX_SIZE);
    is_small.then_some(number).ok_or("this has too many fractions to be worked out exactly")
}
