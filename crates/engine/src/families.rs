//! Requests about every position of a game up to a size: claims, tables, guesses and periods.

use coppice_explore::families::{BoardTable, Cases, Family, Finding, Survey, Worth, guess};
use coppice_games::counts::Counts;
use coppice_protocol::{
    Counterexample, FindPeriod, Guess, GuessFormulas, Period, Refutation, Refute, Scope, Table, Tabulate,
};
use coppice_solver::{Game, Study};
use coppice_values::{Fault, HashMap, plain_word};
use std::fmt::Write;

const MAX_COUNTEREXAMPLES: usize = 200_000;
const MAX_ROWS: usize = 2_000_000;

pub(crate) fn up_to(scope: &Scope, usual: u64) -> u64 {
    scope.up_to.map_or(usual, |up_to| up_to as u64)
}

/// The cases whose counts have a sum in that range.
fn stage(survey: &Survey, sums: Option<[u32; 2]>) -> Cases {
    let [first, last] = sums.unwrap_or([0, u32::MAX]);
    survey.cases().with_sums(first.into()..=last.into())
}

/// A survey that finds who wins each case, and whether the claim in `filter` holds there.
pub(crate) fn filtered<'a>(survey: Survey<'a>, filter: Option<&str>) -> Result<Survey<'a>, Fault> {
    match filter.filter(|claim| !plain_word(claim).is_empty()) {
        Some(claim) => survey.with_worth()?.with_claim(claim),
        None => survey.with_worth(),
    }
}

/// Programmers write `^` for xor. This tries the claim that way, on no more than the usual range.
async fn holds_with_xor(family: &Family, scope: &Scope, claim: &str, study: &Study) -> bool {
    let (usual, with_xor) = (family.range().usual, claim.replace('^', " xor "));
    let survey = Survey::new(family, up_to(scope, usual).min(usual)).and_then(|survey| survey.with_claim(&with_xor));
    let Some(survey) = survey.ok().filter(|_| with_xor != claim) else { return false };
    survey.refute(survey.cases(), 1, study).await.is_ok_and(|(failures, _)| failures.is_empty())
}

pub async fn refute(Refute { scope, claim, sums, most }: Refute, study: &Study) -> Result<Refutation, Fault> {
    let family = scope.family.family()?;
    let survey = Survey::new(&family, up_to(&scope, family.range().usual))?.with_claim(&claim)?;
    let most = most.map_or(MAX_COUNTEREXAMPLES + 1, |most| most as usize);
    let (failures, checked) = survey.refute(stage(&survey, sums), most, study).await?;
    if failures.len() > MAX_COUNTEREXAMPLES {
        return Err(Fault::too_many("counterexamples to list", MAX_COUNTEREXAMPLES));
    }
    let mut counterexamples = Vec::new();
    for some in failures.chunks(1_000) {
        study.breathe().await;
        let described = |finding: &Finding| Counterexample {
            position: family.name(&finding.counts),
            values: survey.describe(finding),
        };
        counterexamples.extend(some.iter().map(described));
    }
    let holds_with_xor = !counterexamples.is_empty() && holds_with_xor(&family, &scope, &claim, study).await;
    let first = counterexamples.first();
    Ok(Refutation {
        counterexample: first.map(|first| first.position.clone()),
        values: first.map(|first| first.values.clone()),
        checked: checked as u32,
        counterexamples,
        holds_with_xor,
    })
}

/// The rows of a [`Table`], as they are found. Most share their worth with many others, so each worth is kept once.
#[derive(Default)]
struct Rows {
    lines: String,
    count: usize,
    worths: Vec<Worth>,
    places: HashMap<Worth, usize>,
}

impl Rows {
    fn push(&mut self, family: &Family, counts: &Counts, worth: Worth) {
        let place = *self.places.entry(worth).or_insert(self.worths.len());
        if place == self.worths.len() {
            self.worths.push(worth);
        }
        family.write_name(counts, &mut self.lines);
        writeln!(self.lines, ";{place}").expect("writing to a string cannot fail");
        self.count += 1;
    }
}

fn printed(worth: Worth, study: &Study) -> Option<String> {
    let mut arena = study.arena();
    let value = match worth {
        Worth::Grundy(grundy) => arena.nimber(grundy.into()),
        Worth::Value(value, _) => value,
        Worth::Outcome(_) => return None,
    };
    arena.print(value)
}

/// A board whose value is out of reach has only its outcome.
async fn tabulate_boards(boards: &BoardTable, scope: &Scope, study: &Study) -> Result<Table, Fault> {
    let texts = boards.rows(scope.up_to.map(|up_to| up_to as u64))?.concat();
    let positions = texts.iter().map(|text| boards.variant.read(text)).collect::<Result<Vec<_>, _>>()?;
    let mut table = Table::default();
    for (text, position) in texts.iter().zip(&positions) {
        let outcome = if study.carry_on().await { position.outcome(study).await } else { None };
        let outcome = outcome
            .ok_or_else(|| Fault::limit(format!("who wins {text} was not found in time; try a smaller range")))?;
        writeln!(table.lines, "{text};{}", table.results.len()).expect("writing to a string cannot fail");
        table.results.push((outcome.into(), None));
    }
    let mut smallest_first = Vec::from_iter(positions.iter().zip(&mut table.results));
    smallest_first.sort_by_cached_key(|(position, _)| position.text().len());
    for (position, (_, value)) in smallest_first {
        if study.carry_on().await {
            *value = position.appraise(study).await.value.and_then(|value| study.arena().print(value));
        }
    }
    Ok(table)
}

pub async fn tabulate(Tabulate { scope, filter, sums, most }: Tabulate, study: &Study) -> Result<Table, Fault> {
    if let Some(boards) =
        scope.family.boards().filter(|_| filter.as_deref().is_none_or(|claim| claim.trim().is_empty()))
    {
        return tabulate_boards(&boards, &scope, study).await;
    }
    let family = scope.family.family()?;
    let survey = filtered(Survey::new(&family, up_to(&scope, family.range().usual))?, filter.as_deref())?;
    let most = most.map_or(MAX_ROWS + 1, |most| most as usize);
    let mut rows = Rows::default();
    let list = |finding: Finding| {
        if let Some(worth) = finding.worth.filter(|_| finding.holds) {
            rows.push(&family, &finding.counts, worth);
        }
        rows.count < most
    };
    survey.run(stage(&survey, sums), study, list).await?;
    if rows.count > MAX_ROWS {
        return Err(Fault::too_many("rows in the table", MAX_ROWS));
    }
    let results = rows.worths.into_iter().map(|worth| (worth.outcome().into(), printed(worth, study))).collect();
    Ok(Table { lines: rows.lines, results })
}

pub async fn guess_formulas(
    GuessFormulas { scope, recurrences }: GuessFormulas,
    study: &Study,
) -> Result<Vec<Guess>, Fault> {
    let family = scope.family.family()?;
    let guesses = guess(&family, up_to(&scope, family.guess_range()), recurrences, study).await?;
    Ok(guesses.into_iter().map(|guess| Guess { claim: guess.claim, checked: guess.checked as u32 }).collect())
}

pub async fn find_period(FindPeriod { scope }: FindPeriod, study: &Study) -> Result<Option<Period>, Fault> {
    let found = scope.family.family()?.period(up_to(&scope, Family::PERIOD_RANGE.usual), study).await?;
    Ok(found.map(|found| Period {
        preperiod: found.preperiod as u32,
        period: found.period as u32,
        proved: found.is_proved,
    }))
}
