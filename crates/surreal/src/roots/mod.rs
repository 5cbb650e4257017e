//! Roots over the surcomplex numbers, term by term, by Newton's polygon.
//!
//! Plot each power of x against the leading exponent of its coefficient. Each edge of the upper
//! hull gives the leading exponent of as many roots as it is wide, and the terms on that edge give an
//! ordinary polynomial whose roots are their leading coefficients. Taking a leading term away from x
//! gives the polynomial of the next.

mod complex;
mod polynomial;

pub use polynomial::Polynomial;

use crate::field::{Ball, Series, Term, unsettled};
use crate::{Effort, Normal, Number, Quotient, Rational, Real, Ring, Written};
use alloc::vec::Vec;
use coppice_values::Fault;

/// How many terms are found for an inexact root, and then the most that an exact root may have.
const TERMS_SOUGHT: usize = 3;
const MAX_EXACT_TERMS: usize = 64;

#[derive(Clone, Debug)]
pub struct Root {
    /// `None` where only leading terms are known.
    pub exact: Option<Number>,
    pub written: Written,
    pub multiplicity: usize,
}

/// A point of the Newton polygon.
#[derive(Clone, Debug)]
pub struct Corner {
    pub power: usize,
    pub exponent: Normal,
    /// Where an edge starts here: the exponent of its roots.
    pub edge: Option<Normal>,
}

/// The leading terms shared by `count` roots, and whether they are the whole of them.
struct Branch {
    terms: Series,
    count: usize,
    whole: bool,
}

/// Each edge of the upper hull, from the left: its first power, its last, and its roots' exponent.
fn edges(heights: &[Option<Normal>], effort: &Effort) -> Result<Vec<(usize, usize, Normal)>, Fault> {
    let points: Vec<_> =
        heights.iter().enumerate().filter_map(|(power, height)| Some((power, height.as_ref()?))).collect();
    let (mut edges, mut from) = (Vec::new(), 0);
    while let Some(&(low, start)) = points.get(from).filter(|_| from + 1 < points.len()) {
        let slope = |(i, &(high, end)): (usize, &(usize, &Normal))| {
            Ok((end.minus(start, effort)?.scaled(&(Rational::ONE / Rational::from(high - low))), i))
        };
        let slopes = points.iter().enumerate().skip(from + 1).map(slope).collect::<Result<Vec<_>, Fault>>()?;
        let (steepest, to) = slopes.into_iter().max().unwrap_or_default();
        edges.push((low, points[to].0, steepest.negative()));
        from = to;
    }
    Ok(edges)
}

fn leading_exponents(coefficients: &[Series]) -> Vec<Option<Normal>> {
    coefficients.iter().map(|series| series.lead().map(|lead| lead.exponent.clone())).collect()
}

struct Search<'e> {
    /// No root that is a finite sum has a term below this exponent.
    floor: Option<Normal>,
    branches: Vec<Branch>,
    effort: &'e Effort,
}

impl Search<'_> {
    /// Follows the `count` smallest roots of the polynomial that is left once `terms` is taken from x.
    fn follow(&mut self, coefficients: &[Series], terms: &Series, count: usize) -> Result<(), Fault> {
        let (effort, near) = (self.effort, &coefficients[..=count]);
        let zeros = near.iter().take_while(|series| series.lead().is_none()).count();
        self.branches.extend((zeros > 0).then(|| Branch { terms: terms.clone(), count: zeros, whole: true }));
        for (low, high, exponent) in edges(&leading_exponents(near), effort)? {
            let base = near[low].lead().map(|lead| lead.exponent.clone()).unwrap_or_default();
            let height =
                |power: usize| base.minus(&exponent.scaled(&(Rational::from(power) - Rational::from(low))), effort);
            let on_edge = |power: usize| {
                let height = height(power)?;
                Ok(near[power]
                    .lead()
                    .filter(|lead| lead.exponent == height)
                    .map_or(Ball::from_integer(0), |lead| lead.coefficient.clone()))
            };
            let edge = Polynomial::new((low..=high).map(on_edge).collect::<Result<_, Fault>>()?);
            let open = |count| Branch {
                terms: Series::in_order(
                    terms
                        .terms()
                        .iter()
                        .cloned()
                        .chain([Term { exponent: exponent.clone(), coefficient: Ball::UNKNOWN }]),
                ),
                count,
                whole: false,
            };
            let may_end = terms.terms().iter().all(|term| term.coefficient.is_exact())
                && self.floor.as_ref().is_some_and(|floor| exponent >= *floor);
            let settled = [low, high].iter().all(|&end| edge.coefficient(end - low).least().is_some());
            if !settled && terms.lead().is_none() {
                return Err(unsettled());
            }
            if !settled || terms.terms().len() >= if may_end { MAX_EXACT_TERMS } else { TERMS_SOUGHT } {
                self.branches.push(open(high - low));
                continue;
            }
            for (coefficient, count) in complex::roots(&edge, effort)? {
                let term = Series::term(coefficient, exponent.clone());
                // Below the floor, or past an inexact term, a few terms of each coefficient are enough.
                let kept = if may_end && term.terms()[0].coefficient.is_exact() {
                    usize::MAX - 1
                } else {
                    4 * TERMS_SOUGHT * count
                };
                let mut shifted = shift(coefficients, &term, kept, effort)?;
                // These terms cancel in theory, whatever rounding has left of them.
                for (power, series) in shifted.iter_mut().enumerate().take(count) {
                    let height = height(power)?;
                    *series = Series::in_order(
                        series
                            .terms()
                            .iter()
                            .filter(|term| term.exponent < height || term.coefficient.is_unknown())
                            .cloned(),
                    );
                }
                self.follow(&shifted, &terms.plus(&term, effort)?, count)?;
            }
        }
        Ok(())
    }
}

/// The coefficients of p(x + by), with at most `kept` terms each.
fn shift(coefficients: &[Series], by: &Series, kept: usize, effort: &Effort) -> Result<Vec<Series>, Fault> {
    let mut shifted: Vec<_> = coefficients.iter().map(|series| series.cut_after(kept)).collect();
    for done in 0..shifted.len() {
        for power in (done..shifted.len() - 1).rev() {
            shifted[power] = shifted[power].plus(&shifted[power + 1].times(by, effort)?, effort)?.cut_after(kept);
        }
    }
    Ok(shifted)
}

impl Polynomial<Number> {
    /// Every root, with multiplicity. It is exact at least where it is a finite sum with
    /// Gaussian-rational coefficients, or the polynomial is linear.
    pub fn roots(&self, effort: &Effort) -> Result<Vec<Root>, Fault> {
        if self.is_zero() {
            return Err(Fault::input("this polynomial is zero, so every number is a root"));
        }
        let branches = self.branches(effort)?;
        if branches.iter().all(|branch| branch.whole || branch.count == 1) {
            return self.gather(branches, 1, effort);
        }
        // Roots that share their leading terms may be one root or several, and only a gcd can tell.
        if !self.coefficients().iter().all(Number::is_exact) {
            return Err(complex::too_close());
        }
        let mut roots = Vec::new();
        for (factor, power) in self.square_free(effort)? {
            roots.extend(factor.gather(factor.branches(effort)?, power, effort)?);
        }
        Ok(roots)
    }

    /// The points of the Newton polygon.
    pub fn polygon(&self, effort: &Effort) -> Result<Vec<Corner>, Fault> {
        let lead = |number: &Number| {
            Ok(leading_exponents(
                &number.parts().iter().map(|part| part.series(effort)).collect::<Result<Vec<_>, Fault>>()?,
            )
            .into_iter()
            .max()
            .flatten())
        };
        let heights = self.coefficients().iter().map(lead).collect::<Result<Vec<_>, Fault>>()?;
        let edges = edges(&heights, effort)?;
        let edge = |power| edges.iter().find(|edge| edge.0 == power).map(|edge| edge.2.clone());
        Ok(heights
            .into_iter()
            .enumerate()
            .filter_map(|(power, exponent)| Some(Corner { power, exponent: exponent?, edge: edge(power) }))
            .collect())
    }

    fn branches(&self, effort: &Effort) -> Result<Vec<Branch>, Fault> {
        let coefficients = self.cleared(effort)?;
        // The same polygon, upside down, gives the last exponent of each root that has one.
        let lowest: Vec<_> =
            coefficients.iter().map(|series| series.terms().last().map(|term| term.exponent.negative())).collect();
        let floor = edges(&lowest, effort)?.last().map(|(.., exponent)| exponent.negative());
        let mut search = Search { floor, branches: Vec::new(), effort };
        if self.degree() > 1 {
            search.follow(&coefficients, &Series::default(), self.degree())?;
        }
        Ok(search.branches)
    }

    /// The coefficients, multiplied up until none has a denominator.
    fn cleared(&self, effort: &Effort) -> Result<Vec<Series>, Fault> {
        if self.coefficients().iter().any(|number| number.parts().len() > 2) {
            return Err(Fault::limit(
                "roots are supported over the surcomplex numbers only, with i but not j, k or e2 to e15",
            ));
        }
        let mut cleared = self.clone();
        for (power, part) in (0..=self.degree()).flat_map(|power| [(power, 0), (power, 1)]) {
            if let Some(exact) = cleared
                .coefficient(power)
                .parts()
                .get(part)
                .and_then(Real::exact)
                .filter(|exact| exact.finite_sum().is_none())
            {
                cleared = cleared.times(
                    &Self::new([Real::from(Quotient::from(exact.denominator().clone())).into()].into()),
                    effort,
                )?;
            }
        }
        let series = |part: &Real| part.finite_sum().map_or_else(|| part.series(effort), |sum| Ok(Series::of(sum)));
        let i = Series::constant(Ball::exactly(Rational::ZERO, Rational::ONE));
        let complex = |number: &Number| {
            number
                .parts()
                .iter()
                .rev()
                .try_fold(Series::default(), |high, part| high.times(&i, effort)?.plus(&series(part)?, effort))
        };
        cleared.coefficients().iter().map(complex).collect()
    }

    /// The roots of a factor that appears to this power. Its open branches are simple roots.
    fn gather(&self, branches: Vec<Branch>, power: usize, effort: &Effort) -> Result<Vec<Root>, Fault> {
        let root = |number: Number, count: usize| {
            Ok(Root {
                written: number.written()?,
                exact: Some(number).filter(Number::is_exact),
                multiplicity: count * power,
            })
        };
        if self.degree() == 1 {
            return Ok([root(self.coefficient(0).negative().over(&self.coefficient(1), effort)?, 1)?].into());
        }
        let mut roots = Vec::new();
        for Branch { terms, count, whole } in branches {
            if whole && terms.terms().iter().all(|term| term.coefficient.is_exact()) {
                let [re, im] = [terms.map(|ball| ball.re.clone()), terms.map(|ball| ball.im.clone())]
                    .map(|sum| Number::from(Real::from(Quotient::from(sum))));
                roots.push(root(re.plus(&im.times(&Number::unit(1), effort)?, effort)?, count)?);
            } else {
                let (copies, multiplicity) = if whole { (1, count) } else { (count, 1) };
                roots.extend(core::iter::repeat_n(
                    Root { exact: None, written: terms.written(), multiplicity: multiplicity * power },
                    copies,
                ));
            }
        }
        Ok(roots)
    }
}
