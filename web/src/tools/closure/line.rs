//! A closed set on a stretch of the number line, and the sentences about it.

use crate::tools::with_minus_signs;
use coppice_explore::closure::{Birth, Operation, Set, rounds};
use coppice_protocol::ClosedSet;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// What a number on the line is to the set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Standing {
    Start,
    MadeInRound(u32),
    /// It is made only by way of numbers that lie off the line.
    Member,
    Gap,
    Outside,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub set: Set,
    pub closure: ClosedSet,
    pub numbers: RangeInclusive<i64>,
    births: BTreeMap<i64, Birth>,
}

/// The starting numbers that are small enough to draw.
pub(super) fn small_generators(set: &Set) -> Vec<i64> {
    set.generators().iter().filter_map(|generator| i32::try_from(generator).ok()).map(i64::from).collect()
}

impl Line {
    pub fn new(set: Set, closure: ClosedSet) -> Self {
        let generators = small_generators(&set);
        let largest_gap = closure.largest_gap.as_ref().and_then(|gap| gap.parse::<i32>().ok()).map(i64::from);
        let farthest = generators.iter().copied().chain(largest_gap).map(i64::abs).max().unwrap_or(0);
        let reach = ((farthest + 19) / 10 * 10).clamp(30, 100);
        let numbers = if closure.two_sided {
            -reach.min(60)..=reach.min(60) - 1
        } else if generators.iter().any(|&generator| generator < 0) {
            -reach..=9
        } else {
            -10..=reach - 1
        };
        // One step past the end keeps the line symmetric, which subtraction needs.
        let births = rounds(set.operation, &generators, *numbers.start()..=numbers.end() + 1);
        Self { set, closure, numbers, births }
    }

    pub fn standing(&self, n: i64) -> Standing {
        let ClosedSet { gcd, two_sided, .. } = &self.closure;
        let is_multiple = n == 0 || gcd.parse::<i64>().is_ok_and(|gcd| gcd != 0 && n % gcd == 0);
        let is_on_own_side = || n != 0 && self.set.generators().iter().any(|start| start.signum() == n.signum().into());
        match self.births.get(&n) {
            Some(Birth { round: 0, .. }) => Standing::Start,
            Some(birth) => Standing::MadeInRound(birth.round),
            None if is_multiple && *two_sided => Standing::Member,
            None if is_multiple && is_on_own_side() => Standing::Gap,
            None => Standing::Outside,
        }
    }

    /// The step that made a number, if it was made on the line.
    pub fn birth_in_words(&self, n: i64) -> Option<String> {
        let Birth { round, from: [a, b] } = *self.births.get(&n).filter(|birth| birth.round > 0)?;
        let sign = if self.set.operation == Operation::Add { '+' } else { '-' };
        let b = if b < 0 { format!("({b})") } else { b.to_string() };
        Some(with_minus_signs(format!("Here it came in round {round}, as {a} {sign} {b}.")))
    }

    pub fn summary(&self) -> String {
        let ClosedSet { gcd, two_sided, largest_gap, gap_count, minimal } = &self.closure;
        if gcd == "0" {
            return "The set is just 0.".into();
        }
        let lead = format!("The gcd (greatest common divisor) is {gcd}");
        if *two_sided {
            let members = if gcd == "1" { "integer" } else { "multiple of it" };
            return format!("{lead}, and the set is every {members}, on both sides of 0.");
        }
        let gaps = match largest_gap {
            None => "with no gaps.".into(),
            Some(gap) if gap_count == "1" => format!("except for one gap, shown dashed. The gap is {gap}."),
            Some(gap) if gap.starts_with('-') => {
                format!("except for {gap_count} gaps, shown dashed. The farthest from 0 is {gap}.")
            }
            Some(gap) => format!("except for {gap_count} gaps, shown dashed. The largest is {gap}."),
        };
        let needed = match &minimal[..] {
            [only] => format!("The whole set can be made from {only} alone."),
            _ => format!(
                "The fewest numbers that make the whole set are {}. They are called its minimal generators.",
                minimal.join(", ")
            ),
        };
        with_minus_signs(format!("{lead}. The set is every multiple of it on one side of 0, {gaps} {needed}"))
    }

    /// The starting numbers with one put in or taken out. The last one stays.
    pub fn toggled(&self, n: i64) -> String {
        let mut numbers: Vec<_> = self.set.generators().iter().map(ToString::to_string).collect();
        if !self.set.generators().contains(&n.into()) {
            numbers.push(n.to_string());
        } else if numbers.len() > 1 {
            numbers.retain(|number| *number != n.to_string());
        }
        numbers.join(", ")
    }

    /// For a set on one side of 0, a number from the other side.
    pub fn opposite_number(&self) -> Option<i64> {
        let first = small_generators(&self.set).into_iter().find(|&n| n != 0)?;
        (!self.closure.two_sided).then_some(-first - first.signum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str, gcd: &str, gap_count: &str, largest_gap: &str) -> Line {
        let set = Set::read(Operation::Add, text).unwrap();
        let minimal = set.generators().iter().map(ToString::to_string).collect();
        let (gap_count, largest_gap) = (gap_count.into(), Some(largest_gap.into()));
        Line::new(set, ClosedSet { gcd: gcd.into(), two_sided: false, largest_gap, gap_count, minimal })
    }

    #[test]
    fn the_count_of_gaps_cannot_be_read_as_a_gap() {
        assert!(
            line("9, 12", "3", "3", "15").summary().contains("except for 3 gaps, shown dashed. The largest is 15.")
        );
        assert!(line("2, 3", "1", "1", "1").summary().contains("except for one gap, shown dashed. The gap is 1."));
        assert!(line("-3, -5", "1", "4", "-7").summary().contains("The farthest from 0 is −7."));
    }

    #[test]
    fn each_number_has_its_standing() {
        use Standing::*;
        let line = line("9, 12", "3", "3", "15");
        assert_eq!(
            [-3, 0, 9, 10, 15, 21].map(|n| line.standing(n)),
            [Outside, Outside, Start, Outside, Gap, MadeInRound(1)]
        );
        assert_eq!([5, 9].map(|n| line.toggled(n)), ["9, 12, 5", "12"]);
    }
}
