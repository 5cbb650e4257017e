//! Requests from the panels that explain a position.

use crate::games::movers;
use crate::record::position;
use crate::values::thermograph;
use coppice_games::catalogue::{MoveName, Position};
use coppice_games::subdivvy::{MAX_EXACT, SubDivvy};
use coppice_protocol::{
    AppraiseEach, Explain, GameLengths, LengthsFrom, ListOptions, MeasureLengths, MeasureParts, Mover, PartHeat,
    PartOptions, Step, ValueEach, Valued,
};
use coppice_solver::{Appraisal, Game, Study, advise, short_name};
use coppice_values::{Dyadic, Fault, Player, Thermographs, Typeset};

/// How many numbers the plot of lengths spans.
const PLOT_SPAN: u64 = 63;
/// The longest value that fits in a row of a panel.
const MAX_SHORT_VALUE: usize = 60;
const MAX_NOTATION: usize = 200;
/// The longest value that is written on a region of a board.
const MAX_TAG: usize = 11;
/// The most options of one part that are listed for one player.
const MAX_OPTIONS: usize = 120;

pub async fn explain(request: Explain, study: &Study) -> Result<Vec<Step>, Fault> {
    let position = position(&request.record)?;
    let steps = position.explain(request.names.both(), study).await?.into_iter().map(|step| Step {
        text: step.text,
        position: step.position,
        value: step.surreal.or_else(|| study.arena().print(step.value?)),
        lit: step.lit.iter().map(ToString::to_string).collect(),
    });
    Ok(steps.collect())
}

pub async fn value_each(request: ValueEach, study: &Study) -> Result<Vec<Option<String>>, Fault> {
    let (game, mut values) = (request.game.variant()?, Vec::new());
    for text in &request.positions {
        let value = if study.carry_on().await { game.read(text)?.appraise(study).await.value } else { None };
        values.push(short_name(value, MAX_SHORT_VALUE, study));
    }
    Ok(values)
}

async fn valued(position: &Position, study: &Study) -> Valued {
    let appraisal = if study.carry_on().await { position.appraise(study).await } else { Appraisal::default() };
    let (value, arena) = (short_name(appraisal.value, MAX_SHORT_VALUE, study), &mut study.arena());
    Valued {
        position: position.text(),
        outcome: appraisal.outcome.map(Into::into),
        value,
        notation: appraisal.value.and_then(|value| arena.name(value, MAX_NOTATION)),
        grundy: appraisal.value.and_then(|value| arena.as_nimber(value)).map(|grundy| grundy.to_string()),
    }
}

pub async fn appraise_each(request: AppraiseEach, study: &Study) -> Result<Vec<Valued>, Fault> {
    let (game, mut all) = (request.game.variant()?, Vec::new());
    for text in &request.positions {
        all.push(valued(&game.read(text)?, study).await);
    }
    Ok(all)
}

async fn grundy(position: &Position, study: &Study) -> Option<u64> {
    let value = if position.is_impartial() { position.appraise(study).await.value? } else { return None };
    study.arena().as_nimber(value)
}

/// The moves to list first in a part that has too many to list them all. `values` are the Grundy values of the whole
/// and of the part.
async fn likely_winners(part: &Position, player: Player, values: Option<(u64, u64)>, study: &Study) -> Vec<MoveName> {
    let Some((total, own)) = values else {
        return Vec::from_iter(advise(part, player, study).await.map(|advice| advice.chosen));
    };
    for chosen in part.candidates_in_sum(player, &[total ^ own], study).await {
        if !study.carry_on().await || grundy(&part.play(chosen), study).await == Some(total ^ own) {
            return vec![chosen];
        }
    }
    Vec::new()
}

pub async fn list_options(request: ListOptions, study: &Study) -> Result<Vec<PartOptions>, Fault> {
    let whole = position(&request.record)?;
    whole.check_playable()?;
    let total = grundy(&whole, study).await;
    let parts = if whole.is_misere() { vec![whole] } else { whole.parts() };
    let mut listed = Vec::new();
    for part in parts {
        let (own, mut options, mut is_complete) = (valued(&part, study).await, Vec::<(Mover, Valued)>::new(), true);
        for &mover in movers(&part) {
            let (player, mut moves) = (mover.player(), Vec::new());
            if part.moves(player).nth(MAX_OPTIONS).is_some() {
                is_complete = false;
                moves = likely_winners(&part, player, total.zip(grundy(&part, study).await), study).await;
            }
            for chosen in moves.into_iter().chain(part.moves(player)).take(MAX_OPTIONS) {
                let option = (mover, valued(&part.play(chosen), study).await);
                options.extend((!options.contains(&option)).then_some(option));
            }
        }
        listed.push(PartOptions { part: own, options, is_complete });
    }
    Ok(listed)
}

pub async fn measure_parts(request: MeasureParts, study: &Study) -> Result<Vec<PartHeat>, Fault> {
    let (mut parts, mut temperatures, mut all) = (Vec::new(), Vec::new(), Thermographs::default());
    for part in position(&request.record)?.parts() {
        let value = if study.carry_on().await { part.appraise(study).await.value } else { None };
        let graph = match value {
            Some(value) => thermograph(value, &mut all, study).await.ok(),
            None => None,
        };
        let shown = |number: &Dyadic| Typeset::new(&number.to_string()).unicode;
        let label = short_name(value, MAX_TAG, study).or_else(|| Some(format!("≈ {}", shown(&graph.as_ref()?.mean))));
        parts.push(PartHeat {
            label,
            temperature: graph.as_ref().map(|graph| shown(&graph.temperature)),
            is_hottest: false,
        });
        temperatures.push(graph.map(|graph| graph.temperature));
    }
    let highest =
        temperatures.iter().flatten().max().filter(|&top| *top > Dyadic::ZERO && !temperatures.contains(&None));
    for (part, own) in parts.iter_mut().zip(&temperatures) {
        part.is_hottest = highest.is_some() && own.as_ref() == highest;
    }
    Ok(parts)
}

pub async fn measure_lengths(request: MeasureLengths, study: &Study) -> Result<GameLengths, Fault> {
    let start = SubDivvy::read(&request.start)?;
    let lengths_from = async |start: SubDivvy| start.lengths(study).await.map_err(Fault::limit);
    let own = lengths_from(start).await?;
    let last = if start.number() <= MAX_EXACT { start.number().max(PLOT_SPAN + 1) } else { PLOT_SPAN + 1 };
    let mut plot = Vec::new();
    for near in (last + 1 - PLOT_SPAN..=last).filter_map(SubDivvy::new) {
        let lengths = lengths_from(near).await?;
        let (shortest, greedy) = (lengths.at_least as u32, lengths.greedy.len() as u32 - 1);
        plot.push(LengthsFrom { start: near.number() as u32, shortest, greedy });
    }
    let written = |game: Vec<u64>| game.iter().map(u64::to_string).collect();
    Ok(GameLengths { greedy: written(own.greedy), shortest: written(own.shortest), at_least: own.at_least, plot })
}
