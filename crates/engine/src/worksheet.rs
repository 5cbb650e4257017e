//! Requests from the calculator for game values.

use crate::values::{measures, solution_of, thermograph, weight_beside_number};
use coppice_explore::worksheet::{Answer, Relation, Worked, Worksheet, beyond_reach};
use coppice_protocol as protocol;
use coppice_protocol::{
    Examination, Examine, GameRecord, Graph, Palette, SimplifyStep, WorkOut, WorkedLine, WorkedLines,
};
use coppice_solver::{Study, short_name, worth};
use coppice_values::{Fault, Flaw, Halt, Options, Player, Thermographs, Value};

const MAX_LINES: usize = 50;
const MAX_STEPS: usize = 60;
/// The most options, of both players together, that are drawn in a tree or behind a thermograph.
const MAX_OPTIONS: usize = 24;

pub async fn work_out(request: WorkOut, study: &Study) -> Result<WorkedLines, Fault> {
    if request.lines.len() > MAX_LINES {
        return Err(Fault::too_many("lines", MAX_LINES));
    }
    let (mut sheet, mut lines) = (Worksheet::with_rules(request.rules), Vec::new());
    for text in &request.lines {
        match worked_line(&mut sheet, text, study).await {
            Ok(line) => lines.push(line),
            Err(fault) => return Ok(WorkedLines { lines, mistake: Some(fault.into()) }),
        }
    }
    Ok(WorkedLines { lines, mistake: None })
}

async fn worked_line(sheet: &mut Worksheet, text: &str, study: &Study) -> Result<WorkedLine, Fault> {
    let answer = sheet.work_out(text, study).await?.answer;
    let mut sides = Vec::new();
    for side in answer.sides() {
        sides.push(solution_of(side.value, study).await?);
    }
    let reading = reading(text).filter(|_| answer.sides().iter().all(|side| side.positions.is_empty()));
    let (relation, words) = match answer {
        Answer::Value(_) => (None, sides[0].words.clone()),
        Answer::Comparison { relation, holds, .. } => (Some(relation.into()), comparison_in_words(relation, holds)),
    };
    Ok(WorkedLine { sides, relation, words, reading })
}

fn comparison_in_words(relation: Relation, holds: Option<bool>) -> String {
    let truth = holds.map_or("", |holds| if holds { "True. " } else { "False. " });
    let fact = match relation {
        Relation::Less => "The first is less than the second",
        Relation::Equal => "The two are equal",
        Relation::Greater => "The first is greater than the second",
        Relation::Confused => "The two are confused: neither is greater, and yet they are not equal",
    };
    let result = relation.outcome().in_words(Palette::Default.names()).replace("Whoever", "whoever");
    format!("{truth}{fact}. In their difference, {result}.")
}

/// A number before an arrow or a star looks like a product, but is a sum.
fn reading(line: &str) -> Option<String> {
    let follows_number = |&(at, _): &(usize, &str)| line[..at].ends_with(|c: char| c.is_ascii_digit());
    let (at, symbol) = line.match_indices(['^', '↑', 'v', '↓', '*', '∗']).find(follows_number)?;
    let number = &line[line[..at].trim_end_matches(|c: char| c.is_ascii_digit() || "/.".contains(c)).len()..at];
    let rest = &line[at + symbol.len()..];
    let term = &line[at..line.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len()];
    Some(format!("{number:.20}{term:.20} was read as {number:.20} + {term:.20}. For copies of a game G, write 2·G."))
}

pub async fn examine(Examine(request): Examine, study: &Study) -> Result<Examination, Fault> {
    let (mut sheet, mut last) = (Worksheet::with_rules(request.rules), None);
    for text in &request.lines {
        last = Some(sheet.work_out(text, study).await?.answer);
    }
    examination(last.ok_or_else(|| Fault::input("there is no line to examine"))?, study).await.map_err(beyond_reach)
}

async fn examination(answer: Answer, study: &Study) -> Result<Examination, Halt> {
    let positions = answer.sides().iter().flat_map(|side| &side.positions);
    let positions = positions.map(|position| GameRecord::new(position.variant(), position.text())).collect();
    let (value, mut written) = match answer {
        Answer::Value(worked) => (worked.value, Some(worked)),
        Answer::Comparison { sides: [a, b], .. } => {
            let negative = study.persist(|known, meter| known.arena.negative(b.value, meter)).await?;
            (study.persist(|known, meter| known.arena.sum(a.value, negative, meter)).await?, None)
        }
    };
    let (mut all, mut behind) = (Thermographs::default(), Vec::new());
    let (graph, weight) = (thermograph(value, &mut all, study).await?, weight_beside_number(value, study).await?);
    let options = study.arena().options(value).unwrap_or_default();
    for &option in options.left.iter().chain(&options.right).take(MAX_OPTIONS) {
        behind.push(Graph::from(&thermograph(option, &mut all, study).await?));
    }
    let is_number = study.arena().as_number(value).is_some();
    Ok(Examination {
        measures: measures(value, &graph, weight, study).await?,
        weight_beside_number: weight.filter(|_| !is_number).map(|weight| worth(Some(weight), study)),
        positions,
        steps: steps(written.as_mut(), &options, study).await.unwrap_or_default(),
        thermograph: Graph::from(&graph),
        behind,
    })
}

/// The steps start from the expression as it was written, if there is one.
async fn steps(written: Option<&mut Worked>, canonical: &Options, study: &Study) -> Option<Vec<SimplifyStep>> {
    let mut form = match written {
        Some(worked) => worked.options(study).await.ok()?,
        None => canonical.clone(),
    };
    let name = |value: Value| short_name(Some(value), 200, study);
    let names = |values: &[Value]| values.iter().copied().map(name).collect::<Option<Vec<_>>>();
    let mut steps = Vec::new();
    while steps.len() < MAX_STEPS && form.left.len() + form.right.len() <= MAX_OPTIONS {
        let options = [names(form.of(Player::Left))?, names(form.of(Player::Right))?];
        let Some(step) = study.persist(|known, meter| known.arena.simplify_once(&form, meter)).await.ok()? else {
            steps.push(SimplifyStep { options, flawed: None });
            return Some(steps);
        };
        let flaw = match step.flaw {
            Flaw::Dominated { by } => protocol::Flaw::Dominated { by },
            Flaw::Reversible { through } => {
                let replies = study.arena().options(through).ok()?;
                protocol::Flaw::Reversible { through: name(through)?, replacements: names(replies.of(step.owner))? }
            }
        };
        steps.push(SimplifyStep { options, flawed: Some((step.owner.into(), step.index, flaw)) });
        form = step.after;
    }
    None
}
