//! Questions about any finite game, and those of the panels that explain one.

use crate::{Answer, answer, history, look, puzzles, solver, with_game};
use coppice_games::subdivvy::{MAX_EXACT, SubDivvy};
use coppice_games::{Explain, Solve, Study};
use coppice_protocol::{GameLengths, Question, Step};
use coppice_values::{Fault, Typeset};

/// How many numbers the plot of lengths spans.
const PLOT_SPAN: u64 = 63;

pub async fn respond(question: &Question, study: &Study) -> Answer {
    match question.call.as_str() {
        "canonical" => answer(&solver::canonical(question, study).await?),
        "puzzle" => answer(&puzzles::generate(question, study).await?),
        "stalks" => answer(&puzzles::stalks(question, study).await?),
        "guess" => with_game!(question.game, G => answer(&puzzles::difference::<G>(question, study).await?)),
        "lengths" => answer(&lengths(*history::<SubDivvy>(question)?.now(), study).await?),
        "explain" => with_game!(question.game, G => answer(&explain::<G>(question, study).await?)),
        "moves" => with_game!(question.game, G => answer(&solver::moves(history::<G>(question)?.now(), study).await?)),
        "values" => with_game!(question.game, G => answer(&values::<G>(question, study).await?)),
        _ => with_game!(question.game, G => solver::about_game::<G>(question, study).await),
    }
}

/// The value of each of several positions, where it is known and short.
async fn values<G: Solve>(question: &Question, study: &Study) -> Result<Vec<Option<String>>, Fault> {
    let mut values = Vec::new();
    for text in &question.positions {
        study.breathe().await;
        let value = G::read(text)?.appraise(study).await.value;
        values.push(
            value.and_then(|value| study.arena().print_within(value, 60)).map(|printed| Typeset::new(&printed).unicode),
        );
    }
    Ok(values)
}

async fn lengths(start: SubDivvy, study: &Study) -> Result<GameLengths, Fault> {
    let of = async |start: SubDivvy| start.lengths(study).await.map_err(Fault::limit);
    let own = of(start).await?;
    let last = if start.number() <= MAX_EXACT { start.number().max(PLOT_SPAN + 1) } else { PLOT_SPAN + 1 };
    let mut plot = Vec::new();
    for near in (last + 1 - PLOT_SPAN..=last).filter_map(SubDivvy::new) {
        let lengths = of(near).await?;
        plot.push([near.number() as u32, lengths.at_least as u32, lengths.greedy.len() as u32 - 1]);
    }
    let written = |game: Vec<u64>| game.iter().map(u64::to_string).collect();
    Ok(GameLengths { greedy: written(own.greedy), shortest: written(own.shortest), at_least: own.at_least, plot })
}

async fn explain<G: Explain>(question: &Question, study: &Study) -> Result<Vec<Step>, Fault> {
    let steps = history::<G>(question)?.now().explain(look(question).names(), study).await?;
    let step = |coppice_games::Step::<G::Move> { text, position, value, lit }| Step {
        text,
        position,
        value: value.and_then(|value| study.arena().print(value)),
        lit: lit.iter().map(ToString::to_string).collect(),
    };
    Ok(steps.into_iter().map(step).collect())
}
