//! Requests that set puzzles, and judge guesses at their values.

use crate::record::position;
use crate::values::{beyond_reach, evaluate};
use coppice_games::catalogue::{self, Position, Shape};
use coppice_games::chocolate::Chocolate;
use coppice_games::hackenbush::{Hackenbush, stalks_worth};
use coppice_games::puzzle::{self, Kind, Pose};
use coppice_games::{Solve, Study, worth};
use coppice_protocol::{Difference, GeneratePuzzle, JudgeValue, Palette, Puzzle};
use coppice_values::Fault;

pub async fn generate_puzzle(request: GeneratePuzzle, study: &Study) -> Result<Puzzle, Fault> {
    let game = catalogue::find(&request.game)?;
    match game.read(game.example)?.shape() {
        Shape::Hackenbush(_) => generate::<Hackenbush>(&request, study).await,
        Shape::Chocolate(_) => generate::<Chocolate>(&request, study).await,
        _ => {
            let seeded: Vec<_> = catalogue::GAMES.iter().filter(|game| game.has_seeds).map(|game| game.name).collect();
            Err(Fault::input(format!("{} has no generated puzzles; these games do: {}", game.title, seeded.join(", "))))
        }
    }
}

async fn generate<G: Pose>(request: &GeneratePuzzle, study: &Study) -> Result<Puzzle, Fault> {
    let kind = Kind::from(request.kind);
    let puzzle::Puzzle { position, answer, winning, completed } =
        puzzle::generate::<G>(kind, request.difficulty.into(), &request.seed, study).await?;
    Ok(Puzzle { position, question: kind.question::<G>(Palette::Default.names()[0]), answer, winning, completed })
}

pub async fn judge_value(request: JudgeValue, study: &Study) -> Result<Difference, Fault> {
    let guess = evaluate(&request.guess, study).await?;
    let negative = study.persist(|known, meter| known.arena.negative(guess, meter)).await.map_err(beyond_reach)?;
    let outcome = match position::<Position>(&request.record)?.appraise(study).await.value {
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
    })
}
