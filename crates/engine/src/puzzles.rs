//! Requests that set puzzles, and judge guesses at their values.

use crate::record::position;
use crate::values::evaluate;
use coppice_explore::worksheet::beyond_reach;
use coppice_hackenbush::stalks_worth;
use coppice_play::puzzle::{self, Kind};
use coppice_protocol::{Difference, GeneratePuzzle, GuessMistake, JudgeValue, Palette, Puzzle};
use coppice_solver::{Game, Study, worth};
use coppice_values::{Arena, Dyadic, Fault, NonDyadic, Typeset, Value};

/// The longest fraction that is quoted in a ruling.
const MAX_QUOTED: usize = 80;

pub async fn generate_puzzle(request: GeneratePuzzle, study: &Study) -> Result<Puzzle, Fault> {
    let (variant, kind) = (request.game.variant()?, Kind::from(request.kind));
    let puzzle::Puzzle { position, answer, winning, completed } =
        puzzle::generate(&variant, kind, request.difficulty.into(), &request.seed, study).await?;
    let question = kind.question(variant.read(&position)?.is_impartial(), Palette::Default.names()[0]);
    Ok(Puzzle { position, question, answer, winning, completed })
}

pub async fn judge_value(request: JudgeValue, study: &Study) -> Result<Difference, Fault> {
    let position = position(&request.record)?;
    if let Some(fraction) = NonDyadic::read(&request.guess) {
        return Ok(judge_non_dyadic(&fraction, position.appraise(study).await.value, &study.arena()));
    }
    let guess = evaluate(&request.guess, study).await?;
    let negative = study.persist(|known, meter| known.arena.negative(guess, meter)).await.map_err(beyond_reach)?;
    let value = position.appraise(study).await.value;
    let lacks_star = value.is_some_and(|value| is_heap_size(guess, value, &study.arena()));
    let outcome = match value {
        Some(value) => {
            let difference = study.persist(|known, meter| known.arena.sum(value, negative, meter)).await;
            study.appraisal(difference).await.outcome
        }
        None => None,
    };
    Ok(Difference {
        outcome: outcome.map(Into::into),
        guess: worth(Some(guess), study),
        negative: worth(Some(negative), study),
        stalks: stalks_worth(negative, study).await.ok(),
        mistake: lacks_star.then_some(GuessMistake::MissingStar),
    })
}

/// Whether the value is a Nim heap, and the guess is the number of counters in it.
fn is_heap_size(guess: Value, value: Value, arena: &Arena) -> bool {
    let size = arena.as_nimber(value).filter(|&size| size > 0);
    size.is_some_and(|size| arena.as_number(guess) == Some(&Dyadic::new(size, 0)))
}

fn judge_non_dyadic(guess: &NonDyadic, value: Option<Value>, arena: &Arena) -> Difference {
    let written = |fraction: &NonDyadic| match fraction.to_string() {
        text if text.len() <= MAX_QUOTED => Typeset::new(&text).unicode,
        _ => "a value too long to write here".into(),
    };
    Difference {
        outcome: value.map(|value| guess.outcome_of_difference(value, arena).into()),
        guess: written(guess),
        negative: written(&guess.negative()),
        stalks: None,
        mistake: Some(GuessMistake::NotDyadic),
    }
}
