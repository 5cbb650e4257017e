//! Guesses formulas for a family's Grundy values, and for its losing positions.
//!
//! Small formulas are fitted to a sample of positions. Those that fit are then checked on the whole range, and a
//! position where one fails joins the sample for the next round. What comes out has been checked, and not proved.

mod conditions;
mod formula;
mod grammar;

use super::{Family, Survey, Worth, unfinished};
use crate::Study;
use crate::counts::Counts;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use conditions::{Condition, Tests};
use coppice_values::{Fault, Halt, Outcome};
use formula::{Formula, SAMPLE, Sample};

const ROUNDS: usize = 5;
/// How many positions each round may add to the sample.
const NEW_PER_ROUND: usize = 8;
/// The most positions that formulas are checked on.
const MAX_POSITIONS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// It starts `grundy = ` or `losing iff `.
    pub claim: String,
    /// The number of positions on which it holds.
    pub checked: u64,
}

/// A position, and its Grundy value. Where there are no Grundy values, that is 1 unless the position is losing.
#[derive(Clone, Copy)]
struct Fact {
    counts: [i32; 6],
    grundy: i32,
}

impl Family {
    /// The largest count on which guesses are checked, unless another is given.
    pub fn guess_range(&self) -> u64 {
        if self.is_tabled() { [5_000, 100, 40, 16, 10, 7][self.rules().width() - 1] } else { self.ranges()[0] }
    }

    /// A range in which to test a guess further. It holds some ten times the positions.
    pub fn range_beyond_guesses(&self) -> u64 {
        let percent = if self.is_tabled() { [1000, 300, 200, 175, 160, 150][self.rules().width() - 1] } else { 150 };
        self.guess_range() * percent / 100
    }
}

async fn facts_about(family: &Family, up_to: u64, study: &Study) -> Result<Vec<Fact>, Fault> {
    let (survey, mut facts) = (Survey::new(family, up_to)?.with_worth()?, Vec::new());
    let fact = |counts: Counts, worth: Worth| Fact {
        counts: counts.map(|count| count as i32),
        grundy: if let Worth::Grundy(grundy) = worth {
            grundy as i32
        } else {
            (worth.outcome() != Outcome::Second).into()
        },
    };
    let note = |finding: super::Finding| {
        facts.extend(finding.worth.map(|worth| fact(finding.counts, worth)));
        facts.len() <= MAX_POSITIONS
    };
    survey.run(survey.cases(), study, note).await?;
    if facts.len() > MAX_POSITIONS { Err(Fault::too_many("positions to guess from", MAX_POSITIONS)) } else { Ok(facts) }
}

/// Losing positions are rare, so they get half of the sample. Most of each half is the smallest positions,
/// and the rest is taken at random.
fn first_sample(facts: &[Fact]) -> Vec<Fact> {
    let half = (SAMPLE - (ROUNDS - 1) * NEW_PER_ROUND) / 2;
    let (mut rng, mut sample) = (fastrand::Rng::with_seed(1), Vec::new());
    for is_losing in [true, false] {
        let mut alike = facts.iter().copied().filter(|fact| (fact.grundy == 0) == is_losing);
        sample.extend(alike.by_ref().take(half / 2));
        let mut later: Vec<_> = alike.collect();
        rng.shuffle(&mut later);
        sample.extend(later.into_iter().take(half / 2));
    }
    sample
}

/// The first candidate that agrees with every fact. The facts that refute the others are added to `failures`.
async fn first_to_hold<T>(
    candidates: Vec<T>,
    agrees: impl Fn(&T, &Fact) -> bool,
    facts: &[Fact],
    failures: &mut Vec<Fact>,
    study: &Study,
) -> Result<Option<T>, Fault> {
    'candidates: for candidate in candidates {
        if !failures.iter().all(|fact| agrees(&candidate, fact)) {
            continue;
        }
        for some in facts.chunks(4_096) {
            keep_to_budget(study).await?;
            if let Some(&failure) = some.iter().find(|fact| !agrees(&candidate, fact)) {
                failures.push(failure);
                continue 'candidates;
            }
        }
        return Ok(Some(candidate));
    }
    Ok(None)
}

async fn keep_to_budget(study: &Study) -> Result<(), Fault> {
    if study.carry_on().await { Ok(()) } else { Err(unfinished(Halt::Pause.into())) }
}

/// At most one guess of each kind, the simpler first.
pub async fn guess(family: &Family, up_to: u64, study: &Study) -> Result<Vec<Guess>, Fault> {
    let facts = facts_about(family, up_to, study).await?;
    let (mut sample, rules) = (first_sample(&facts), family.rules());
    let constants: Vec<_> = rules.constants().iter().filter_map(|constant| constant.value.try_into().ok()).collect();
    let (mut formula, mut condition) = (None::<Formula>, None::<Condition>);
    for _ in 0..if facts.is_empty() { 0 } else { ROUNDS } {
        let columns = Sample::new(sample.iter().map(|fact| fact.counts));
        let (mut tests, mut fitting) = (Tests::new(sample.iter().map(|fact| fact.grundy == 0)), Vec::new());
        for some in grammar::formulas(rules.width(), &constants).chunks(256) {
            keep_to_budget(study).await?;
            for candidate in some {
                let values = columns.values_of(candidate);
                if sample.iter().zip(values).all(|(fact, value)| fact.grundy == value) {
                    fitting.push(candidate.clone());
                }
                tests.add(candidate, &values);
            }
        }
        let mut failures = Vec::new();
        if formula.is_none() && family.has_grundy() {
            let agrees = |formula: &Formula, fact: &Fact| formula.value(&fact.counts) == fact.grundy;
            formula = first_to_hold(fitting, agrees, &facts, &mut failures, study).await?;
        }
        if condition.is_none() {
            let agrees = |condition: &Condition, fact: &Fact| condition.holds(&fact.counts) == (fact.grundy == 0);
            condition = first_to_hold(tests.conditions(study).await?, agrees, &facts, &mut failures, study).await?;
        }
        if failures.is_empty() || (condition.is_some() && (formula.is_some() || !family.has_grundy())) {
            break;
        }
        sample.extend(failures.into_iter().take(NEW_PER_ROUND));
    }
    let names = rules.names();
    let mut claims =
        Vec::from_iter(formula.map(|formula| (formula.cost(), format!("grundy = {}", formula.written(names)))));
    claims.extend(condition.map(|condition| (condition.cost(), format!("losing iff {}", condition.written(names)))));
    claims.sort();

    // The search has arithmetic of its own, so the text is checked as any other claim would be.
    let mut guesses = Vec::new();
    for (_, claim) in claims {
        let survey = Survey::new(family, up_to)?.with_claim(&claim)?;
        let (failures, checked) = survey.refute(survey.cases(), 1, study).await?;
        guesses.extend(failures.is_empty().then_some(Guess { claim, checked }));
    }
    Ok(guesses)
}
