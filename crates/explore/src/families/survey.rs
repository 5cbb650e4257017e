//! Goes through the cases of a family, finding who wins each and whether a claim holds there.

use super::{Cases, Family, Kind};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::counts::{Counts, Lookup, MAX_COUNT, counts_of};
use coppice_games::subdivvy;
use coppice_rules::expression::{Grundy, Mishap, Names, Term};
use coppice_rules::{Period, Table};
use coppice_solver::{Game, Knowledge, Study, Unsolved};
use coppice_values::{Fault, Halt, Meter, Outcome, Value};
use dashu_int::ops::Gcd;

/// How far a period is looked for, before a longer table is worked out in full.
const PERIOD_SOUGHT: u64 = 4_000;

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Worth {
    Grundy(u32),
    /// The value, in the study's arena, of a partizan position.
    Value(Value, Outcome),
    /// Under misère play there is nothing more.
    Outcome(Outcome),
}

impl Worth {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Grundy(0) => Outcome::Second,
            Self::Grundy(_) => Outcome::First,
            Self::Value(_, outcome) | Self::Outcome(outcome) => outcome,
        }
    }
}

/// What a survey found in one case.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub counts: Counts,
    /// It is missing if the claim did not need it, and [`Survey::with_worth`] did not ask for it.
    pub worth: Option<Worth>,
    /// True if there is no claim.
    pub holds: bool,
    /// The value of each of [`Family::variables`].
    pub(crate) variables: [i128; 8],
}

impl Family {
    /// What a claim may speak of: the counts, `grundy`, what is particular to the family, and `losing`.
    pub fn variables(&self) -> Vec<String> {
        let own: &[&str] = match self.kind {
            Kind::SubDivvy => &["minturns", "greedyturns", "losing"],
            Kind::Pairs => &["largestgap", "gapcount"],
            Kind::Counts | Kind::Bars => &["losing"],
        };
        let others = self.has_grundy().then_some("grundy").into_iter().chain(own.iter().copied());
        self.rules().names().iter().cloned().chain(others.map(String::from)).collect()
    }

    pub(super) fn names_in_claims(&self) -> Names {
        let (rules, variables) = (self.rules(), self.variables());
        Names {
            tabled_counts: self.is_tabled().then(|| rules.width()),
            grundy: match self.why_no_grundy() {
                None => Grundy::Function(rules.width()),
                Some(_) if self.variant.is_misere() => {
                    Grundy::Refused("there are no Grundy values under misère play; use losing instead")
                }
                Some(reason) => Grundy::Refused(reason),
            },
            variables,
            ..rules.vocabulary()
        }
    }

    /// The claim as it is read, in MathML.
    pub fn typeset(&self, claim: &str) -> Result<String, Fault> {
        let names = self.names_in_claims();
        Ok(Term::read_claim(claim, &names)?.mathml(&names.variables))
    }
}

pub struct Survey<'a> {
    family: &'a Family,
    /// The largest value of each count.
    largest: Counts,
    /// As it was typed, and as it was read.
    claim: Option<(String, Term)>,
    needs_worth: bool,
}

/// What one run through the cases keeps between slices.
struct Run {
    lookup: Option<Lookup>,
    /// A proved period of the values of a heap, which spares the table all but its first.
    period: Option<Period>,
    /// The worth of the case in hand, if it took a search.
    searched: Option<Worth>,
}

impl<'a> Survey<'a> {
    /// A survey of the positions with no count above `up_to`.
    pub fn new(family: &'a Family, up_to: u64) -> Result<Self, Fault> {
        family.range().check(up_to)?;
        Ok(Self { family, largest: family.corner(up_to), claim: None, needs_worth: family.kind == Kind::SubDivvy })
    }

    /// A survey of positions that the caller will list, each count with a limit of its own.
    pub fn within(family: &'a Family, largest: Counts) -> Result<Self, Fault> {
        if family.rules().width() == 1 {
            return Self::new(family, largest[0]);
        }
        if !Table::can_be_dense(&largest) {
            return Err(Fault::too_many("positions to solve for this map", Table::MAX_CELLS as usize));
        }
        Ok(Self { largest, ..Self::new(family, 0)? })
    }

    /// Makes it find the worth of every position.
    pub fn with_worth(self) -> Result<Self, Fault> {
        self.family.variant()?;
        Ok(Self { needs_worth: true, ..self })
    }

    pub fn with_claim(self, text: &str) -> Result<Self, Fault> {
        let names = self.family.names_in_claims();
        let term = Term::read_claim(text, &names)?;
        let is_worth = |name: &String| name == "grundy" || name == "losing";
        let uses_worth = names.variables.iter().enumerate().any(|(index, name)| is_worth(name) && term.uses(index));
        Ok(Self { needs_worth: self.needs_worth || uses_worth, claim: Some((text.into(), term)), ..self })
    }

    /// Every list of counts in range, in order. [`Self::run`] passes over those that are no position.
    pub fn cases(&self) -> Cases {
        Cases::new(self.family.rules().width(), self.largest)
    }

    /// The value in the family's table. SubDivvy's needs none, since it is proved.
    fn look_up(&self, counts: &Counts, run: &mut Run, meter: &mut Meter) -> Result<u32, Unsolved> {
        match &mut run.lookup {
            Some(lookup) => {
                lookup.value(&run.period.map_or(*counts, |period| counts_of(&[period.reduce(counts[0])])), meter)
            }
            None => Ok(counts[0].trailing_zeros()),
        }
    }

    /// The two numbers that are particular to the family. They are counted, so that no formula is tested against itself.
    fn measures(
        &self,
        &[a, b, ..]: &Counts,
        known: &mut Knowledge,
        meter: &mut Meter,
    ) -> Result<Option<[u64; 2]>, Halt> {
        Ok(match self.family.kind {
            Kind::SubDivvy => {
                let turns = known.tables::<subdivvy::Table>().0.turns_from(a, meter)?;
                Some([turns.shortest.into(), turns.greedy.into()])
            }
            Kind::Pairs => {
                // Each multiple of b below the a-th is the least sum with its remainder.
                let (gcd, [small, large]) = (a.gcd(b), [a, b].map(|n| (n / a.gcd(b)) as u32));
                meter.count(small as usize / 16);
                let largest_gap = gcd * u64::from(((small - 1) * large).saturating_sub(small));
                Some([largest_gap, (1..small).map(|j| u64::from(j * large / small)).sum()])
            }
            Kind::Counts | Kind::Bars => None,
        })
    }

    /// What `grundy(…)` is, or `None` if there is no such position.
    fn grundy_of(&self, numbers: &[i128], run: &mut Run, meter: &mut Meter) -> Result<Option<i128>, Unsolved> {
        let count = |&number: &i128| u64::try_from(number).ok().filter(|&count| count <= MAX_COUNT);
        let Some(counts) = numbers.iter().map(count).collect::<Option<Vec<_>>>() else { return Ok(None) };
        let counts = counts_of(&counts);
        self.family.rules().has(&counts)?.then(|| self.look_up(&counts, run, meter).map(i128::from)).transpose()
    }

    fn finding(
        &self,
        counts: Counts,
        run: &mut Run,
        known: &mut Knowledge,
        meter: &mut Meter,
    ) -> Result<Finding, Unsolved> {
        let worth = match run.searched {
            None if self.needs_worth && self.family.has_grundy() => {
                Some(Worth::Grundy(self.look_up(&counts, run, meter)?))
            }
            None if self.needs_worth => {
                Some(Worth::Outcome(Worth::Grundy(self.look_up(&counts, run, meter)?).outcome()))
            }
            searched => searched,
        };
        let mut finding = Finding { counts, worth, holds: true, variables: [0; 8] };
        let Some((text, term)) = &self.claim else { return Ok(finding) };
        let grundy =
            self.family.has_grundy().then_some(if let Some(Worth::Grundy(grundy)) = worth { grundy.into() } else { 0 });
        let is_losing = worth.map(Worth::outcome) == Some(Outcome::Second);
        let measures = self.measures(&counts, known, meter)?.into_iter().flatten();
        let values = counts
            .into_iter()
            .take(self.family.rules().width())
            .chain(grundy)
            .chain(measures)
            .chain([is_losing.into()]);
        finding.variables.iter_mut().zip(values).for_each(|(variable, value)| *variable = value.into());

        let mut stopped = None;
        let mut grundy_of = |numbers: &[i128]| {
            self.grundy_of(numbers, run, meter).unwrap_or_else(|reason| stopped.replace(reason).and(None))
        };
        let truth = term.value_with(&finding.variables, &mut grundy_of);
        let fault = |Mishap { at, cause }| {
            let fault = Fault::from(cause);
            Fault { cause: format!("{}, in the case {}", fault.cause, self.family.name(&counts)), ..fault }.at(text, at)
        };
        finding.holds = stopped.map_or_else(|| truth.map_err(|mishap| fault(mishap).into()), Err)? != 0;
        Ok(finding)
    }

    async fn search(&self, counts: &Counts, study: &Study) -> Result<Worth, Fault> {
        if !study.carry_on().await {
            return Err(Unsolved::from(Halt::Pause).into_range_fault());
        }
        let appraisal = self.family.position(counts)?.appraise(study).await;
        study.check()?;
        let outcome = appraisal
            .outcome
            .ok_or_else(|| Unsolved::from(appraisal.halted.unwrap_or(Halt::Full)).into_range_fault())?;
        Ok(appraisal.value.map_or(Worth::Outcome(outcome), |value| Worth::Value(value, outcome)))
    }

    /// Visits each of the cases that is a position, for as long as `go_on` says. That must not use the study.
    pub async fn run(
        &self,
        cases: impl Iterator<Item = Counts>,
        study: &Study,
        mut go_on: impl FnMut(Finding) -> bool,
    ) -> Result<(), Fault> {
        let (family, is_misere) = (self.family, self.family.variant.is_misere());
        let has_table =
            family.is_tabled() && family.kind != Kind::Pairs && (family.kind != Kind::SubDivvy || is_misere);
        let mut period = None;
        if has_table && self.needs_worth && self.largest[0] > PERIOD_SOUGHT && family.rules().can_prove_period() {
            let found =
                family.game.period(PERIOD_SOUGHT, is_misere, study).await.map_err(Unsolved::into_range_fault)?;
            period = found.filter(|period| period.is_proved);
        }
        let largest = period.map_or(self.largest, |period| counts_of(&[period.preperiod + period.period]));
        let lookup = has_table.then(|| Lookup::new(&family.game, is_misere, largest, study));
        let (mut run, mut cases) = (Run { lookup, period, searched: None }, cases.peekable());
        loop {
            // It ends early at a case that needs a search, which cannot be made within a step.
            let step = study.persist_with_rules(|known, meter| {
                while let Some(&counts) = cases.peek() {
                    if family.has(&counts)? {
                        if self.needs_worth && !family.is_tabled() && run.searched.is_none() {
                            return Ok(Some(counts));
                        }
                        if !go_on(self.finding(counts, &mut run, known, meter)?) {
                            break;
                        }
                    }
                    (run.searched, _) = (None, cases.next());
                    meter.progress(2)?;
                }
                Ok(None)
            });
            let Some(counts) = step.await.map_err(Unsolved::into_range_fault)? else { return Ok(()) };
            run.searched = Some(self.search(&counts, study).await?);
        }
    }

    /// The first `most` cases where the claim fails, and the number of cases checked.
    pub async fn refute(
        &self,
        cases: impl Iterator<Item = Counts>,
        most: usize,
        study: &Study,
    ) -> Result<(Vec<Finding>, u64), Fault> {
        let (mut failures, mut checked) = (Vec::new(), 0);
        let note = |finding: Finding| {
            checked += 1;
            failures.extend((!finding.holds).then_some(finding));
            failures.len() < most
        };
        self.run(cases, study, note).await?;
        Ok((failures, checked))
    }

    /// The values that the claim's own variables have in a case.
    pub fn describe(&self, finding: &Finding) -> String {
        let variables = self.family.variables().into_iter().zip(finding.variables).enumerate();
        let used = variables.filter(|(index, _)| self.claim.as_ref().is_some_and(|(_, term)| term.uses(*index)));
        let written = |(_, (name, value)): (usize, (String, i128))| match name.as_str() {
            "losing" => format!("losing is {}", value != 0),
            _ => format!("{name} = {value}"),
        };
        used.map(written).collect::<Vec<_>>().join(", ")
    }
}
