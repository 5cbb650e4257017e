//! The general solver: values, Grundy values and misère outcomes, from a game's options alone.
//!
//! Each of the three is a recurrence over positions, and [`search`] works out any of them.

mod misere;
mod normal_play;
mod search;

use crate::{Ruleset, Study, Unsolved};
use coppice_values::{Halt, Outcome, Player, Value};
use misere::MisereWinner;
use normal_play::{CanonicalForm, GrundyValue};
use search::search;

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
    pub async fn value(&self, position: &R::Position) -> Result<Value, Unsolved> {
        if self.rules.is_impartial() {
            return self.grundy(position).await.map(|grundy| self.study.arena().nimber(grundy));
        }
        search(&CanonicalForm(self.rules.clone()), self.rules.normal_form(position.clone()), self.study).await
    }

    /// The size of the Nim heap that the position equals. It is found from Left's options, so it
    /// means something only in an impartial game.
    pub async fn grundy(&self, position: &R::Position) -> Result<u64, Unsolved> {
        search(&GrundyValue(self.rules.clone()), self.rules.normal_form(position.clone()), self.study).await
    }

    /// Who wins if whoever cannot move wins.
    pub async fn misere_outcome(&self, position: &R::Position) -> Result<Outcome, Unsolved> {
        let recurrence = MisereWinner(self.rules.clone());
        let starter_wins = async |mover| {
            let turn = recurrence.turn([position.clone()].into(), mover);
            search(&recurrence, turn, self.study).await
        };
        let left_wins = starter_wins(Player::Left).await?;
        let right_wins = starter_wins(Player::Right).await?;
        Ok(Outcome::from_order(!right_wins, !left_wins))
    }
}

/// The player's options. If there are too many, an error follows the last that is allowed.
fn options_of<R: Ruleset>(
    rules: &R,
    position: &R::Position,
    player: Player,
) -> impl Iterator<Item = Result<R::Position, Unsolved>> {
    let within_limit = |(index, option)| if index < Solver::<R>::MAX_OPTIONS { option } else { Err(Halt::Full.into()) };
    rules.try_options(position, player).enumerate().map(within_limit)
}
