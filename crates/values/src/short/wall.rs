//! One wall of a thermograph: a broken line that gives a stop for each tax of 0 or more.

use crate::{Dyadic, Player};
use alloc::vec::Vec;
use core::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corner {
    pub tax: Dyadic,
    pub stop: Dyadic,
}

/// Its corners, in order of tax, starting at 0. Between two of them it is upright, or the stop changes exactly as
/// fast as the tax. Above the last it is upright.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall(pub Vec<Corner>);

impl Wall {
    pub(super) fn upright(stop: Dyadic) -> Self {
        Self([Corner { tax: Dyadic::ZERO, stop }].into())
    }

    /// The wall through these points, without those at which it does not bend.
    pub(super) fn through(points: impl IntoIterator<Item = Corner>) -> Self {
        let mut corners: Vec<Corner> = Vec::new();
        for point in points {
            if let [.., a, b] = &corners[..]
                && a.stop.cmp(&b.stop) == b.stop.cmp(&point.stop)
            {
                corners.pop();
            }
            corners.push(point);
        }
        if matches!(&corners[..], [.., a, b] if a.stop == b.stop) {
            corners.pop();
        }
        Self(corners)
    }

    pub fn at(&self, tax: &Dyadic) -> Dyadic {
        let next = self.0.partition_point(|corner| corner.tax <= *tax).max(1);
        let Some(below) = self.0.get(next - 1) else { return Dyadic::ZERO };
        match self.0.get(next).map(|above| above.stop.cmp(&below.stop)) {
            Some(Ordering::Greater) => &below.stop + &(tax - &below.tax),
            Some(Ordering::Less) => &below.stop - &(tax - &below.tax),
            _ => below.stop.clone(),
        }
    }

    /// The taxes at which either wall bends, in order.
    pub(super) fn bends_with(&self, other: &Self) -> Vec<Dyadic> {
        let mut taxes: Vec<_> = self.0.iter().chain(&other.0).map(|corner| corner.tax.clone()).collect();
        taxes.sort();
        taxes.dedup();
        taxes
    }

    /// At each tax, whichever stop the player likes better. The two walls must never lean opposite ways.
    pub(super) fn best_with(&self, other: &Self, player: Player) -> Self {
        let lead = |tax: &Dyadic| &self.at(tax) - &other.at(tax);
        let mut taxes: Vec<Dyadic> = Vec::new();
        for tax in self.bends_with(other) {
            // Where they cross, one is upright, so the gap closes as fast as the tax rises.
            let crosses = |last: &&Dyadic| {
                lead(last).favours().is_some_and(|ahead| lead(&tax).favours() == Some(ahead.opponent()))
            };
            let crossing = taxes.last().filter(crosses).map(|last| last + &lead(last).abs());
            taxes.extend(crossing.into_iter().chain([tax]));
        }
        let best = |tax: Dyadic| {
            let wall = if lead(&tax).favours() == Some(player) { self } else { other };
            Corner { stop: wall.at(&tax), tax }
        };
        Self::through(taxes.into_iter().map(best))
    }
}
