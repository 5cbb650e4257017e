//! Requests about closed sets and claims.

use coppice_games::Study;
use coppice_games::claims::{Claim, Family, Trial};
use coppice_games::closure::{Integer, Membership, Operation, Set};
use coppice_protocol::{
    ClaimMap, ClaimText, ClosedSet, Contains, ExplainMembership, FindClosure, MapClaim, MapRow, Refutation, Refute,
    Square,
};
use coppice_values::Fault;

/// The rows and the columns in the map of a claim.
const MAP_SIDE: u64 = 14;

fn read_set(request: &FindClosure) -> Result<Set, Fault> {
    Set::read(request.operation.into(), &request.set)
}

pub async fn find_closure(request: FindClosure, study: &Study) -> Result<ClosedSet, Fault> {
    let found = read_set(&request)?.closure(study).await?;
    Ok(ClosedSet {
        gcd: found.gcd.to_string(),
        two_sided: found.two_sided,
        largest_gap: found.largest_gap.map(|gap| gap.to_string()),
        gap_count: found.gap_count.to_string(),
        minimal: found.minimal.iter().map(Integer::to_string).collect(),
    })
}

pub async fn contains(request: Contains, study: &Study) -> Result<bool, Fault> {
    read_set(&request.closure)?.contains(&Set::read_member(&request.number)?, study).await
}

/// `9 + 12`, or `2 × 11 - 3 × 7`. What is added comes before what is taken away.
fn written_sum(counts: &[Integer], generators: &[Integer]) -> String {
    let mut terms: Vec<_> = counts.iter().zip(generators).filter(|(count, _)| !count.is_zero()).collect();
    terms.sort_by_key(|(count, _)| **count < Integer::ZERO);
    let shows_counts = terms.iter().any(|(count, _)| **count != count.signum());
    let term = |(index, (count, generator)): (usize, (&Integer, &Integer))| {
        let sign = match (index, *count < Integer::ZERO) {
            (0, false) => "",
            (0, true) => "0 - ",
            (_, false) => " + ",
            (_, true) => " - ",
        };
        let times = if shows_counts { format!("{} × ", count * count.signum()) } else { String::new() };
        if *generator < Integer::ZERO {
            format!("{sign}{times}({generator})")
        } else {
            format!("{sign}{times}{generator}")
        }
    };
    terms.into_iter().enumerate().map(term).collect()
}

pub async fn explain_membership(request: ExplainMembership, study: &Study) -> Result<String, Fault> {
    let (set, n) = (read_set(&request.closure)?, Set::read_member(&request.number)?);
    let reason = match set.membership(&n, study).await? {
        Membership::Made(_) if set.generators().contains(&n) => format!("{n} is one of the starting numbers."),
        Membership::Made(_) if n.is_zero() && set.operation == Operation::Subtract => {
            "0 is in the set: it is any member less itself.".into()
        }
        Membership::Made(counts) => format!("{n} is in the set: it is {}.", written_sum(&counts, set.generators())),
        Membership::NotAMultiple => format!(
            "{n} is not in the set. The starting numbers are multiples of {}, and so is every sum or difference of them, but {n} is not.",
            set.gcd()
        ),
        Membership::WrongSide => format!(
            "{n} is not in the set. The starting numbers lie on one side of 0, and adding only leads further out."
        ),
        Membership::Gap { modulus, first } => format!(
            "{n} is a gap. Of the numbers that differ from it by a multiple of {modulus}, the first that any sum reaches is {first}."
        ),
    };
    Ok(reason.replace('-', "−"))
}

/// The claim, its family and its range.
fn read_claim(text: &ClaimText) -> Result<(Claim, Family, u64), Fault> {
    let family = Family::read(&text.family)?;
    let up_to = text.up_to.map_or(family.ranges()[0], |up_to| up_to as u64);
    Ok((Claim::read(family, &text.claim, up_to)?, family, up_to))
}

pub async fn refute(request: Refute, study: &Study) -> Result<Refutation, Fault> {
    let (claim, family, up_to) = read_claim(&request.claim)?;
    let sums = request.sums.map_or(0..=family.last_sum(up_to), |[first, last]| first.into()..=last.into());
    let (failure, checked) = claim.refute(sums, study).await?;
    Ok(Refutation {
        counterexample: failure.map(|trial| family.name(trial.case)),
        values: failure.map(|trial| claim.describe(&trial)),
        checked: checked as u32,
    })
}

/// A bar's square stands for every y.
pub async fn map_claim(request: MapClaim, study: &Study) -> Result<ClaimMap, Fault> {
    let (claim, family, up_to) = read_claim(&request.claim)?;
    let (columns, row_numbers): (Vec<_>, Vec<_>) = match family {
        Family::SubDivvy => (0..MAP_SIDE).map(|i| (i, i * MAP_SIDE + 1)).unzip(),
        Family::Bars(_) => (0..MAP_SIDE).map(|i| (i, MAP_SIDE - 1 - i)).unzip(),
        Family::Pairs => (0..MAP_SIDE).map(|i| (i + 1, MAP_SIDE + 1 - i)).unzip(),
    };
    let mut rows = Vec::new();
    for number in row_numbers {
        let mut squares = Vec::new();
        for &column in &columns {
            let cases = match family {
                Family::SubDivvy => vec![[number + column, 0, 0]],
                Family::Bars(_) => (0..=2 * MAP_SIDE).map(|y| [column, y, number]).collect(),
                Family::Pairs => vec![[column, number, 0]],
            };
            let mut last = None::<Trial>;
            let in_range =
                cases.into_iter().filter(|&case| family.has(case) && case.iter().all(|&count| count <= up_to));
            claim.try_cases(in_range, study, |trial| last.insert(trial).holds).await?;
            squares.push(last.map(|trial| Square {
                position: family.name(trial.case),
                values: claim.describe(&trial),
                holds: trial.holds,
            }));
        }
        if squares.iter().any(Option::is_some) {
            rows.push(MapRow { number, squares });
        }
    }
    Ok(ClaimMap { columns, rows })
}
