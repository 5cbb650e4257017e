//! A set closing round by round, within a stretch of the number line.

use super::Operation;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Birth {
    /// 0 for a generator.
    pub round: u32,
    /// Two earlier members whose sum, or difference, it is.
    pub from: [i64; 2],
}

/// Each round combines every two members so far, the same one twice included.
pub fn rounds(operation: Operation, generators: &[i64], line: RangeInclusive<i64>) -> BTreeMap<i64, Birth> {
    let mut members: BTreeMap<_, _> =
        generators.iter().filter(|g| line.contains(g)).map(|&g| (g, Birth { round: 0, from: [g, 0] })).collect();
    for round in 1.. {
        let known: Vec<i64> = members.keys().copied().collect();
        for (&a, &b) in known.iter().flat_map(|a| known.iter().map(move |b| (a, b))) {
            let made = if operation == Operation::Add { a + b } else { a - b };
            if line.contains(&made) {
                members.entry(made).or_insert(Birth { round, from: [a, b] });
            }
        }
        if members.len() == known.len() {
            break;
        }
    }
    members
}
