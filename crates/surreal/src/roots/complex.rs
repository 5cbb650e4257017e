//! The roots of a polynomial with ordinary complex coefficients.
//!
//! They are found in fixed point by the Durand–Kerner iteration, and then proved: a polynomial of
//! degree n has a root within n·|p(z)/p′(z)| of any z, so n such discs that do not meet hold one each.

use super::Polynomial;
use crate::field::{Ball, content, magnitude, power_of_two};
use crate::{Effort, Rational, Ring};
use alloc::vec::Vec;
use coppice_values::Fault;
use dashu_int::IBig;
use dashu_int::ops::BitTest;

type Fixed = [IBig; 2];

pub(super) fn too_close() -> Fault {
    Fault::limit(
        "some roots are too close to tell apart; with coefficients that are not exact, only simple roots are supported",
    )
}

/// Each root with its multiplicity, for a constant term that is not zero. A Gaussian-rational root
/// of an exact polynomial is exact.
pub(super) fn roots(polynomial: &Polynomial<Ball>, effort: &Effort) -> Result<Vec<(Ball, usize)>, Fault> {
    let exact = polynomial.coefficients().iter().all(Ball::is_exact);
    let factors = if exact && polynomial.degree() > 1 {
        polynomial.square_free(effort)?
    } else {
        [(polynomial.monic(effort)?, 1)].into()
    };
    let mut roots = Vec::new();
    for (factor, power) in factors {
        let simple = if factor.degree() == 1 {
            [factor.coefficient(0).negative()].into()
        } else {
            simple_roots(&factor, effort)?
        };
        roots.extend(simple.into_iter().map(|root| (root, power)));
    }
    Ok(roots)
}

fn simple_roots(monic: &Polynomial<Ball>, effort: &Effort) -> Result<Vec<Ball>, Fault> {
    let (degree, slope) = (monic.degree(), monic.derivative(effort)?);
    // A Gaussian-rational root, times this, is a Gaussian integer.
    let grid = Rational::from(
        content(monic.coefficients().iter().filter(|c| c.is_exact()).flat_map(|c| [&c.re, &c.im]))
            .denominator()
            .clone(),
    );
    let sizes: Vec<_> = monic.coefficients().iter().map(|c| c.least().map(|least| magnitude(&least))).collect();
    let places = 160
        + 2 * magnitude(&grid).unsigned_abs()
        + 2 * sizes.iter().flatten().map(|size| size.unsigned_abs()).max().unwrap_or(0);
    let mut roots = Vec::new();
    for point in iterate(monic, &sizes, places, effort)? {
        let [re, im] = point.map(|part| Rational::from(part) * power_of_two(-(places as isize)));
        let [near_re, near_im] = [&re, &im].map(|part| Rational::from((part * &grid).round()) / &grid);
        let (near, mut root) = (Ball::exactly(near_re, near_im), Ball::exactly(re, im));
        let (value, slope) = (monic.at(&root, effort)?.greatest(), slope.at(&root, effort)?.least());
        root.radius = Some(
            value
                .zip(slope)
                .map(|(value, slope)| Rational::from(degree) * value / slope + power_of_two(-(places as isize)))
                .ok_or_else(too_close)?,
        );
        let is_near = near.minus(&root, effort)?.least().is_none() && monic.at(&near, effort)?.is_zero();
        roots.push(if is_near { near } else { root });
    }
    for (i, a) in roots.iter().enumerate() {
        roots[..i].iter().try_for_each(|b| a.minus(b, effort)?.least().map(drop).ok_or_else(too_close))?;
    }
    roots.sort_by(|a, b| {
        ((&b.re * Rational::from(1u64 << 40)).round(), &b.im)
            .cmp(&((&a.re * Rational::from(1u64 << 40)).round(), &a.im))
    });
    Ok(roots.into_iter().map(Ball::rounded).collect())
}

fn iterate(
    monic: &Polynomial<Ball>,
    sizes: &[Option<isize>],
    places: usize,
    effort: &Effort,
) -> Result<Vec<Fixed>, Fault> {
    let fixed = |part: &Rational| (part * power_of_two(places as isize)).floor();
    let coefficients: Vec<Fixed> = monic.coefficients().iter().map(|c| [fixed(&c.re), fixed(&c.im)]).collect();
    let times = |[a, b]: &Fixed, [c, d]: &Fixed| [(a * c - b * d) >> places, (a * d + b * c) >> places];
    let over = |[a, b]: &Fixed, [c, d]: &Fixed| {
        let norm = (c * c + d * d).max(IBig::ONE);
        [((a * c + b * d) << places) / &norm, ((b * c - a * d) << places) / norm]
    };
    // The starting guesses take their sizes from the coefficients, and each is rotated from the one before.
    let (turn, mut heading) =
        ([-3, 4].map(|part| fixed(&(Rational::from(part) / Rational::from(5)))), [fixed(&Rational::ONE), IBig::ZERO]);
    let start = |k: usize| {
        let steepest = |low: usize| {
            (k + 1..sizes.len()).filter_map(|high| Some((sizes[low]? - sizes[high]?) / (high - low) as isize)).min()
        };
        heading = times(&heading, &turn);
        times(&heading, &[fixed(&power_of_two((0..=k).filter_map(steepest).max().unwrap_or(0))), IBig::ZERO])
    };
    let mut points: Vec<Fixed> = (0..monic.degree()).map(start).collect();
    let mut calm_rounds = 0;
    while calm_rounds < 2 {
        effort.spend(points.len().pow(2) * (2 + (places / 200).pow(2)))?;
        calm_rounds += 1;
        for k in 0..points.len() {
            let here = points[k].clone();
            let value = coefficients.iter().rev().fold(Fixed::default(), |high, [re, im]| {
                let [a, b] = times(&high, &here);
                [a + re, b + im]
            });
            let others = points.iter().enumerate().filter(|&(j, _)| j != k);
            let step =
                others.fold(value, |step, (_, other)| over(&step, &[&here[0] - &other[0], &here[1] - &other[1]]));
            if step.iter().any(|part| part.bit_len() > places / 2) {
                calm_rounds = 0;
            }
            points[k] = [&here[0] - &step[0], &here[1] - &step[1]];
        }
    }
    Ok(points)
}
