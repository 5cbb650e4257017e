//! Finite sums of terms c·ω^y. They add and multiply as polynomials do, since ω^x·ω^y = ω^(x+y).

use crate::ring::too_large;
use crate::{Effort, Rational, Ring};
use alloc::vec::Vec;
use coppice_values::Fault;
use core::cmp::Ordering;

pub(crate) const MAX_TERMS: usize = 4096;
/// The tallest tower of exponents. It bounds all recursion into them.
const MAX_HEIGHT: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term<C> {
    pub exponent: Normal,
    pub coefficient: C,
}

/// The largest exponent comes first, and no coefficient is zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum<C>(Vec<Term<C>>);

/// Conway's normal form, where it has finitely many terms with rational coefficients.
pub type Normal = Sum<Rational>;

impl<C> Default for Sum<C> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<C: Ring> Sum<C> {
    pub fn term(coefficient: C, exponent: Normal) -> Self {
        Self::in_order([Term { exponent, coefficient }])
    }

    pub fn constant(coefficient: C) -> Self {
        Self::term(coefficient, Normal::default())
    }

    /// From terms whose exponents already decrease.
    pub(crate) fn in_order(terms: impl IntoIterator<Item = Term<C>>) -> Self {
        let mut terms: Vec<_> = terms.into_iter().filter(|term| !term.coefficient.is_zero()).collect();
        terms.truncate(
            terms.iter().position(|term| term.coefficient.is_unknown()).map_or(usize::MAX, |hiding| hiding + 1),
        );
        Self(terms)
    }

    pub(crate) fn gather(mut terms: Vec<Term<C>>, effort: &Effort) -> Result<Self, Fault> {
        effort.spend(terms.iter().map(|term| 1 + term.exponent.weight()).sum())?;
        terms.sort_by(|a, b| b.exponent.cmp(&a.exponent));
        let mut gathered: Vec<Term<C>> = Vec::new();
        for term in terms {
            match gathered.last_mut().filter(|last| last.exponent == term.exponent) {
                Some(last) => last.coefficient = last.coefficient.plus(&term.coefficient, effort)?,
                None => gathered.push(term),
            }
        }
        Some(Self::in_order(gathered)).filter(|sum| sum.0.len() <= MAX_TERMS).ok_or_else(too_large)
    }

    pub fn terms(&self) -> &[Term<C>] {
        &self.0
    }

    pub fn lead(&self) -> Option<&Term<C>> {
        self.0.first()
    }

    /// Without its first `count` terms.
    pub(crate) fn tail(&self, count: usize) -> Self {
        Self(self.0.iter().skip(count).cloned().collect())
    }

    pub(crate) fn map<D: Ring>(&self, change: impl Fn(&C) -> D) -> Sum<D> {
        Sum::in_order(
            self.0.iter().map(|term| Term { exponent: term.exponent.clone(), coefficient: change(&term.coefficient) }),
        )
    }

    pub fn negative(&self) -> Self {
        self.map(C::negative)
    }

    pub fn plus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        Self::gather([&self.0[..], &other.0].concat(), effort)
    }

    pub fn minus(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        self.plus(&other.negative(), effort)
    }

    pub fn times(&self, other: &Self, effort: &Effort) -> Result<Self, Fault> {
        // The effort is charged in advance, so a product that is too large fails at once.
        effort.spend(2 * self.0.len() * other.0.len())?;
        let pairs = self.0.iter().flat_map(|a| other.0.iter().map(move |b| (a, b)));
        let product = |(a, b): (&Term<C>, &Term<C>)| {
            Ok(Term {
                exponent: a.exponent.plus(&b.exponent, effort)?,
                coefficient: a.coefficient.times(&b.coefficient, effort)?,
            })
        };
        Self::gather(pairs.map(product).collect::<Result<_, Fault>>()?, effort)
    }

    /// The inverse of its leading term alone.
    pub(crate) fn inverse_of_lead(&self, effort: &Effort) -> Result<Self, Fault> {
        let lead = self.lead().ok_or_else(crate::ring::division_by_zero)?;
        Ok(Self::term(lead.coefficient.inverse(effort)?, lead.exponent.negative()))
    }

    pub(crate) fn leading_term(&self) -> Self {
        Self(self.lead().cloned().into_iter().collect())
    }
}

impl Normal {
    pub fn omega() -> Self {
        Self::term(Rational::ONE, Self::constant(Rational::ONE))
    }

    /// Conway's ω-map.
    pub fn omega_to(exponent: Self) -> Result<Self, Fault> {
        if exponent.height() >= MAX_HEIGHT {
            return Err(Fault::too_many("exponents on top of each other", MAX_HEIGHT));
        }
        Ok(Self::term(Rational::ONE, exponent))
    }

    fn height(&self) -> usize {
        self.0.iter().map(|term| 1 + term.exponent.height()).max().unwrap_or(0)
    }

    /// Roughly how many steps it takes to copy.
    pub(crate) fn weight(&self) -> usize {
        self.0.iter().map(|term| 1 + crate::ring::bits(&term.coefficient) / 1024 + term.exponent.weight()).sum()
    }

    pub fn sign(&self) -> Ordering {
        self.lead().map_or(Ordering::Equal, |lead| lead.coefficient.cmp(&Rational::ZERO))
    }

    pub fn as_rational(&self) -> Option<Rational> {
        match &self.0[..] {
            [] => Some(Rational::ZERO),
            [term] if term.exponent.0.is_empty() => Some(term.coefficient.clone()),
            _ => None,
        }
    }

    pub(crate) fn scaled(&self, factor: &Rational) -> Self {
        self.map(|coefficient| coefficient * factor)
    }
}

impl Ord for Normal {
    /// The first difference decides, since each term outweighs all those after it.
    fn cmp(&self, other: &Self) -> Ordering {
        let shared = self.0.iter().zip(&other.0).take_while(|(a, b)| a == b).count();
        let sign = |term: &Term<Rational>| term.coefficient.cmp(&Rational::ZERO);
        match (self.0.get(shared), other.0.get(shared)) {
            (None, None) => Ordering::Equal,
            (Some(a), None) => sign(a),
            (None, Some(b)) => sign(b).reverse(),
            (Some(a), Some(b)) => match a.exponent.cmp(&b.exponent) {
                Ordering::Greater => sign(a),
                Ordering::Less => sign(b).reverse(),
                Ordering::Equal => a.coefficient.cmp(&b.coefficient),
            },
        }
    }
}

impl PartialOrd for Normal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
