//! Settles a claim about every position of a family: by a search of the small cases, by automata, and then by a search
//! for as long as the budget lasts.

use super::{Family, Kind, Survey};
use alloc::format;
use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_proofs::{Claim, Decision, Need, Obstacle, Theorem, decide, discover};
use coppice_rules::expression::{Operation, Term, Undefined};
use coppice_solver::Study;
use coppice_values::{Fault, FaultKind, Grouped, Halt};
use dashu_int::UBig;

/// A false claim can make automata explode, so positions up to these sums are tried first, for so many steps at most.
const FIRST_SUMS: [u64; 6] = [300, 70, 70, 12, 8, 7];
const FIRST_STEPS: u64 = 1_200_000;

pub enum Verdict {
    /// With the theorem that it rests on, unless it is a matter of arithmetic alone.
    Proved(Option<Rc<Theorem>>),
    /// With the least counterexample.
    False(String),
    Unknown,
}

pub struct Proof {
    pub verdict: Verdict,
    pub words: String,
    /// For an unknown claim, why automata could not settle it, in a sentence.
    pub obstacle: Option<String>,
}

/// The search of the positions, in order of the sum of their counts.
struct Search<'a> {
    family: &'a Family,
    claim: &'a str,
    /// The claim holds wherever the sum is below this.
    next_sum: u64,
    /// Why the search cannot go on.
    stopped_by: Option<Fault>,
}

impl Search<'_> {
    /// Goes on up to that sum, unless it finds a counterexample or is stopped.
    async fn go_to(&mut self, last_sum: u64, study: &Study) -> Result<Option<String>, Fault> {
        let growth = [400, 200, 150, 140, 130, 120][self.family.rules().dimensions() - 1];
        let last_sum = last_sum.min(self.family.range().most);
        while self.next_sum <= last_sum {
            let end = (self.next_sum * growth / 100 + 8).min(last_sum);
            let survey = Survey::new(self.family, end)?.with_claim(self.claim)?;
            let mut failure = None;
            let cases = survey.cases().with_sums(self.next_sum..=end);
            let note = |finding: super::Finding| {
                self.next_sum = finding.counts.iter().sum();
                failure = (!finding.holds).then(|| self.family.name(&finding.counts));
                finding.holds
            };
            match survey.run(cases, study, note).await {
                Err(fault) if fault.kind == FaultKind::Input => return Err(fault),
                Err(fault) => {
                    self.stopped_by = Some(fault);
                    break;
                }
                Ok(()) if failure.is_some() => return Ok(failure),
                Ok(()) => self.next_sum = end + 1,
            }
        }
        Ok(None)
    }

    fn in_words(&self) -> String {
        let checked = match (self.next_sum.checked_sub(1).map(Grouped), self.family.rules().names()) {
            (None, _) => "No position could be checked.".into(),
            (Some(last), [count]) => format!("It holds for every {count} up to {last}, which is not a proof."),
            (Some(last), _) => format!("It holds wherever the counts add up to {last} or less, which is not a proof."),
        };
        match self.stopped_by.as_ref().filter(|fault| fault.kind == FaultKind::Endless) {
            Some(fault) => format!("{} {checked}", Fault { offset: None, ..fault.clone() }),
            None => checked,
        }
    }
}

fn obstacle_in_words(obstacle: &Obstacle, family: &Family) -> String {
    match obstacle {
        Obstacle::Halted(Halt::Pause) => "The time ran out before a proof was found.".into(),
        Obstacle::Halted(Halt::Full) => "The automata for a proof grew too large.".into(),
        Obstacle::InRules { at, deed } => {
            format!("The prover cannot follow the rule “{}”, because it {deed}.", family.rules().quoted(*at))
        }
        Obstacle::InClaim { deed } => format!("The prover cannot follow the claim, because it {deed}."),
        Obstacle::Partizan => "The prover needs both players to have the same moves.".into(),
        Obstacle::MayNotEnd => {
            "Play was not shown to end: no weighted sum of the counts was found that falls at every move.".into()
        }
        Obstacle::NoPattern => "The claim rests on values for which no formula or automaton was found.".into(),
    }
}

impl Family {
    fn name_large(&self, counts: &[UBig]) -> String {
        self.prefix.clone() + &Vec::from_iter(counts.iter().map(UBig::to_string)).join(",")
    }

    fn claim_for_prover(&self, text: &str) -> Result<Claim, Fault> {
        let names = self.names_in_claims();
        let mut term = Term::read_claim(text, &names)?;
        if self.kind == Kind::SubDivvy {
            // Its rules allow 1, which is not one of its cases.
            let is_case = Term::Apply(Operation::Greater, 0, [Term::Variable(0), Term::Constant(1)].into());
            term = Term::Apply(Operation::Implies, 0, [is_case, term].into());
        }
        Ok(Claim { text: text.into(), term, variables: names.variables })
    }
}

impl Proof {
    fn proved(theorem: Option<Rc<Theorem>>) -> Self {
        Self { verdict: Verdict::Proved(theorem), words: "Proved for every position.".into(), obstacle: None }
    }

    fn refuted(position: String) -> Self {
        let words = format!("False. The smallest counterexample is {position}.");
        Self { verdict: Verdict::False(position), words, obstacle: None }
    }
}

/// Where automata cannot settle the claim, positions are searched up to a sum of `last_sum`.
pub async fn prove(family: &Family, text: &str, last_sum: u64, study: &Study) -> Result<Proof, Fault> {
    let claim = family.claim_for_prover(text)?;
    let mut search = Search { family, claim: text, next_sum: 0, stopped_by: None };
    let first_sum = FIRST_SUMS[family.rules().dimensions() - 1];
    if let Some(position) = study.briefly(FIRST_STEPS, search.go_to(first_sum, study)).await? {
        return Ok(Proof::refuted(position));
    }
    let (obstacle, last_sum) = match decide(family.game.rulebook(), family.variant.is_misere(), &claim, study).await {
        Ok(Decision::Holds(theorem)) => return Ok(Proof::proved(theorem)),
        Ok(Decision::Fails { counts, is_least: true }) => return Ok(Proof::refuted(family.name_large(&counts))),
        Ok(Decision::Fails { counts, .. }) => {
            let position = family.name_large(&counts);
            let sum = counts.into_iter().sum::<UBig>().try_into().unwrap_or(u64::MAX);
            (
                format!("The claim is false at {position}, but that was not shown to be the smallest counterexample."),
                sum,
            )
        }
        Ok(Decision::Strays(counts)) => {
            return Err(Fault::input(format!(
                "{}, in the case {}",
                Undefined::NoSuchPosition,
                family.name_large(&counts)
            )));
        }
        Err(obstacle) => (obstacle_in_words(&obstacle, family), last_sum),
    };
    if let Some(position) = search.go_to(last_sum, study).await? {
        return Ok(Proof::refuted(position));
    }
    Ok(Proof {
        verdict: Verdict::Unknown,
        words: format!("{obstacle} {}", search.in_words()),
        obstacle: Some(obstacle),
    })
}

/// Looks for a theorem that says who wins each position.
pub async fn prove_winners(family: &Family, study: &Study) -> Result<Proof, Fault> {
    Ok(match discover(family.game.rulebook(), family.variant()?.is_misere(), Need::Winners, study).await {
        Ok(theorem) => Proof::proved(Some(theorem)),
        Err(obstacle) => {
            let words = obstacle_in_words(&obstacle, family);
            Proof { verdict: Verdict::Unknown, obstacle: Some(words.clone()), words }
        }
    })
}
