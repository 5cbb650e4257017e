//! Guesses formulas for a game's Grundy values, and for its losing positions.
//!
//! Small formulas are fitted to a sample of positions. Those that fit are then checked on the whole range, and a
//! position where one fails joins the sample for the next round. What comes out has been checked, and not proved.

mod automaton;
mod comparison;
mod conditions;
mod formula;
mod grammar;
mod patterns;
mod tables;

pub(crate) use automaton::automaton_from;
pub(crate) use tables::Tables;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use comparison::Comparisons;
use conditions::{Condition, conditions};
use coppice_rules::Rulebook;
use coppice_solver::{Study, Unsolved};
use coppice_values::{Fault, Halt};
use formula::{Formula, SAMPLE, Sample};

/// The largest count in the table that formulas are guessed from, for each number of counts.
pub const GUESS_RANGES: [u64; 6] = [5_000, 100, 40, 16, 10, 7];

const ROUNDS: usize = 5;
/// How many positions each round may add to the sample.
const NEW_PER_ROUND: usize = 8;

/// A position, and its Grundy value. Where there are no Grundy values, that is 1 unless the position is losing.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub counts: [i32; 6],
    pub grundy: i32,
}

/// The table that guesses are made from.
#[derive(Clone, Debug)]
pub struct Facts {
    /// The smallest positions come first.
    pub rows: Vec<Fact>,
    /// What the counts are called.
    pub names: Vec<String>,
    /// The game's own constants, which are likely to turn up in its pattern.
    pub constants: Vec<i32>,
    pub has_grundy: bool,
}

impl Facts {
    pub fn new(rules: &Rulebook, rows: Vec<Fact>, has_grundy: bool) -> Self {
        let constants = rules.constants().iter().filter_map(|constant| constant.value.try_into().ok()).collect();
        Self { rows, names: rules.names().into(), constants, has_grundy }
    }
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
    if study.carry_on().await { Ok(()) } else { Err(Unsolved::from(Halt::Pause).into_range_fault()) }
}

/// The formulas that give the sample's Grundy values, and the comparisons that any formula can make on it.
async fn fit_sample(sample: &[Fact], facts: &Facts, study: &Study) -> Result<(Vec<Formula>, Comparisons), Fault> {
    let columns = Sample::new(sample.iter().map(|fact| fact.counts));
    let mut comparisons = Comparisons::new(sample.iter().map(|fact| fact.grundy == 0));
    let mut fitting = Vec::new();
    for some in grammar::formulas(facts.names.len(), &facts.constants).chunks(256) {
        keep_to_budget(study).await?;
        for candidate in some {
            let values = columns.values_of(candidate);
            if sample.iter().zip(values).all(|(fact, value)| fact.grundy == value) {
                fitting.push(candidate.clone());
            }
            comparisons.add(candidate, &values);
        }
    }
    Ok((fitting, comparisons))
}

async fn first_fitting(claims: Vec<String>, facts: &Facts, most: usize, study: &Study) -> Result<Vec<String>, Fault> {
    let mut fitting = Vec::new();
    for claim in claims {
        keep_to_budget(study).await?;
        fitting.extend((fitting.len() < most && patterns::fits(&claim, facts)).then_some(claim));
    }
    Ok(fitting)
}

/// Claims that give the value of one heap from that of a smaller, and that hold in the first rows.
pub async fn guess_recurrences(facts: &Facts, study: &Study) -> Result<Vec<String>, Fault> {
    first_fitting(patterns::recurrences(facts), facts, 3, study).await
}

/// Claims that fit the rows, the simpler first. At most one starts `grundy = `, and at most one `losing iff `.
pub async fn guess(facts: &Facts, study: &Study) -> Result<Vec<String>, Fault> {
    if facts.rows.is_empty() {
        return Ok(Vec::new());
    }
    let mut sample = first_sample(&facts.rows);
    let mut formula: Option<Formula> = None;
    let mut condition: Option<Condition> = None;
    for _ in 0..ROUNDS {
        let (fitting, comparisons) = fit_sample(&sample, facts, study).await?;
        let mut failures = Vec::new();
        if formula.is_none() && facts.has_grundy {
            let agrees = |formula: &Formula, fact: &Fact| formula.value(&fact.counts) == fact.grundy;
            formula = first_to_hold(fitting, agrees, &facts.rows, &mut failures, study).await?;
        }
        if condition.is_none() {
            let agrees = |condition: &Condition, fact: &Fact| condition.holds(&fact.counts) == (fact.grundy == 0);
            let fitting = conditions(&comparisons, study).await?;
            condition = first_to_hold(fitting, agrees, &facts.rows, &mut failures, study).await?;
        }
        if failures.is_empty() || (condition.is_some() && (formula.is_some() || !facts.has_grundy)) {
            break;
        }
        sample.extend(failures.into_iter().take(NEW_PER_ROUND));
    }

    let mut claims = Vec::new();
    if formula.is_none() && facts.has_grundy {
        claims.extend(
            first_fitting(patterns::formulas(facts), facts, 1, study).await?.pop().map(|claim| (u32::MAX, claim)),
        );
    }
    if condition.is_none() {
        claims.extend(
            first_fitting(patterns::conditions(facts), facts, 1, study).await?.pop().map(|claim| (u32::MAX, claim)),
        );
    }
    if let Some(formula) = formula {
        claims.push((formula.cost(), format!("grundy = {}", formula.written(&facts.names))));
    }
    if let Some(condition) = condition {
        claims.push((condition.cost(), format!("losing iff {}", condition.written(&facts.names))));
    }
    claims.sort();
    Ok(claims.into_iter().map(|(_, claim)| claim).collect())
}
