//! Best play, and the count of all games.
//!
//! The future depends only on the turn, the last digit and who leads in the finished columns, so
//! thirty states a turn stand for every game.

use super::MakeItMore;
use coppice_solver::Prospect;
use coppice_values::{Outcome, Player};
use core::cmp::Ordering;

/// How many of the possible games end each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub left: u64,
    pub right: u64,
    pub draws: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The result when both players play their best.
    pub outcome: Outcome,
    pub census: Census,
}

impl Census {
    pub fn total(self) -> u64 {
        self.left + self.right + self.draws
    }
}

const LEADS: [Ordering; 3] = [Ordering::Less, Ordering::Equal, Ordering::Greater];

/// The forecasts at one turn, by last digit and by lead.
type Stage = [[Forecast; 3]; 10];

fn look_up(stage: &Stage, last: u8, lead: Ordering) -> Forecast {
    stage[usize::from(last)][(lead as i8 + 1) as usize]
}

impl MakeItMore {
    pub fn forecast(&self) -> Forecast {
        let ended = |outcome| {
            let [left, right, draws] =
                [Outcome::Left, Outcome::Right, Outcome::Draw].map(|way| u64::from(way == outcome));
            Forecast { outcome, census: Census { left, right, draws } }
        };
        let mut stage: Stage = [LEADS.map(|lead| ended(self.verdict(lead))); 10];
        for turn in (self.digits.len()..2 * self.columns).rev() {
            let player = Player::BOTH[turn % 2];
            let state = |last: u8, lead: Ordering| {
                // Right's digit finishes a column, and Left's digit in it is the last one written.
                let after = |digit| look_up(&stage, digit, player.of([lead, last.cmp(&digit).then(lead)]));
                let join = |a: Forecast, b: Forecast| Forecast {
                    outcome: core::cmp::max_by_key(a.outcome, b.outcome, |&outcome| {
                        Prospect::of(player, Some(outcome), player)
                    }),
                    census: Census {
                        left: a.census.left + b.census.left,
                        right: a.census.right + b.census.right,
                        draws: a.census.draws + b.census.draws,
                    },
                };
                self.allowed(last).map(after).reduce(join).unwrap_or(ended(Outcome::Draw))
            };
            stage = core::array::from_fn(|last| LEADS.map(|lead| state(last as u8, lead)));
        }
        look_up(&stage, self.last(), self.lead())
    }
}
