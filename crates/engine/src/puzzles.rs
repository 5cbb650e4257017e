//! Questions that set puzzles, judge guesses, and look for a position of a given value.

use crate::solver::{beyond_reach, evaluate};
use crate::{history, look};
use coppice_games::chocolate::Chocolate;
use coppice_games::hackenbush::{Hackenbush, stalks_worth};
use coppice_games::puzzle::{self, Difficulty, Kind, Pose};
use coppice_games::{Rules, Solve, Study, worth};
use coppice_protocol::{Difference, Puzzle, Question};
use coppice_values::Fault;

fn one_of(what: &str, given: &str, names: &[&str]) -> Result<usize, Fault> {
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(given.trim()));
    found.ok_or_else(|| Fault::input(format!("the {what} is “{given}”, but must be one of: {}", names.join(", "))))
}

pub(crate) async fn generate(question: &Question, study: &Study) -> Result<Puzzle, Fault> {
    let kind = Kind::ALL[one_of("kind of puzzle", &question.puzzle[0], &Kind::NAMES)?];
    let difficulty = Difficulty::ALL[one_of("difficulty", &question.puzzle[1], &Difficulty::NAMES)?];
    match one_of("game of a generated puzzle", &question.game, &[Hackenbush::NAME, Chocolate::NAME])? {
        0 => posed::<Hackenbush>(kind, difficulty, question, study).await,
        _ => posed::<Chocolate>(kind, difficulty, question, study).await,
    }
}

async fn posed<G: Pose>(kind: Kind, difficulty: Difficulty, asked: &Question, study: &Study) -> Result<Puzzle, Fault> {
    let puzzle::Puzzle { position, answer, winning, completed } =
        puzzle::generate::<G>(kind, difficulty, &asked.text, study).await?;
    Ok(Puzzle { position, question: kind.question::<G>(look(asked).names()[0]), answer, winning, completed })
}

pub(crate) async fn stalks(question: &Question, study: &Study) -> Result<String, Fault> {
    Ok(stalks_worth(evaluate(&question.text, study).await?, study).await?.join(" + "))
}

/// The guess is the question's first position.
pub(crate) async fn difference<G: Solve>(question: &Question, study: &Study) -> Result<Difference, Fault> {
    let guess = evaluate(question.positions.first().map_or("", String::as_str), study).await?;
    let debt = study.persist(|known, meter| known.arena.negative(guess, meter)).await.map_err(beyond_reach)?;
    let outcome = match history::<G>(question)?.now().appraise(study).await.value {
        Some(value) => {
            study.appraisal(study.persist(|known, meter| known.arena.sum(value, debt, meter)).await).await.outcome
        }
        None => None,
    };
    Ok(Difference {
        outcome: outcome.map(Into::into),
        written: [guess, debt].map(|value| worth(Some(value), study)),
        stalks: stalks_worth(debt, study).await.ok(),
    })
}
