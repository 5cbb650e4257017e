//! Sets of integers closed under addition or subtraction.
//!
//! Under subtraction, or under addition with both signs, the closure is every multiple of the gcd.
//! With one sign it is a numerical semigroup, scaled by the gcd, which its [`apery`] set describes.

mod apery;
mod notation;
mod rounds;
mod witness;

pub use rounds::{Birth, rounds};

use alloc::vec;
use alloc::vec::Vec;
use apery::Apery;
use coppice_solver::Study;
use coppice_values::Fault;
pub use dashu_int::IBig as Integer;
use dashu_int::UBig;
use dashu_int::ops::{ExtendedGcd, Gcd, UnsignedAbs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Subtract,
}

/// Generators, in ascending order and each once. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub operation: Operation,
    generators: Vec<Integer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Closure {
    pub gcd: Integer,
    pub two_sided: bool,
    /// The gap farthest from zero.
    pub largest_gap: Option<Integer>,
    pub gap_count: Integer,
    /// The generators that are not sums of others.
    pub minimal: Vec<Integer>,
}

/// Why a number is in the closure, or is not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Membership {
    /// How many of each generator make it. Under addition, no count is negative.
    Made(Vec<Integer>),
    NotAMultiple,
    /// Sums of numbers of one sign have that sign.
    WrongSide,
    /// The member nearest zero with the same remainder, on division by the least generator, is further out.
    Gap {
        modulus: Integer,
        first: Integer,
    },
}

fn out_of_time() -> Fault {
    Fault::limit("this set takes longer to work out than the budget allows")
}

impl Set {
    pub fn generators(&self) -> &[Integer] {
        &self.generators
    }

    pub fn gcd(&self) -> Integer {
        self.generators.iter().filter(|g| !g.is_zero()).fold(UBig::ZERO, |gcd, g| gcd.gcd(g.unsigned_abs())).into()
    }

    pub fn is_two_sided(&self) -> bool {
        let has = |sign: i8| self.generators.iter().any(|g| g.signum() == sign.into());
        if self.operation == Operation::Subtract { has(1) || has(-1) } else { has(1) && has(-1) }
    }

    /// For generators of one sign: their gcd with that sign, and the Apéry set of the generators divided by it.
    async fn semigroup(&self, study: &Study) -> Result<(Integer, Apery), Fault> {
        let unit = if self.generators[0] < Integer::ZERO { -self.gcd() } else { self.gcd() };
        let sizes = self.generators.iter().map(|g| (g / &unit).unsigned_abs()).collect();
        Ok((unit, Apery::of(sizes, study).await?))
    }

    pub async fn closure(&self, study: &Study) -> Result<Closure, Fault> {
        let mut closure = Closure {
            gcd: self.gcd(),
            two_sided: self.is_two_sided(),
            largest_gap: None,
            gap_count: Integer::ZERO,
            minimal: Vec::new(),
        };
        if closure.two_sided || closure.gcd.is_zero() {
            for generator in &self.generators {
                let others = Self {
                    operation: Operation::Add,
                    generators: self.generators.iter().filter(|&g| g != generator).cloned().collect(),
                };
                if !study.carry_on().await {
                    return Err(out_of_time());
                }
                if others.generators.is_empty() || !others.contains(generator, study).await? {
                    closure.minimal.push(generator.clone());
                }
            }
            return Ok(closure);
        }
        let (unit, apery) = self.semigroup(study).await?;
        let minimal = self.generators.iter().enumerate().filter(|&(i, g)| g.is_zero() || apery.is_minimal(i));
        closure.minimal = minimal.map(|(_, g)| g.clone()).collect();
        (closure.largest_gap, closure.gap_count) =
            (apery.largest_gap().map(|gap| unit * gap), apery.gap_count().into());
        Ok(closure)
    }

    pub async fn contains(&self, n: &Integer, study: &Study) -> Result<bool, Fault> {
        if self.is_two_sided() {
            return Ok((n % self.gcd()).is_zero());
        }
        Ok(matches!(self.any_membership(n, study).await?, Membership::Made(_)))
    }

    /// A member comes with a short sum that makes it. For small numbers no sum has fewer terms.
    pub async fn membership(&self, n: &Integer, study: &Study) -> Result<Membership, Fault> {
        Ok(match self.any_membership(n, study).await? {
            Membership::Made(counts) if !self.generators.contains(n) => Membership::Made(self.shortened(n, counts)),
            other => other,
        })
    }

    async fn any_membership(&self, n: &Integer, study: &Study) -> Result<Membership, Fault> {
        let gcd = self.gcd();
        if let Some(own) = self.generators.iter().position(|g| g == n) {
            return Ok(Membership::Made((0..self.generators.len()).map(|i| u8::from(i == own).into()).collect()));
        }
        if gcd.is_zero() || !(n % &gcd).is_zero() {
            return Ok(Membership::NotAMultiple);
        }
        if self.is_two_sided() {
            return Ok(Membership::Made(self.combination(n)));
        }
        if self.generators.iter().all(|g| g * n <= Integer::ZERO) {
            return Ok(Membership::WrongSide);
        }
        let (unit, apery) = self.semigroup(study).await?;
        Ok(match apery.witness(&(n / &unit).unsigned_abs()) {
            Ok(counts) => Membership::Made(counts.into_iter().map(Integer::from).collect()),
            Err(first) => Membership::Gap { modulus: &unit * apery.modulus(), first: unit * first },
        })
    }

    /// Writes a multiple of the gcd in terms of the generators, by the extended Euclidean algorithm.
    /// The closure must have members of both signs.
    fn combination(&self, n: &Integer) -> Vec<Integer> {
        let (mut reached, mut counts) = (Integer::ZERO, vec![Integer::ZERO; self.generators.len()]);
        for (i, generator) in self.generators.iter().enumerate().filter(|(_, g)| !g.is_zero()) {
            let (gcd, old, new) = (&reached).gcd_ext(generator);
            counts.iter_mut().for_each(|count| *count *= &old);
            (reached, counts[i]) = (gcd.into(), new);
        }
        counts.iter_mut().for_each(|count| *count *= n / &reached);
        if self.operation == Operation::Add {
            // |a| copies of b and |b| copies of a add up to nothing, where their signs differ.
            for (i, generator) in self.generators.iter().enumerate().filter(|(_, g)| !g.is_zero()) {
                let opposite = if *generator > Integer::ZERO { 0 } else { counts.len() - 1 };
                let [own, other] = [generator, &self.generators[opposite]].map(|g| Integer::from(g.unsigned_abs()));
                if counts[i] < Integer::ZERO || counts.iter().all(Integer::is_zero) {
                    let times = (-&counts[i] + &other - Integer::ONE) / &other;
                    let times = times.max(Integer::ONE);
                    counts[i] += &times * other;
                    counts[opposite] += times * own;
                }
            }
        }
        counts
    }
}
