//! The answer page of a problem sheet.

use crate::games::list_moves;
use crate::record::position;
use crate::solution::solution;
use coppice_protocol::{AnswerProblem, ListMoves, ModelAnswer, Question};
use coppice_solver::{Game, Study, worth};
use coppice_values::{Fault, Player};

fn unsolved() -> Fault {
    Fault::limit("this position could not be solved in time, so it has no answer to print")
}

pub async fn answer_problem(
    AnswerProblem { record, question, names }: AnswerProblem,
    study: &Study,
) -> Result<ModelAnswer, Fault> {
    let position = position(&record)?;
    let words = |words| Ok(ModelAnswer { words, winning: Vec::new() });
    if question == Question::Move {
        let starter = position.turn().unwrap_or(Player::Left);
        let mut moves = list_moves(ListMoves { record }, study).await?;
        moves.retain(|own| position.is_impartial() || own.player.player() == starter);
        let verdicts: Option<Vec<_>> = moves.iter().map(|own| own.wins).collect();
        let winning: Vec<_> = moves
            .into_iter()
            .zip(verdicts.ok_or_else(unsolved)?)
            .filter(|&(_, wins)| wins)
            .map(|(own, _)| own.name)
            .collect();
        let words = match winning.len() {
            0 => "No move wins.".into(),
            1 => "One move wins:".into(),
            count => format!("{count} moves win:"),
        };
        return Ok(ModelAnswer { words, winning });
    }
    if question == Question::Winner {
        let outcome = position.outcome(study).await.ok_or_else(unsolved)?;
        let appraisal = coppice_solver::Appraisal { outcome: Some(outcome), ..Default::default() };
        return words(solution(appraisal, position.turn(), names.both(), study).await.words);
    }
    let value = position.appraise(study).await.value.ok_or_else(unsolved)?;
    let negative = study.persist(|known, meter| known.arena.negative(value, meter)).await.map_err(|_| unsolved())?;
    let [value, negative] = [value, negative].map(|value| worth(Some(value), study));
    words(if question == Question::Zero {
        format!("It is worth {value}, so add any edges worth {negative}.")
    } else {
        format!("It is worth {value}.")
    })
}
