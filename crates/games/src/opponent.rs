//! The computer as a player and as an adviser, for any game.

use crate::{Solve, Study};
use coppice_values::{Outcome, Player};
use fastrand::Rng;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Perfect,
    /// Plays one move in three at random.
    Casual,
    Random,
}

/// A move, and what is proved of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice<M> {
    pub chosen: M,
    /// [`Prospect::Unknown`] marks a guess; `None` marks a move made at random.
    pub prospect: Option<Prospect>,
}

/// The best move that can be proved within the budget, or else the best guess.
pub async fn advise<G: Solve>(position: &G, player: Player, study: &Study) -> Option<Advice<G::Move>> {
    let mut best: Option<Advice<G::Move>> = None;
    for chosen in position.candidates(player, study).await {
        study.breathe().await;
        let outcome = position.play(chosen).outcome(study).await;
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

/// The computer's move at a level. The same seed gives the same choice.
pub async fn choose<G: Solve>(
    position: &G,
    player: Player,
    level: Level,
    seed: u64,
    study: &Study,
) -> Option<Advice<G::Move>> {
    /// A position may have 10^18 moves; the first of them are choice enough.
    const CHOICES: usize = 200_000;
    let mut rng = Rng::with_seed(seed);
    if level == Level::Perfect || (level == Level::Casual && rng.u8(..3) > 0) {
        return advise(position, player, study).await;
    }
    let count = position.moves(player).take(CHOICES).count();
    let chosen = position.moves(player).nth(rng.usize(..count.max(1)))?;
    Some(Advice { chosen, prospect: None })
}
