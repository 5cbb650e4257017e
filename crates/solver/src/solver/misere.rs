//! The recurrence of misère play, in which whoever cannot move wins.
//!
//! Values do not add under this rule, so a sum is searched whole. Its parts are kept sorted, which
//! makes sums that differ only in their order one position.

use super::options_of;
use super::search::{Expansion, Recurrence};
use crate::{Ruleset, Unsolved};
use alloc::vec::Vec;
use coppice_values::{Arena, Fault, Halt, Meter, Player};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Turn<Position> {
    pub parts: Vec<Position>,
    mover: Player,
}

/// Whether the player to move wins.
#[derive(Clone, PartialEq)]
pub(super) struct MisereWinner<R>(pub R);

impl<R: Ruleset> MisereWinner<R> {
    pub fn turn(&self, positions: Vec<R::Position>, mover: Player) -> Turn<R::Position> {
        let split = |position| self.0.split(&position).unwrap_or_else(|| [position].into());
        let mut parts: Vec<_> = positions.into_iter().flat_map(split).map(|part| self.0.normal_form(part)).collect();
        parts.sort_unstable();
        // In an impartial game it makes no difference who is to move, so one answer serves both.
        Turn { parts, mover: if self.0.is_impartial() { Player::Left } else { mover } }
    }
}

impl<R: Ruleset> Recurrence for MisereWinner<R> {
    type Key = Turn<R::Position>;
    type Answer = bool;
    type Method = ();

    fn expand(&self, Turn { parts, mover }: &Self::Key, _: &mut Arena) -> Result<Expansion<Self>, Unsolved> {
        if let Some(outcome) = self.0.misere_closed_form(parts) {
            return Ok(Expansion::Known(outcome.winner(*mover) == Some(*mover)));
        }
        let mut turns = Vec::new();
        for (index, part) in parts.iter().enumerate().filter(|&(index, part)| parts[..index].last() != Some(part)) {
            for option in options_of(&self.0, part, *mover) {
                let mut after = parts.clone();
                after[index] = option?;
                turns.push(self.turn(after, mover.opponent()));
            }
        }
        Ok(Expansion::Needs(turns, ()))
    }

    fn extra_bytes(turn: &Self::Key) -> usize {
        turn.parts.len() * (size_of::<R::Position>() + 16)
    }

    fn is_decisive(&self, opponent_wins: bool) -> bool {
        !opponent_wins
    }

    fn combine(&self, (): &(), opponent_wins: &[bool], _: &mut Arena, _: &mut Meter) -> Result<bool, Halt> {
        Ok(opponent_wins.is_empty() || opponent_wins.contains(&false))
    }

    fn endless(&self, cycle: Vec<Self::Key>) -> Fault {
        let parts: Vec<_> = cycle.into_iter().flat_map(|turn| turn.parts).collect();
        self.0.endless(&parts)
    }
}
