//! Formulas that fit a family's table. They have been checked, and not proved.

use super::{Family, Finding, Survey, Worth};
use alloc::string::String;
use alloc::vec::Vec;
use coppice_proofs::{Fact, Facts, GUESS_RANGES};
use coppice_solver::Study;
use coppice_values::{Fault, FaultKind, Outcome};

/// The most positions that formulas are checked on.
const MAX_POSITIONS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// It starts `grundy = ` or `losing iff `, unless it is a recurrence.
    pub claim: String,
    /// The number of positions on which it holds.
    pub checked: u64,
}

impl Family {
    /// The largest count on which guesses are checked, unless another is given.
    pub fn guess_range(&self) -> u64 {
        if self.is_tabled() { GUESS_RANGES[self.rules().dimensions() - 1] } else { self.range().usual }
    }

    /// A range in which to test a guess further. It holds some ten times the positions.
    pub fn range_beyond_guesses(&self) -> u64 {
        let percent =
            if self.is_tabled() { [1000, 300, 200, 175, 160, 150][self.rules().dimensions() - 1] } else { 150 };
        self.guess_range() * percent / 100
    }
}

fn fact(finding: Finding) -> Option<Fact> {
    let grundy = match finding.worth? {
        Worth::Grundy(grundy) => grundy as i32,
        other => (other.outcome() != Outcome::Second).into(),
    };
    Some(Fact { counts: finding.counts.map(|count| count as i32), grundy })
}

async fn facts_about(family: &Family, up_to: u64, study: &Study) -> Result<Facts, Fault> {
    let survey = Survey::new(family, up_to)?.with_worth()?;
    let mut rows = Vec::new();
    let note = |finding| {
        rows.extend(fact(finding));
        rows.len() <= MAX_POSITIONS
    };
    survey.run(survey.cases(), study, note).await?;
    if rows.len() > MAX_POSITIONS {
        return Err(Fault::too_many("positions to guess from", MAX_POSITIONS));
    }
    Ok(Facts::new(family.rules(), rows, family.has_grundy()))
}

/// At most one guess of each kind, the simpler first. Recurrences may be asked for, in case no formula gives the values.
pub async fn guess(family: &Family, up_to: u64, with_recurrences: bool, study: &Study) -> Result<Vec<Guess>, Fault> {
    let facts = facts_about(family, up_to, study).await?;
    let mut guesses = Vec::new();
    let mut claims = coppice_proofs::guess(&facts, study).await?;
    if with_recurrences && facts.has_grundy && !claims.iter().any(|claim| claim.starts_with("grundy")) {
        claims.extend(coppice_proofs::guess_recurrences(&facts, study).await?);
    }
    for claim in claims {
        // The search has arithmetic of its own, so the text is checked as any other claim would be.
        let survey = Survey::new(family, up_to)?.with_claim(&claim)?;
        // A recurrence looks at heaps up to five times as large.
        let cases = if claim.starts_with("grundy(") { survey.cases().with_sums(0..=up_to / 6) } else { survey.cases() };
        let (failures, checked) = match survey.refute(cases, 1, study).await {
            Err(fault) if fault.kind == FaultKind::Input => continue,
            found => found?,
        };
        if failures.is_empty() {
            guesses.push(Guess { claim, checked });
        }
    }
    Ok(guesses)
}
