//! Tables, claims, periods and guesses.

use coppice_explore::families::{Family, Survey, guess};
use coppice_solver::Study;
use coppice_values::{Fault, FaultKind};

/// A name, or typed rules.
fn family(text: &str, is_misere: bool) -> Family {
    if text.contains("counts") {
        Family::find("rules", Some(text), is_misere)
    } else {
        Family::find(text, None, is_misere)
    }
    .unwrap()
}

fn failures(family: &Family, claim: &str, up_to: u64) -> Result<String, Fault> {
    let (survey, study) = (Survey::new(family, up_to)?.with_claim(claim)?, Study::unlimited());
    let (failures, _) = study.finish(survey.refute(survey.cases(), usize::MAX, &study))?;
    Ok(failures.iter().map(|finding| family.name(&finding.counts)).collect::<Vec<_>>().join(" "))
}

#[test]
fn cases_come_by_their_sum_and_then_by_their_counts() {
    let family = family("counts a, b, c, d; lower a", false);
    let cases: Vec<_> = Survey::new(&family, 3).unwrap().cases().collect();
    assert_eq!(cases.len(), 256);
    assert!(cases.is_sorted_by(|a, b| (a.iter().sum::<u64>(), a) < (b.iter().sum::<u64>(), b)));
}

#[test]
fn every_counterexample_is_listed() {
    for (name, is_misere, claim, up_to, expected) in [
        ("wythoff", false, "not losing or x > y", 7, "0,0 1,2 3,5 4,7"),
        ("wythoff", true, "not losing or x > y", 7, "0,1 2,2 3,5 4,7"),
        ("kayles", true, "not losing", 13, "1 4 9 12"),
        ("cutcake", false, "losing iff r = c", 3, "2,3 3,2"),
        ("subtraction/1,3,4", false, "grundy(n + 7) = grundy", 100, ""),
        ("centre", false, "a + b + c + d + e + f < 6", 1, "centre 1,1,1,1,1,1"),
        ("let k = 3; counts n; move to n - j for j in 1..k", false, "grundy = n mod (k + 1)", 50, ""),
    ] {
        assert_eq!(failures(&family(name, is_misere), claim, up_to).as_deref(), Ok(expected), "{name}");
    }
}

#[test]
fn grundy_is_refused_where_there_is_no_such_value() {
    for (name, is_misere, claim) in [
        ("nim", true, "grundy = n"),
        ("cutcake", false, "grundy = 0"),
        ("nim", false, "grundy(n - 1) >= 0"),
        ("pairs", false, "losing"),
    ] {
        assert_eq!(failures(&family(name, is_misere), claim, 5).unwrap_err().kind, FaultKind::Input, "{name}");
    }
}

#[test]
fn a_period_is_proved_only_by_a_theorem() {
    let study = Study::unlimited();
    for (name, up_to, expected) in [
        ("kayles", 20_000, Some((71, 12, true))),
        ("kayles", 100, None),
        ("octal/0.137", 20_000, Some((52, 34, true))),
        ("counts n; move to n - 1; move to n - 2 if n mod 3 = 0", 200, Some((3, 3, false))),
        ("grundy", 500, None),
    ] {
        let found = study.finish(family(name, false).period(up_to, &study)).unwrap();
        assert_eq!(found.map(|found| (found.preperiod, found.period, found.is_proved)), expected, "{name}");
    }
}

#[test]
fn formulas_are_found_from_the_table_alone() {
    let study = Study::unlimited();
    for (name, is_misere, expected) in [
        ("triangle", false, "losing iff (x - 1) xor y xor (z - 1) = 0"),
        ("steps/2", false, "grundy = x xor y xor z; losing iff x xor y xor z = 0"),
        ("subdivvy", false, "losing iff n mod 2 = 1; grundy = floor_log2(bitand(n, -n))"),
        (
            "subtraction/1,3,4",
            false,
            "losing iff n mod 7 = 0 or n mod 7 = 2; grundy = if n mod 7 in {0, 2} then 0 else if n mod 7 in {1, 3} then 1 \
             else if n mod 7 in {4, 6} then 2 else 3",
        ),
        ("subtraction/1,2,3", true, "losing iff n mod 4 = 1"),
        ("counts n; move to n - k^2 for k in 1..n", false, ""),
        ("wythoff", false, "losing iff min(x, y) = floor(abs(x - y) * phi)"),
        (
            "counts n; move to n - k for k in 1..n / 2",
            false,
            "grundy = (n + 1) / (2 * bitand(n + 1, -(n + 1))); losing iff popcount(n + 1) = 1",
        ),
    ] {
        let family = family(name, is_misere);
        let guesses = study.finish(guess(&family, (family.guess_range() / 5).max(24), false, &study)).unwrap();
        assert_eq!(guesses.iter().map(|guess| guess.claim.as_str()).collect::<Vec<_>>().join("; "), expected, "{name}");
    }
}
