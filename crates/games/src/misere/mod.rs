//! Misère play, in which whoever cannot move wins, for any finite position of the catalogue.
//!
//! A theorem or a table answers where one applies. Otherwise the general solver searches the whole position.

mod components;
mod theorems;

use crate::EVERY_GAME;
use crate::catalogue::{MoveName, Position, Shape};
use crate::chocolate::Reason;
use alloc::format;
use alloc::vec::Vec;
use components::{components_of, search};
use coppice_solver::explain::unsolved;
use coppice_solver::{Advice, Appraisal, Game, Prospect, Step, Study, Unsolved, advise};
use coppice_values::{Fault, Halt, Outcome, Player};

/// The most moves that are tried when the best is looked for.
const MAX_TRIED: usize = 50_000;

/// A game with fixed turns has a misère form of its own, which its own solver knows.
#[inline(always)]
pub(crate) fn applies_to(position: &Position) -> bool {
    // The light engine refuses misère play before it comes to this, so it need not hold the search.
    assert!(EVERY_GAME || !position.is_misere());
    position.is_misere() && position.turn().is_none()
}

/// Who wins a single position that never splits, by a table or by the prover.
async fn look_up(position: &Position, study: &Study) -> Result<Option<Outcome>, Unsolved> {
    let own = match position.shape() {
        Shape::Chocolate(bar) => bar.as_counts()?,
        Shape::Counts(own) if own.is_impartial() && !own.rules().splits() => own.clone(),
        _ => return Ok(None),
    };
    let is_lost = match own.is_lost_by_proof(true, study).await {
        None => own.game().look_up(own.pieces()[0].counts, true, study).await? == 0,
        Some(is_lost) => is_lost,
    };
    Ok(Some(Outcome::impartial(is_lost)))
}

async fn outcome(position: &Position, study: &Study) -> Result<Outcome, Halt> {
    let components = components_of(position);
    if let Some(outcome) = theorems::outcome(&Vec::from_iter(components.iter().map(theorems::Facts::about))) {
        return Ok(outcome);
    }
    if let [only] = &components[..]
        && let Some(outcome) = look_up(only, study).await.map_err(|reason| study.halt(reason))?
    {
        return Ok(outcome);
    }
    // A search for the winner skips many positions. Valuing typed rules visits them all, and so finds any mistake.
    for typed in components.iter().filter(|component| component.game().takes_rules()) {
        if let Some(halt) = typed.appraise(study).await.halted {
            return Err(halt);
        }
    }
    search(&components, study).await
}

pub(crate) async fn appraise(position: &Position, study: &Study) -> Appraisal {
    let outcome = outcome(position, study).await;
    Appraisal { outcome: outcome.ok(), halted: outcome.err(), ..Appraisal::default() }
}

pub(crate) async fn candidates(position: &Position, player: Player, study: &Study) -> Vec<MoveName> {
    if Prospect::of(player, outcome(position, study).await.ok(), player) == Prospect::Loss {
        return position.moves(player).take(1).collect();
    }
    let mut proposed = theorems::proposals(position, player);
    match position.shape() {
        Shape::Chocolate(bar) if bar.reason() != Some(Reason::Nim) => {
            proposed.splice(..0, bar.breaks_by_proof(&[0], true, study).await.into_iter().map(MoveName::of));
        }
        Shape::Counts(own) if own.pieces().len() == 1 => {
            proposed.extend(own.moves_by_proof(0, &[0], true, study).await.into_iter().map(MoveName::of));
        }
        _ => {}
    }
    proposed.into_iter().chain(position.moves(player).take(MAX_TRIED)).collect()
}

pub(crate) async fn explain(
    position: &Position,
    names: [&str; 2],
    study: &Study,
) -> Result<Vec<Step<MoveName>>, Fault> {
    let outcome = outcome(position, study).await.map_err(unsolved)?;
    let mut steps = Vec::new();
    let players = &Player::BOTH[..if position.is_impartial() { 1 } else { 2 }];
    for &player in players {
        let mover = if position.is_impartial() { "The player to move" } else { player.of(names) };
        let (after, lit, text) = match advise(position, player, study).await {
            None => (position.clone(), None, format!("{mover} has no move, and so wins.")),
            Some(Advice { chosen, prospect }) => {
                let after = position.play(chosen);
                let left = Some(after.text()).filter(|text| !text.is_empty()).unwrap_or("nothing".into());
                let text = match prospect {
                    Some(Prospect::Win) => format!("{mover} can leave {left}, and from there the other player loses."),
                    Some(Prospect::Loss) => format!("{mover} loses by leaving {left}, and by every other move too."),
                    _ => return Err(unsolved(Halt::Pause)),
                };
                (after, Some(chosen), text)
            }
        };
        steps.push(Step { text, position: after.text(), value: None, surreal: None, lit: lit.into_iter().collect() });
    }
    let verdict = outcome.in_words(names);
    let text = format!("{verdict}. Under misère play whoever cannot move wins, and there are no values to add.");
    steps.push(Step { text, position: position.text(), value: None, surreal: None, lit: Vec::new() });
    Ok(steps)
}
