//! The part that a proof rests on.
//!
//! `formula` turns a term into an automaton, `moves` does so for a game's rules, `ending` shows that play ends,
//! `theorem` checks values by induction, and `claim` holds a claim against them.

mod claim;
mod ending;
mod formula;
mod moves;
mod theorem;

pub use claim::{Claim, Decision};
pub(crate) use theorem::{Checked, Induction};
pub use theorem::{Origin, Theorem};

use alloc::string::String;
use alloc::vec::Vec;
use coppice_automata::{Automaton, Linear, Track};
use coppice_rules::MAX_WIDTH;
use coppice_solver::Study;
use coppice_values::Halt;
use dashu_int::UBig;
use moves::Moves;

// The counts of a position are on the first tracks, and these are the others.

/// The first count after a move.
const AFTER: Track = MAX_WIDTH as Track;
/// The position's Grundy value. Where only the winner matters, it is 0 if the player to move loses, and otherwise 1.
const VALUE: Track = 2 * AFTER;
const OTHER_VALUE: Track = VALUE + 1;
/// The variable of the first `for`.
const LOOPS: Track = VALUE + 2;
/// The first of those that hold the results of a term's operations.
const HIDDEN: Track = 32;

/// Why automata could not settle a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Halted(Halt),
    /// A part of the rules is outside the method. `at` is its byte, and `deed` is a clause such as “uses gcd”.
    InRules {
        at: usize,
        deed: String,
    },
    InClaim {
        deed: String,
    },
    Partizan,
    MayNotEnd,
    /// Nothing that was guessed from the table could be proved.
    NoPattern,
}

impl From<Halt> for Obstacle {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

async fn equal(first: &Linear, second: &Linear, study: &Study) -> Result<Automaton, Halt> {
    Automaton::zero(&first.plus(-1, second)?, study).await
}

async fn less(small: &Linear, large: &Linear, study: &Study) -> Result<Automaton, Halt> {
    Automaton::at_most(large, small, study).await.map(Automaton::complement)
}

async fn natural(number: &Linear, study: &Study) -> Result<Automaton, Halt> {
    Automaton::at_most(&Linear::default(), number, study).await
}

/// The tuples that the set holds once that track has this number.
async fn with_number(set: &Automaton, track: Track, number: u64, study: &Study) -> Result<Automaton, Halt> {
    set.and(&Automaton::number(track, &number.into(), study).await?, study).await?.exists(track, study).await
}

/// The sum of the numbers on these tracks, each times its weight.
fn weighted(weights: &[u64], tracks: impl IntoIterator<Item = Track>) -> Result<Linear, Halt> {
    let mut terms = weights.iter().zip(tracks);
    terms.try_fold(Linear::default(), |sum, (&weight, track)| sum.plus(weight.into(), &Linear::of(track)))
}

/// The position of the set with the least weighted sum of counts, and then the least first count, and so on.
async fn lightest(set: &Automaton, weights: &[u64], study: &Study) -> Result<Option<Vec<UBig>>, Halt> {
    let with_sum = set.and(&equal(&weighted(weights, 0..)?, &Linear::of(HIDDEN), study).await?, study).await?;
    let order = Vec::from_iter([HIDDEN].into_iter().chain(0..weights.len() as Track));
    Ok(with_sum.least(&order, study).await?.map(|numbers| numbers[1..].into()))
}
