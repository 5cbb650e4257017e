//! Tests a claim on every case of a family, smallest first. That can refute it, and never proves it.

mod language;

use crate::chocolate::{self, Chocolate};
use crate::subdivvy::{self, MAX_EXACT};
use crate::{Knowledge, Rules, Study};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::{Arena, Fault, Grouped, Halt, Meter, plain_word};
use core::ops::RangeInclusive;
use dashu_int::ops::Gcd;
use language::Term;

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

    fn cases(self, sums: RangeInclusive<u64>, up_to: u64) -> impl Iterator<Item = Case> {
        let free = match self {
            Self::SubDivvy => [0, 0],
            Self::Bars(_) => [up_to, up_to],
            Self::Pairs => [up_to, 0],
        };
        // Each count takes every value that leaves the later ones in range.
        let range = move |rest: u64, later: u64, own: u64| rest.saturating_sub(later)..=rest.min(own);
        let of_sum = move |sum| {
            range(sum, free[0] + free[1], up_to)
                .flat_map(move |a| range(sum - a, free[1], free[0]).map(move |b| [a, b, sum - a - b]))
        };
        sums.flat_map(of_sum).filter(move |&case| self.has(case))
    }

    /// The case as a position.
    pub fn name(self, case @ [a, b, _]: Case) -> String {
        self.bar(case)
            .map_or_else(|| if self == Self::Pairs { format!("{a},{b}") } else { a.to_string() }, |bar| bar.to_string())
    }
}

pub struct Claim {
    family: Family,
    text: String,
    term: Term,
    up_to: u64,
}

/// A case, the values of the family's variables in it, and whether the claim holds there.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub case: Case,
    pub values: [i128; 4],
    pub holds: bool,
}

/// The tables that the cases of one family are looked up in.
enum FamilyTables<'a> {
    Bars(&'a mut chocolate::Tables, &'a mut Arena),
    SubDivvy(&'a mut subdivvy::Table),
    Pairs,
}

impl<'a> FamilyTables<'a> {
    fn new(family: Family, known: &'a mut Knowledge) -> Self {
        match family {
            Family::Bars(_) => {
                let (tables, arena) = known.tables();
                Self::Bars(tables, arena)
            }
            Family::SubDivvy => Self::SubDivvy(known.tables().0),
            Family::Pairs => Self::Pairs,
        }
    }
}

impl Claim {
    pub fn read(family: Family, text: &str, up_to: u64) -> Result<Self, Fault> {
        let (term, [_, most]) = (language::read(text, family.variables())?, family.ranges());
        if up_to > most {
            return Err(Fault::limit(format!("this family is tested up to {} at most", Grouped(most))));
        }
        Ok(Self { family, text: text.into(), term, up_to })
    }

    /// The values of the variables in a case. Grundy values come from the table and gaps are counted, so that no
    /// formula is tested against itself.
    fn values(&self, case @ [a, b, c]: Case, tables: &mut FamilyTables, meter: &mut Meter) -> Result<[u64; 4], Halt> {
        Ok(match tables {
            FamilyTables::Bars(tables, arena) => match self.family.bar(case) {
                Some(bar) if self.term.uses(3) => [a, b, c, tables.grundy_within(&bar, self.up_to, arena, meter)?],
                _ => [a, b, c, 0],
            },
            FamilyTables::SubDivvy(table) => {
                let turns = table.turns_from(a, meter)?;
                [a, a.trailing_zeros().into(), turns.shortest.into(), turns.greedy.into()]
            }
            FamilyTables::Pairs => {
                // Each multiple of b below the a-th is the least sum with its remainder.
                let (gcd, [small, large]) = (a.gcd(b), [a, b].map(|n| (n / a.gcd(b)) as u32));
                meter.count(small as usize / 16);
                [
                    a,
                    b,
                    gcd * u64::from(((small - 1) * large).saturating_sub(small)),
                    (1..small).map(|j| u64::from(j * large / small)).sum(),
                ]
            }
        })
    }

    /// Tries cases in turn, for as long as `go_on` says.
    pub async fn try_cases(
        &self,
        cases: impl Iterator<Item = Case>,
        study: &Study,
        mut go_on: impl FnMut(Trial) -> bool,
    ) -> Result<(), Fault> {
        let mut cases = cases.peekable();
        let run = study.persist(|known, meter| {
            let mut tables = FamilyTables::new(self.family, known);
            while let Some(&case) = cases.peek() {
                let values = self.values(case, &mut tables, meter)?.map(i128::from);
                cases.next();
                match self.term.value(&values) {
                    Ok(truth) if go_on(Trial { case, values, holds: truth != 0 }) => meter.progress(4)?,
                    Ok(_) => break,
                    Err((at, fault)) => {
                        return Ok(Err(Fault {
                            cause: format!("{}, in the case {}", fault.cause, self.family.name(case)),
                            ..fault
                        }
                        .at(&self.text, at)));
                    }
                }
            }
            Ok(Ok(()))
        });
        run.await.unwrap_or_else(|_| Err(Fault::limit("the time or the memory ran out before every case was checked")))
    }

    /// The first case with a sum in that range where the claim fails, and the number of cases checked.
    pub async fn refute(&self, sums: RangeInclusive<u64>, study: &Study) -> Result<(Option<Trial>, u64), Fault> {
        let (mut failure, mut checked) = (None, 0);
        let note = |trial: Trial| {
            (failure, checked) = (Some(trial).filter(|trial| !trial.holds), checked + 1);
            trial.holds
        };
        self.try_cases(self.family.cases(sums, self.up_to), study, note).await?;
        Ok((failure, checked))
    }

    /// The values that the claim's own variables have in a trial.
    pub fn describe(&self, trial: &Trial) -> String {
        let used = self.family.variables().iter().enumerate().filter(|&(i, _)| self.term.uses(i));
        used.map(|(i, name)| format!("{name} = {}", trial.values[i])).collect::<Vec<_>>().join(", ")
    }
}
