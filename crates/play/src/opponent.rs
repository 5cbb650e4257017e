//! The computer as a player , for any game.

use coppice_games::catalogue::{MoveName, Position};
use coppice_solver::{Advice, Game, Prospect, Study, best_of};
use coppice_values::Player;
use fastrand::Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Perfect,
    /// Plays one move in three at random.
    Casual,
    Random,
}

/// The computer's move at a level. The same seed gives the same choice.
pub async fn choose(
    position: &Position,
    player: Player,
    level: Level,
    seed: u64,
    study: &Study,
) -> Option<Advice<MoveName>> {
    /// A position may have 10^18 moves; the first of them are choice enough.
    const CHOICES: usize = 200_000;
    let mut rng = Rng::with_seed(seed);
    if level == Level::Perfect || (level == Level::Casual && rng.u8(..3) > 0) {
        let mut candidates = position.candidates(player, study).await;
        // Where turns are fixed, as in Make It More, the candidates are all the moves, in no order of merit.
        if position.turn().is_some() {
            rng.shuffle(&mut candidates);
        }
        let best = best_of(candidates, position, player, study).await?;
        let hastening = position.hastening_move().filter(|_| best.prospect == Some(Prospect::Loss));
        return Some(Advice { chosen: hastening.unwrap_or(best.chosen), ..best });
    }
    let count = position.moves(player).take(CHOICES).count();
    let chosen = position.moves(player).nth(rng.usize(..count.max(1)))?;
    Some(Advice { chosen, prospect: None })
}
