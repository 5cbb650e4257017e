//! The computer as a player, for any game.

use coppice_games::catalogue::{MoveName, Position, Shape};
use coppice_solver::{Advice, Appraisal, Game, Prospect, Study, best_of};
use coppice_values::{Dyadic, Player};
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
    /// A better stop is only a nicety, and is not worth keeping the opponent waiting for.
    const STEPS_FOR_STOPS: u64 = 2_000_000;
    let mut rng = Rng::with_seed(seed);
    if level == Level::Perfect || (level == Level::Casual && rng.u8(..3) > 0) {
        let mut candidates = position.candidates(player, study).await;
        // Where turns are fixed, as in Make It More, the candidates are all the moves, in no order of merit.
        if position.turn().is_some() {
            rng.shuffle(&mut candidates);
        }
        let mut best = best_of(candidates, position, player, study).await?;
        best.chosen =
            study.briefly(STEPS_FOR_STOPS, with_best_stop(position, player, best, study)).await.unwrap_or(best.chosen);
        let hastening = position.hastening_move().filter(|_| best.prospect == Some(Prospect::Loss));
        return Some(Advice { chosen: hastening.unwrap_or(best.chosen), ..best });
    }
    let count = position.moves(player).take(CHOICES).count();
    let chosen = position.moves(player).nth(rng.usize(..count.max(1)))?;
    Some(Advice { chosen, prospect: None })
}

/// In a game that may be hot, the move that fares as `advice` does and leaves the player the best stop. Of equal moves
/// the advised one is taken. It is `None` if the position has many moves, or their values are not found in time.
async fn with_best_stop(
    position: &Position,
    player: Player,
    advice: Advice<MoveName>,
    study: &Study,
) -> Option<MoveName> {
    const MAX_COMPARED: usize = 24;
    let may_be_hot = matches!(position.shape(), Shape::Value(_) | Shape::Grid(_) | Shape::Sum(_) | Shape::Counts(_));
    if !may_be_hot
        || position.is_impartial()
        || position.is_misere()
        || position.moves(player).nth(MAX_COMPARED).is_some()
    {
        return None;
    }
    let mut best: Option<(Dyadic, MoveName)> = None;
    for chosen in [advice.chosen].into_iter().chain(position.moves(player)) {
        let Appraisal { value, outcome, .. } = position.play(chosen).appraise(study).await;
        let stop = study.arena().stop(value?, player.opponent()).clone();
        let is_better = best.as_ref().is_none_or(|(best, _)| player.of([stop > *best, stop < *best]));
        if is_better && Some(Prospect::of(player, outcome, player.opponent())) == advice.prospect {
            best = Some((stop, chosen));
        }
    }
    best.map(|(_, chosen)| chosen)
}
