//! The best move in a position of any game.

use crate::{Game, Study};
use alloc::vec::Vec;
use coppice_values::{Outcome, Player};

/// What a player can force, from worst to best. An open question is worth a try before a sure loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Unknown,
    Draw,
    Win,
}

impl Prospect {
    /// The prospect of `player` in a position of that outcome, with `mover` to play.
    pub fn of(player: Player, outcome: Option<Outcome>, mover: Player) -> Self {
        match outcome.map(|outcome| outcome.winner(mover)) {
            None => Self::Unknown,
            Some(None) => Self::Draw,
            Some(Some(winner)) if winner == player => Self::Win,
            Some(Some(_)) => Self::Loss,
        }
    }
}

/// A move, and what is proved of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice<M> {
    pub chosen: M,
    /// [`Prospect::Unknown`] marks a guess; `None` marks a move made at random.
    pub prospect: Option<Prospect>,
}

/// Which of these counts to lower, and to what, to bring a very long game near its end.
pub fn hastening_count(counts: &[u64]) -> Option<(usize, u64)> {
    /// A count that takes too many turns to play out, and one that does not.
    const LONG: u64 = 24;
    const SHORT: u64 = 9;
    let (index, &largest) = counts.iter().enumerate().max_by_key(|&(_, count)| count)?;
    (largest > LONG).then_some((index, SHORT))
}

/// The best move that can be proved within the budget, or else the best guess.
pub async fn advise<G: Game>(position: &G, player: Player, study: &Study) -> Option<Advice<G::Move>> {
    best_of(position.candidates(player, study).await, position, player, study).await
}

/// Of equally good candidates, the first is taken.
pub async fn best_of<G: Game>(
    candidates: Vec<G::Move>,
    position: &G,
    player: Player,
    study: &Study,
) -> Option<Advice<G::Move>> {
    let mut best: Option<Advice<G::Move>> = None;
    for chosen in candidates {
        let is_in_time = study.carry_on().await || best.is_none();
        let outcome = if is_in_time { position.play(chosen).outcome(study).await } else { None };
        let prospect = Some(Prospect::of(player, outcome, player.opponent()));
        if best.is_none_or(|best| prospect > best.prospect) {
            best = Some(Advice { chosen, prospect });
        }
        if prospect == Some(Prospect::Win) || (prospect == Some(Prospect::Unknown) && study.is_spent()) {
            break;
        }
    }
    // Where moves are without end, a winning one may lie beyond every candidate.
    if let Some(best) = best.as_mut().filter(|best| best.prospect == Some(Prospect::Loss))
        && Prospect::of(player, position.outcome(study).await, player) == Prospect::Win
    {
        best.prospect = Some(Prospect::Unknown);
    }
    best
}
