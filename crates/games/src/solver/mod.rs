//! The general solver: values, Grundy values and misère outcomes, from a game's options alone.
//!
//! Each of the three is a recurrence over positions, and [`search`] works out any of them.

mod misere;
mod normal_play;
mod search;

use crate::{Ruleset, Stop, Study};
use alloc::vec::Vec;
use coppice_values::{Fault, Halt, Outcome, Player, Value};
use misere::{MisereWinner, Turn};
use normal_play::{CanonicalForm, GrundyValue};
use search::search;

/// Why the solver gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsolved<Position> {
    /// The time or the memory ran out. What was learnt is kept, so asking again goes further.
    Halted(Halt),
    /// Each of these positions leads to the next, and the last to the first, so the game need not end.
    Loop(Vec<Position>),
    /// The rules go wrong at a position that play can reach.
    Mistake(Fault),
}

impl<Position> Unsolved<Position> {
    /// Why the search stopped, for rules that are known to have no loop and no mistake.
    pub(crate) fn halt(self) -> Halt {
        if let Self::Halted(halt) = self { halt } else { Halt::Full }
    }
}

impl<Position> From<Stop> for Unsolved<Position> {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Halted(halt) => Self::Halted(halt),
            Stop::Mistake(fault) => Self::Mistake(fault),
        }
    }
}

/// Answers questions about one ruleset, within a study's budget.
pub struct Solver<'a, R> {
    rules: &'a R,
    study: &'a Study,
}

impl<'a, R: Ruleset> Solver<'a, R> {
    /// The most options that one player may have in a position that is searched.
    pub const MAX_OPTIONS: usize = 200_000;

    pub fn new(rules: &'a R, study: &'a Study) -> Self {
        Self { rules, study }
    }

    /// The canonical form of the position, in the study's arena.
    pub async fn value(&self, position: &R::Position) -> Result<Value, Unsolved<R::Position>> {
        if self.rules.is_impartial() {
            return self.grundy(position).await.map(|grundy| self.study.arena().nimber(grundy));
        }
        search(&CanonicalForm(self.rules.clone()), self.rules.normal_form(position.clone()), self.study).await
    }

    /// The size of the Nim heap that the position equals. It is found from Left's options, so it
    /// means something only in an impartial game.
    pub async fn grundy(&self, position: &R::Position) -> Result<u64, Unsolved<R::Position>> {
        search(&GrundyValue(self.rules.clone()), self.rules.normal_form(position.clone()), self.study).await
    }

    /// Who wins if whoever cannot move wins.
    pub async fn misere_outcome(&self, position: &R::Position) -> Result<Outcome, Unsolved<R::Position>> {
        let recurrence = MisereWinner(self.rules.clone());
        let starter_wins = async |mover| {
            let turn = recurrence.turn([position.clone()].into(), mover);
            search(&recurrence, turn, self.study).await.map_err(|unsolved| match unsolved {
                Unsolved::Halted(halt) => Unsolved::Halted(halt),
                Unsolved::Mistake(fault) => Unsolved::Mistake(fault),
                Unsolved::Loop(turns) => {
                    Unsolved::Loop(turns.into_iter().flat_map(|Turn { parts, .. }| parts).collect())
                }
            })
        };
        let (left_wins, right_wins) = (starter_wins(Player::Left).await?, starter_wins(Player::Right).await?);
        Ok(Outcome::from_order(!right_wins, !left_wins))
    }
}

/// The player's options. If there are too many, an error follows the last that is allowed.
fn options_of<R: Ruleset>(
    rules: &R,
    position: &R::Position,
    player: Player,
) -> impl Iterator<Item = Result<R::Position, Stop>> {
    let within_limit = |(index, option)| if index < Solver::<R>::MAX_OPTIONS { option } else { Err(Halt::Full.into()) };
    rules.try_options(position, player).enumerate().map(within_limit)
}
