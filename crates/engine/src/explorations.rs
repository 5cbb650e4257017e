//! Questions about closed sets and claims. `game` names the operation or the family.

use crate::{Answer, answer};
use coppice_games::Study;
use coppice_games::claims::{Claim, Family, Trial};
use coppice_games::closure::{Integer, Membership, Operation, Set};
use coppice_protocol::{ClosedSet, Question, Refutation, SURVEY_SIDE, Square};
use coppice_values::Fault;

pub(crate) async fn about_set(question: &Question, study: &Study) -> Answer {
    let set = Set::read(Operation::read(&question.game)?, &question.text)?;
    if question.call == "closure" {
        let found = set.closure(study).await?;
        let (gcd, gap_count, minimal) = (
            found.gcd.to_string(),
            found.gap_count.to_string(),
            found.minimal.iter().map(Integer::to_string).collect(),
        );
        return answer(&ClosedSet {
            gcd,
            two_sided: found.two_sided,
            largest_gap: found.largest_gap.map(|gap| gap.to_string()),
            gap_count,
            minimal,
        });
    }
    let n = Set::read_member(question.positions.first().map_or("", String::as_str))?;
    if question.call == "contains" {
        return answer(&set.contains(&n, study).await?);
    }
    let term = |(count, generator): (&Integer, &Integer)| {
        if *generator < Integer::ZERO { format!("{count} × ({generator})") } else { format!("{count} × {generator}") }
    };
    let reason = match set.membership(&n, study).await? {
        Membership::Made(_) if set.generators().contains(&n) => format!("{n} is one of the starting numbers."),
        Membership::Made(_) if n.is_zero() && set.operation == Operation::Subtract => {
            "0 is in the set: it is any member less itself.".into()
        }
        Membership::Made(counts) => {
            let terms: Vec<_> =
                counts.iter().zip(set.generators()).filter(|(count, _)| !count.is_zero()).map(term).collect();
            format!("{n} is in the set: it is {}.", terms.join(" + ").replace("+ -", "- "))
        }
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
    answer(&reason.replace('-', "−"))
}

pub(crate) async fn about_claim(question: &Question, study: &Study) -> Answer {
    let family = Family::read(&question.game)?;
    let up_to = question.up_to.map_or(family.ranges()[0], |up_to| up_to as u64);
    let claim = Claim::read(family, &question.text, up_to)?;
    if question.call == "survey" {
        return answer(&survey(&claim, family, up_to, study).await?);
    }
    let sums = question.sums.map_or(0..=family.last_sum(up_to), |[first, last]| first.into()..=last.into());
    let (failure, checked) = claim.refute(sums, study).await?;
    answer(&Refutation {
        counterexample: failure.map(|trial| family.name(trial.case)),
        values: failure.map(|trial| claim.describe(&trial)),
        checked: checked as u32,
    })
}

/// The small cases, a row at a time from the top. A bar's square stands for every y.
async fn survey(claim: &Claim, family: Family, up_to: u64, study: &Study) -> Result<Vec<Option<Square>>, Fault> {
    let mut squares = Vec::new();
    for i in 0..SURVEY_SIDE * SURVEY_SIDE {
        let (across, up) = (i % SURVEY_SIDE, SURVEY_SIDE - 1 - i / SURVEY_SIDE);
        let cases = match family {
            Family::SubDivvy => vec![[i + 1, 0, 0]],
            Family::Bars(_) => (0..=2 * SURVEY_SIDE).map(|y| [across, y, up]).collect(),
            Family::Pairs => vec![[across + 1, up + 2, 0]],
        };
        let mut last = None::<Trial>;
        let in_range = cases.into_iter().filter(|&case| family.has(case) && case.iter().all(|&count| count <= up_to));
        claim.try_cases(in_range, study, |trial| last.insert(trial).holds).await?;
        squares.push(last.map(|trial| Square {
            position: family.name(trial.case),
            values: claim.describe(&trial),
            holds: trial.holds,
        }));
    }
    Ok(squares)
}
