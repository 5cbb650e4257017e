//! Requests about every position of a game up to a size.

use coppice_games::Study;
use coppice_games::counts::{Counts, counts_of};
use coppice_games::families::{Cases, Family, Finding, Survey, Worth, guess};
use coppice_protocol::{
    Cell, ClaimMap, Counterexample, FindPeriod, Guess, GuessFormulas, MapClaim, MapFamily, MapRow, Period, Refutation,
    Refute, Scope, Slice, Square, Table, Tabulate,
};
use coppice_values::{Fault, plain_word};
use std::fmt::Write;

const MAX_COUNTEREXAMPLES: usize = 200_000;
const MAX_ROWS: usize = 2_000_000;
/// The rows and the columns in the map of a claim.
const MAP_SIDE: u64 = 14;

fn up_to(scope: &Scope, usual: u64) -> u64 {
    scope.up_to.map_or(usual, |up_to| up_to as u64)
}

fn stage(survey: &Survey, sums: Option<[u32; 2]>) -> Cases {
    let [first, last] = sums.unwrap_or([0, u32::MAX]);
    survey.cases().with_sums(first.into()..=last.into())
}

fn filtered<'a>(survey: Survey<'a>, filter: Option<&str>) -> Result<Survey<'a>, Fault> {
    match filter.filter(|claim| !plain_word(claim).is_empty()) {
        Some(claim) => survey.with_worth()?.with_claim(claim),
        None => survey.with_worth(),
    }
}

pub async fn refute(Refute { scope, claim, sums, most }: Refute, study: &Study) -> Result<Refutation, Fault> {
    let family = scope.family.family()?;
    let survey = Survey::new(&family, up_to(&scope, family.ranges()[0]))?.with_claim(&claim)?;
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
    let (counterexample, values) =
        counterexamples.first().map(|first| (first.position.clone(), first.values.clone())).unzip();
    Ok(Refutation { counterexample, values, checked: checked as u32, counterexamples })
}

/// The first count runs along the columns, and the last up the rows. A square stands for all small values of any others.
pub async fn map_claim(MapClaim { scope, claim }: MapClaim, study: &Study) -> Result<ClaimMap, Fault> {
    let family = scope.family.family()?;
    let (width, up_to) = (family.rules().width(), up_to(&scope, family.ranges()[0]));
    let largest = up_to.min([MAP_SIDE * MAP_SIDE, MAP_SIDE + 1, 2 * MAP_SIDE, 8, 5, 3][width - 1]);
    let survey = Survey::new(&family, largest)?.with_claim(&claim)?;
    let place = |counts: &Counts| match width {
        1 => [counts[0].wrapping_sub(1) % MAP_SIDE, counts[0].wrapping_sub(1) / MAP_SIDE * MAP_SIDE + 1],
        _ => [counts[0], counts[width - 1]],
    };
    let is_shown = |counts: &Counts| {
        if width == 1 { counts[0] > 0 } else { width == 2 || place(counts).iter().all(|&count| count < MAP_SIDE) }
    };
    let mut found = std::collections::BTreeMap::<[u64; 2], Finding>::new();
    let note = |finding: Finding| {
        let kept = found.entry(place(&finding.counts)).or_insert(finding);
        *kept = if kept.holds { finding } else { *kept };
        true
    };
    survey.run(survey.cases().filter(is_shown), study, note).await?;
    let [columns, mut numbers] = [0, 1].map(|axis| {
        let mut numbers: Vec<_> = found.keys().map(|place| place[axis]).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers.truncate(MAP_SIDE as usize);
        numbers
    });
    if width > 1 {
        numbers.reverse();
    }
    let square = |finding: &Finding| Square {
        position: family.name(&finding.counts),
        values: survey.describe(finding),
        holds: finding.holds,
    };
    let row = |number| MapRow {
        number,
        squares: columns.iter().map(|&column| found.get(&[column, number]).map(square)).collect(),
    };
    Ok(ClaimMap { rows: numbers.into_iter().map(row).collect(), columns })
}

pub async fn tabulate(Tabulate { scope, filter, sums, most }: Tabulate, study: &Study) -> Result<Table, Fault> {
    let family = scope.family.family()?;
    let survey = filtered(Survey::new(&family, up_to(&scope, family.ranges()[0]))?, filter.as_deref())?;
    let most = most.map_or(MAX_ROWS + 1, |most| most as usize);
    let (mut lines, mut rows, mut worths, mut indices) =
        (String::new(), 0, Vec::new(), coppice_values::HashMap::default());
    let list = |finding: Finding| {
        if let Some(worth) = finding.worth.filter(|_| finding.holds) {
            let index = *indices.entry(worth).or_insert_with(|| {
                worths.push(worth);
                worths.len() - 1
            });
            family.write_name(&finding.counts, &mut lines);
            rows += usize::from(writeln!(lines, ";{index}").is_ok());
        }
        rows < most
    };
    survey.run(stage(&survey, sums), study, list).await?;
    if rows > MAX_ROWS {
        return Err(Fault::too_many("rows in the table", MAX_ROWS));
    }
    let result = |worth: Worth| {
        let arena = &mut study.arena();
        let value = match worth {
            Worth::Grundy(grundy) => Some(arena.nimber(grundy.into())),
            Worth::Value(value, _) => Some(value),
            Worth::Outcome(_) => None,
        };
        (worth.outcome().into(), value.and_then(|value| arena.print(value)))
    };
    Ok(Table { lines, results: worths.into_iter().map(result).collect() })
}

pub async fn map_family(
    MapFamily { family, filter, slice, rows }: MapFamily,
    study: &Study,
) -> Result<Vec<Cell>, Fault> {
    let (family, [columns, height]) = (family.family()?, slice.size);
    if columns.max(height) > Slice::MAX_SIDE {
        return Err(Fault::too_many("cells along one side of the map", Slice::MAX_SIDE as usize));
    }
    let counts = |column, row| counts_of(&slice.counts(column, row)[..family.rules().width()]);
    let largest = counts(columns.saturating_sub(1), height.saturating_sub(1));
    let survey = filtered(Survey::within(&family, largest)?, filter.as_deref())?;
    let cases = || {
        (rows[0]..rows[1].min(height))
            .flat_map(|row| (0..columns).map(move |column| (column, row)))
            .map(|(column, row)| counts(column, row))
    };
    let (mut cells, mut places) = (Vec::new(), cases());
    let paint = |finding: Finding| {
        cells.extend(places.by_ref().take_while(|&place| place != finding.counts).map(|_| Cell::NoPosition));
        cells.push(match finding.worth.filter(|_| finding.holds) {
            None => Cell::Filtered,
            Some(Worth::Grundy(grundy)) => Cell::Grundy(grundy),
            Some(worth) => Cell::Outcome(worth.outcome().into()),
        });
        true
    };
    survey.run(cases(), study, paint).await?;
    cells.extend(places.map(|_| Cell::NoPosition));
    Ok(cells)
}

pub async fn guess_formulas(GuessFormulas { scope }: GuessFormulas, study: &Study) -> Result<Vec<Guess>, Fault> {
    let family = scope.family.family()?;
    let guesses = guess(&family, up_to(&scope, family.guess_range()), study).await?;
    Ok(guesses.into_iter().map(|guess| Guess { claim: guess.claim, checked: guess.checked as u32 }).collect())
}

pub async fn find_period(FindPeriod { scope }: FindPeriod, study: &Study) -> Result<Option<Period>, Fault> {
    let found = scope.family.family()?.period(up_to(&scope, Family::PERIOD_RANGES[0]), study).await?;
    Ok(found.map(|found| Period {
        preperiod: found.preperiod as u32,
        period: found.period as u32,
        proved: found.is_proved,
    }))
}
