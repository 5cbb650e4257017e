//! Requests about closed sets.

use coppice_explore::closure::{Integer, Membership, Operation, Set};
use coppice_protocol::{ClosedSet, Contains, ExplainMembership, FindClosure};
use coppice_solver::Study;
use coppice_values::Fault;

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
            "0 is in the set: it is any member minus itself.".into()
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
