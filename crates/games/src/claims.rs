//! Tests a claim on every case of SubDivvy, of a bar with three counts, or of pairs. That can refute it, and never
//! proves it. [`families`](crate::families) does the work, and does the same for any game on counts.

use crate::chocolate::Chocolate;
use crate::counts::{Counts, counts_of};
use crate::families::{self, Finding, Survey};
use crate::subdivvy::MAX_EXACT;
use crate::{Rules, Study};
use alloc::format;
use alloc::string::{String, ToString};
use coppice_values::{Fault, plain_word};
use core::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    SubDivvy,
    /// Bars of the same shape as this one.
    Bars(Chocolate),
    /// The closure of two numbers under addition.
    Pairs,
}

/// The numbers that pick one case: n for SubDivvy, x, y and z for a bar, or a and b for a pair.
pub type Case = [u64; 3];

impl Family {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let name = plain_word(text).to_ascii_lowercase();
        let bar =
            Chocolate::read(&format!("{name} 0,0,0")).ok().filter(|bar| !name.is_empty() && bar.counts().len() == 3);
        match name.as_str() {
            "subdivvy" => Ok(Self::SubDivvy),
            "pairs" => Ok(Self::Pairs),
            _ => bar.map(Self::Bars).ok_or_else(|| Fault::input(format!("“{text}” is not a family; the families are subdivvy, triangle, triangle/k, steps/k, rectangle and pairs"))),
        }
    }

    pub fn variables(self) -> &'static [&'static str] {
        match self {
            Self::SubDivvy => &["n", "grundy", "minturns", "greedyturns"],
            Self::Bars(_) => &["x", "y", "z", "grundy"],
            Self::Pairs => &["a", "b", "largestgap", "gapcount"],
        }
    }

    /// The default upper limit for the cases, and the largest limit allowed.
    pub fn ranges(self) -> [u64; 2] {
        match self {
            Self::SubDivvy => [10_000, MAX_EXACT],
            Self::Bars(_) => [25, 200],
            Self::Pairs => [60, 1000],
        }
    }

    /// Cases are tried in order of the sum of their numbers. This is the largest such sum.
    pub fn last_sum(self, up_to: u64) -> u64 {
        up_to * if let Self::Bars(_) = self { 3 } else { 1 + u64::from(self == Self::Pairs) }
    }

    fn bar(self, [x, y, z]: Case) -> Option<Chocolate> {
        if let Self::Bars(shape) = self { shape.with_counts(&[(0, x), (1, y), (2, z)]) } else { None }
    }

    pub fn has(self, case @ [a, b, _]: Case) -> bool {
        match self {
            Self::SubDivvy => a >= 2,
            Self::Bars(_) => self.bar(case).is_some(),
            Self::Pairs => 1 <= a && a < b,
        }
    }

    /// The case as a position.
    pub fn name(self, case @ [a, b, _]: Case) -> String {
        self.bar(case)
            .map_or_else(|| if self == Self::Pairs { format!("{a},{b}") } else { a.to_string() }, |bar| bar.to_string())
    }
}

pub struct Claim {
    family: families::Family,
    text: String,
    up_to: u64,
}

/// A case, the values of the family's variables in it, and whether the claim holds there.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub case: Case,
    pub values: [i128; 4],
    pub holds: bool,
}

impl Trial {
    fn of(finding: Finding) -> Self {
        let (case, values) =
            (core::array::from_fn(|i| finding.counts[i]), core::array::from_fn(|i| finding.variables[i]));
        Self { case, values, holds: finding.holds }
    }
}

impl Claim {
    pub fn read(family: Family, text: &str, up_to: u64) -> Result<Self, Fault> {
        let family = match family {
            Family::SubDivvy => families::Family::subdivvy(),
            Family::Bars(shape) => families::Family::bars(shape),
            Family::Pairs => families::Family::pairs(),
        }?;
        Survey::new(&family, up_to)?.with_claim(text)?;
        Ok(Self { family, text: text.into(), up_to })
    }

    fn survey(&self) -> Result<Survey<'_>, Fault> {
        Survey::new(&self.family, self.up_to)?.with_claim(&self.text)
    }

    /// Tries cases in turn, for as long as `go_on` says.
    pub async fn try_cases(
        &self,
        cases: impl Iterator<Item = Case>,
        study: &Study,
        mut go_on: impl FnMut(Trial) -> bool,
    ) -> Result<(), Fault> {
        self.survey()?.run(cases.map(|case| counts_of(&case)), study, |finding| go_on(Trial::of(finding))).await
    }

    /// The first case with a sum in that range where the claim fails, and the number of cases checked.
    pub async fn refute(&self, sums: RangeInclusive<u64>, study: &Study) -> Result<(Option<Trial>, u64), Fault> {
        let survey = self.survey()?;
        let (mut failures, checked) = survey.refute(survey.cases().with_sums(sums), 1, study).await?;
        Ok((failures.pop().map(Trial::of), checked))
    }

    /// The values that the claim's own variables have in a trial.
    pub fn describe(&self, trial: &Trial) -> String {
        let mut variables = [0; 8];
        variables[..4].copy_from_slice(&trial.values);
        // `losing` comes after the four, and follows from the Grundy value.
        let grundy = self.family.variables().iter().position(|name| name == "grundy");
        variables[4] = grundy.is_some_and(|index| variables[index] == 0).into();
        let finding = Finding { counts: Counts::default(), worth: None, holds: trial.holds, variables };
        self.survey().map(|survey| survey.describe(&finding)).unwrap_or_default()
    }
}
