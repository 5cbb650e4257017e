//! Shows that play ends, by a weighted sum of the counts that falls at every move.
//!
//! No weight is negative, so the sum is a whole number that cannot go below 0. Without this, an induction over the
//! positions would prove nothing.

use super::{Moves, Obstacle, weighted};
use alloc::vec;
use alloc::vec::Vec;
use coppice_automata::{Automaton, Track};
use coppice_solver::Study;
use coppice_values::Halt;

/// The most times that weights are put to the automata, and that they are adjusted in between.
const MAX_TRIALS: usize = 12;
const MAX_ADJUSTMENTS: usize = 20_000;

/// How far each count falls in a move that does not lower the weighted sum, if there is such a move.
async fn exception(moves: &Moves, weights: &[u64], study: &Study) -> Result<Option<Vec<i64>>, Halt> {
    for step in &moves.steps {
        let [before, after] = [weighted(weights, 0..)?, weighted(weights, step.after.iter().copied())?];
        let rising = step.pairs.and(&Automaton::at_most(&before, &after, study).await?, study).await?;
        if rising.is_empty() {
            continue;
        }
        let tracks = Vec::from_iter((0..moves.width as Track).chain(step.after.iter().copied()));
        let numbers = rising.least(&tracks, study).await?.ok_or(Halt::Full)?;
        let numbers: Vec<i64> = numbers.iter().map(i64::try_from).collect::<Result<_, _>>().map_err(|_| Halt::Full)?;
        return Ok(Some((0..moves.width).map(|count| numbers[count] - numbers[moves.width + count]).collect()));
    }
    Ok(None)
}

/// Weights under which each of these moves lowers the sum. Each move that does not adds its direction to them, as in
/// training a perceptron. They are only a guess, which [`exception`] checks.
fn fitting(falls: &[Vec<i64>], width: usize) -> Option<Vec<u64>> {
    let mut weights = vec![1u64; width];
    for _ in 0..MAX_ADJUSTMENTS {
        let total =
            |fall: &[i64]| fall.iter().zip(&weights).map(|(&own, &by)| i128::from(own) * i128::from(by)).sum::<i128>();
        let Some(fall) = falls.iter().find(|fall| total(fall) <= 0) else { return Some(weights) };
        weights.iter_mut().zip(fall).for_each(|(weight, own)| *weight = weight.saturating_add_signed(own.signum()));
    }
    None
}

/// They are all 1 if that will do.
pub(super) async fn weights(moves: &Moves, study: &Study) -> Result<Vec<u64>, Obstacle> {
    let mut falls = Vec::new();
    while let Some(weights) = fitting(&falls, moves.width).filter(|_| falls.len() < MAX_TRIALS) {
        match exception(moves, &weights, study).await? {
            None => return Ok(weights),
            Some(fall) => falls.push(fall),
        }
    }
    Err(Obstacle::MayNotEnd)
}
