//! Requests that play a game: its value, its moves, the computer's choice and a review.

use crate::infinite;
use crate::record::{position, replay};
use crate::solution::solution;
use coppice_games::catalogue::{MoveName, Position, Shape};
use coppice_hackenbush::infinite::Forest;
use coppice_play::{choose, review};
use coppice_protocol as protocol;
use coppice_protocol::{
    ChooseMove, FindWinner, LabelMoves, ListMoves, Move, Mover, Note, Reply, ReviewGame, Solution, Solve, Verdict,
};
use coppice_solver::{Appraisal, Game, Prospect, Study, short_name};
use coppice_values::{Fault, Outcome};

/// The most moves that are listed.
const MAX_MOVES: usize = 200_000;
/// Beyond this many, there is also a limit on the characters in the positions that they leave.
const ALWAYS_LISTED: usize = 10_000;
const MAX_LISTED_TEXT: usize = 32_000_000;
/// The longest value that is written beside a move.
const MAX_LABEL: usize = 11;

pub async fn solve(request: Solve, study: &Study) -> Result<Solution, Fault> {
    let position = position(&request.record)?;
    let names = request.names.both();
    if let Shape::Infinite(forest) = position.shape() {
        return Ok(infinite::solution(&forest.value()?, names));
    }
    Ok(solution(position.appraise(study).await, position.turn(), names, study).await)
}

pub async fn find_winner(request: FindWinner, study: &Study) -> Result<Option<protocol::Outcome>, Fault> {
    Ok(position(&request.record)?.outcome(study).await.map(Into::into))
}

pub async fn choose_move(request: ChooseMove, study: &Study) -> Result<Option<Reply>, Fault> {
    let ChooseMove { record, player, level, seed } = request;
    let advice = choose(&position(&record)?, player.into(), level.into(), seed.into(), study).await;
    Ok(advice.map(|advice| Reply { chosen: advice.chosen.to_string(), prospect: advice.prospect.map(Into::into) }))
}

pub async fn review_game(request: ReviewGame, study: &Study) -> Result<Vec<Verdict>, Fault> {
    let verdicts = review(&replay(&request.record)?, study).await.into_iter().map(|verdict| Verdict {
        before: verdict.before.into(),
        after: verdict.after.into(),
        better: verdict.better.map(|better| better.to_string()),
    });
    Ok(verdicts.collect())
}

struct LegalMove {
    chosen: MoveName,
    mover: Mover,
}

/// The players whose moves are listed.
pub(crate) fn movers(position: &Position) -> &'static [Mover] {
    if position.is_impartial() { &[Mover::Either] } else { &[Mover::Left, Mover::Right] }
}

/// In order of move. A move that both players of a partizan game may make is listed for each.
fn legal_moves(position: &Position) -> Result<Vec<LegalMove>, Fault> {
    position.check_playable()?;
    let moves_of = |&mover: &Mover| position.moves(mover.player()).map(move |chosen| LegalMove { chosen, mover });
    let mut legal: Vec<_> = movers(position).iter().flat_map(moves_of).take(MAX_MOVES + 1).collect();
    if legal.len() > MAX_MOVES {
        return Err(Fault::too_many("moves to list", MAX_MOVES));
    }
    legal.sort_by_key(|legal| legal.chosen);
    Ok(legal)
}

/// Whether a move wins for its maker, given the outcome of the position that it leaves.
fn wins(mover: Mover, outcome: Option<Outcome>) -> Option<bool> {
    let player = mover.player();
    outcome.map(|_| Prospect::of(player, outcome, player.opponent()) == Prospect::Win)
}

pub async fn list_moves(request: ListMoves, study: &Study) -> Result<Vec<Move>, Fault> {
    let position = position(&request.record)?;
    if position.typed::<Forest>().is_some() {
        return Err(Fault::limit("an infinite position has infinitely many moves, too many to list"));
    }
    let (legal, mut listed) = (legal_moves(&position)?, Vec::new());
    if legal.len() > ALWAYS_LISTED && legal.len().saturating_mul(position.text().len()) > MAX_LISTED_TEXT {
        return Err(Fault::too_many("characters in the positions that these moves leave", MAX_LISTED_TEXT));
    }
    // The list is given in full whatever the budget, so it is made first, and solving gets the time that is left.
    for &LegalMove { chosen, mover } in &legal {
        study.breathe().await;
        listed.push(Move {
            name: chosen.to_string(),
            player: mover,
            position: position.play(chosen).text(),
            wins: None,
        });
    }
    let mut unsolved = listed.iter_mut();
    for same in legal.chunk_by(|a, b| a.chosen == b.chosen) {
        if !study.carry_on().await {
            break;
        }
        let outcome = position.play(same[0].chosen).outcome(study).await;
        for listed in unsolved.by_ref().take(same.len()) {
            listed.wins = wins(listed.player, outcome);
        }
    }
    Ok(listed)
}

pub async fn label_moves(request: LabelMoves, study: &Study) -> Result<Vec<Note>, Fault> {
    let position = position(&request.record)?;
    if let Shape::Infinite(forest) = position.shape() {
        return Ok(infinite::notes(forest, study).await);
    }
    let mut notes = Vec::new();
    for same in legal_moves(&position)?.chunk_by(|a, b| a.chosen == b.chosen) {
        let Appraisal { value, outcome, .. } = if study.carry_on().await {
            position.play(same[0].chosen).appraise(study).await
        } else {
            Appraisal::default()
        };
        let label = match (short_name(value, MAX_LABEL, study), outcome) {
            (Some(name), _) => name,
            (None, Some(outcome)) if let Some(winner) = position.turn().and_then(|turn| outcome.winner(turn)) => {
                winner.of(request.names.both()).into()
            }
            (None, Some(outcome)) if request.record.game.misere => {
                if wins(same[0].mover, Some(outcome)) == Some(true) { "wins" } else { "loses" }.into()
            }
            (None, Some(Outcome::Left)) => "> 0".into(),
            (None, Some(Outcome::Right)) => "< 0".into(),
            (None, Some(Outcome::First)) => "‖ 0".into(),
            (None, Some(Outcome::Second)) => "0".into(),
            (None, Some(Outcome::Draw)) => "draw".into(),
            (None, None) => "?".into(),
        };
        let wins = same.iter().all(|legal| wins(legal.mover, outcome) == Some(true));
        notes.push(Note { chosen: same[0].chosen.to_string(), label, wins });
    }
    Ok(notes)
}
