//! Exact values and winners of small combinatorial games.
//!
//! ```
//! use coppice::{Error, Outcome};
//!
//! let solution = coppice::solve("hackenbush", "rl + l")?;
//! assert_eq!(solution.value.as_deref(), Some("1/2"));
//! assert_eq!(solution.outcome, Outcome::Left);
//!
//! assert!(matches!(coppice::solve("nim", "3,x"), Err(Error::Input { offset: Some(2), .. })));
//! # Ok::<(), Error>(())
//! ```
//!
//! For a game of your own, implement [`Ruleset`] and call [`solve_rules`], as
//! `examples/toads_and_frogs.rs` does. [`games`], [`solver`] and [`values`] are the crates underneath, for
//! searches that pause, for moves and for arithmetic on values.

mod error;

pub use coppice_games as games;
pub use coppice_solver::{self as solver, Ruleset};
pub use coppice_values::{self as values, Outcome, Player};
pub use error::Error;

use coppice_games::catalogue;
use coppice_hackenbush::infinite::Forest;
use coppice_solver::{Appraisal, Game, Solver, Study};
use coppice_values::{Halt, Meter};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins, if both play their best.
    pub outcome: Outcome,
    /// The exact value, such as `3/4`, `*2` or `{1|0}`. It is missing where the game has no values,
    /// as in Make It More, and where the winner is proved but the value is out of reach.
    pub value: Option<String>,
}

/// Solves a position of a game in the [catalogue], however long that takes.
pub fn solve(game: &str, position: &str) -> Result<Solution, Error> {
    solve_in(&Study::unlimited(), game, position)
}

/// As [`solve`], but it gives up after about that long.
pub fn solve_within(game: &str, position: &str, budget: Duration) -> Result<Solution, Error> {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let meter = Meter::new(|| milliseconds(START.elapsed()), milliseconds(budget));
    solve_in(&Study::new(Rc::default(), meter), game, position)
}

/// Solves a position of any ruleset under normal play, in which whoever cannot move loses.
pub fn solve_rules<R: Ruleset>(rules: &R, position: &R::Position) -> Result<Solution, Error> {
    let study = Study::unlimited();
    let value = study.finish(Solver::new(rules, &study).value(position))?;
    solution(study.finish(study.appraisal(Ok(value))), &study)
}

/// Who wins a position of any ruleset under misère play, in which whoever cannot move wins.
pub fn misere_outcome<R: Ruleset>(rules: &R, position: &R::Position) -> Result<Outcome, Error> {
    let study = Study::unlimited();
    Ok(study.finish(Solver::new(rules, &study).misere_outcome(position))?)
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

fn solve_in(study: &Study, game: &str, text: &str) -> Result<Solution, Error> {
    catalogue::find(game.split('/').next().unwrap_or(game)).map_err(|_| Error::UnknownGame(game.into()))?;
    let position = catalogue::Variant::find(game, None)?.read(text)?;
    let Some(forest) = position.typed::<Forest>() else {
        return solution(study.finish(position.appraise(study)), study);
    };
    let number = forest.value()?;
    let outcome = Outcome::from_order(number.sign().is_ge(), number.sign().is_le());
    Ok(Solution { outcome, value: Some(number.written().text) })
}

fn solution(appraisal: Appraisal, study: &Study) -> Result<Solution, Error> {
    let outcome = appraisal.outcome.ok_or(appraisal.halted.unwrap_or(Halt::Full))?;
    Ok(Solution { outcome, value: appraisal.value.and_then(|value| study.arena().print(value)) })
}
