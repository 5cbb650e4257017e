//! The answer to “why?”: who wins and by which move, and a Hackenbush position's values on its picture.

use crate::games::solve;
use crate::record::{position, replay};
use coppice_hackenbush::infinite::{Cut, Forest, Stage};
use coppice_hackenbush::{Finding, Hackenbush, Subject};
use coppice_protocol::{Derivation, Derive, PieceValues, Reason, Solve, Summarise, Summary};
use coppice_solver::{Game, Prospect, Study, advise, short_name};
use coppice_values::Fault;

/// The longest value that is written on a picture, and in a summary.
const MAX_LABEL: usize = 14;
const MAX_QUOTED: usize = 26;

pub async fn summarise(Summarise { record, names }: Summarise, study: &Study) -> Result<Summary, Fault> {
    let history = replay(&record)?;
    let (now, mover) = (history.now(), history.mover());
    let solution = solve(Solve { record, names }, study).await?;
    let value = match now.typed::<Forest>() {
        Some(forest) => Some(forest.value()?.written().unicode()),
        None if solution.value.is_none() => None,
        None => short_name(now.appraise(study).await.value, MAX_QUOTED, study),
    };
    let outcome = solution.outcome.map(Into::into);
    let starter =
        [mover, mover.opponent()].into_iter().find(|&player| Prospect::of(player, outcome, player) == Prospect::Win);
    let mut winning_move = None;
    if let Some(player) = starter {
        let advice = advise(now, player, study).await.filter(|advice| advice.prospect == Some(Prospect::Win));
        winning_move = advice.map(|advice| (player.into(), advice.chosen.to_string()));
    }
    Ok(Summary { words: solution.words, outcome: solution.outcome, value, winning_move })
}

pub async fn derive(request: Derive, study: &Study) -> Result<Derivation, Fault> {
    let (now, names) = (position(&request.record)?, request.names.both());
    if let Some(forest) = now.typed::<Forest>() {
        return Ok(of_forest(forest.derive(names, study).await?));
    }
    let drawing = now.typed::<Hackenbush>().filter(|_| !now.is_misere());
    let drawing =
        drawing.ok_or_else(|| Fault::input("only Hackenbush under normal play has values on its branches"))?;
    let (mut derivation, mut branches) = (Derivation::default(), Vec::new());
    for finding in drawing.derive(names, study).await? {
        let reason = reason(&finding, study);
        match finding.subject {
            Subject::Working => {}
            Subject::Branch(foot) => branches.push((foot.to_string(), reason)),
            Subject::Piece => {
                derivation.pieces.push(PieceValues { own: reason, branches: std::mem::take(&mut branches) })
            }
            Subject::Sum => derivation.sum = Some(reason),
        }
    }
    Ok(derivation)
}

fn names_of(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

fn reason(Finding { step, heaps, cuts, is_cut_short, .. }: &Finding, study: &Study) -> Reason {
    Reason {
        text: step.text.clone(),
        value: short_name(step.value, MAX_LABEL, study),
        edges: names_of(&step.lit),
        cuts: names_of(cuts),
        heaps: heaps.iter().filter_map(|&heap| heap.try_into().ok()).collect(),
        unexplained: is_cut_short.then(|| step.position.clone()),
    }
}

/// An infinite position is shown in one picture. A run's value goes at its top, and a tree's at its foot.
fn of_forest(stages: Vec<Stage>) -> Derivation {
    let place = |stage: &Stage| {
        let height = |cut: &&Cut| cut.place();
        let cuts = stage.lit.iter();
        if stage.position.stalks().len() == 1 { cuts.max_by_key(height) } else { cuts.min_by_key(height) }
            .map(Cut::to_string)
    };
    let reason = |stage: &Stage| Reason {
        text: stage.text.clone(),
        value: Some(stage.value.written().unicode()).filter(|value| value.chars().count() <= MAX_LABEL),
        edges: names_of(&stage.lit),
        ..Reason::default()
    };
    let piece = stages.split_last().map(|(whole, parts)| PieceValues {
        own: reason(whole),
        branches: parts.iter().filter_map(|stage| Some((place(stage)?, reason(stage)))).collect(),
    });
    Derivation { pieces: Vec::from_iter(piece), sum: None }
}
