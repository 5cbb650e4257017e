//! The tables' fast paths, held against the moves that the rules define.

use coppice_rules::{Counts, Period, Rulebook, Search, Table, counts_of};
use coppice_solver::Unsolved;
use coppice_values::{Fault, FaultKind, Halt, Meter, Player};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::{BTreeSet, HashMap};

fn defined(rules: &Rulebook, is_misere: bool, from: Counts, known: &mut HashMap<Counts, u32>) -> Result<u32, Fault> {
    if let Some(&value) = known.get(&from) {
        return Ok(value);
    }
    let mut seen = BTreeSet::new();
    for parts in rules.moves(from, Player::Left) {
        seen.insert(
            parts?.iter().try_fold(0, |sum, part| defined(rules, is_misere, part, known).map(|own| sum ^ own))?,
        );
    }
    let mex = (0..).find(|value| !seen.contains(value)).unwrap();
    let value = if is_misere { u32::from(seen.is_empty() || mex > 0) } else { mex };
    known.insert(from, value);
    Ok(value)
}

fn tabled(text: &str, position: &[u64]) -> Result<u32, Unsolved> {
    let mut table = Table::new(Rulebook::read(text).unwrap().into(), false, counts_of(position));
    table.value(&counts_of(position), &mut Search::default(), &mut Meter::unlimited())
}

fn mistake(text: &str, position: &[u64]) -> Fault {
    let Err(Unsolved::Mistake(fault)) = tabled(text, position) else { panic!("{text} has no mistake") };
    fault
}

/// Every move lowers x, or keeps x and lowers y, so every game made of these ends.
const STATEMENTS: [&str; 18] = [
    "lower x",
    "lower y",
    "lower x, y",
    "lower y if x mod 3 = 1",
    "move to x - k, y - k for k in 1..min(x, y)",
    "move to x - k^2, y for k in 1..10^9",
    "move to x - k, 2 * k for k in 1..min(y, 6)",
    "move to x - d, y for d in divisors(x) if isprime(d)",
    "move to x - i, y - j for i in 1..3 for j in 0..i",
    "move to x - k, y for k in 0..x if k > 0 and x mod k = 0",
    "move to (if y > k then x / 2 else x - k), y for k in 1, 3, 2^40 if x > 0",
    "move to x - 1, y / (x - 9)",
    "split into (k, y), (x - 1 - k, y / 2) for k in 0..200",
    "keep y <= x / 2 + 1",
    "keep x <= 70 - y",
    "keep y <= y - y mod 2; keep y <= x xor 5",
    "require x + y != 7",
    "require floor_log2(x + 1) != 2 or y < 2",
];

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_table_agrees_with_the_definition(
        statements in prop::sample::subsequence(&STATEMENTS[..], 1..5).prop_shuffle(),
        largest in [0..90u64, 0..9],
        asked in prop::collection::vec([0..90u64, 0..9], 4),
        is_misere: bool,
    ) {
        let rules = Rulebook::read(&format!("counts x, y; move to 0, 0 if x < 0; {}", statements.join("; "))).unwrap();
        let is_misere = is_misere && !rules.splits();
        let (mut table, mut known) = (Table::new(rules.clone().into(), is_misere, counts_of(&largest)), HashMap::new());
        for position in asked.iter().map(|asked| counts_of(asked)).filter(|position| rules.has(position).unwrap()) {
            let found = table.value(&position, &mut Search::default(), &mut Meter::unlimited());
            prop_assert_eq!(found.ok(), defined(&rules, is_misere, position, &mut known).ok(), "{:?}", position);
        }
    }

    #[test]
    fn a_move_is_allowed_just_if_it_is_listed(
        statements in prop::sample::subsequence(&STATEMENTS[..11], 1..3),
        bound in prop::sample::select(&STATEMENTS[13..]),
        from in [0..400u64, 0..200],
        to in [0..400u64, 0..200],
    ) {
        let rules = Rulebook::read(&format!("counts x, y; {}; {bound}", statements.join("; "))).unwrap();
        let listed: Vec<_> = rules.moves(counts_of(&from), Player::Left).map(Result::unwrap).collect();
        for parts in listed.iter().step_by(40).copied().chain(coppice_rules::Parts::new(&to, 2)) {
            prop_assert_eq!(rules.allows(counts_of(&from), Player::Left, &parts), Ok(listed.contains(&parts)));
        }
    }

    #[test]
    fn a_proved_period_goes_on(amounts in prop::collection::btree_set(1..12u64, 1..4), digit in 0..4usize, len in 1..200usize) {
        let rule = |k| [
            format!("move to n - {k}"),
            format!("move to n - {k} if n > {k}"),
            format!("move to 0 if n = {k}; move to n - 2"),
            format!("split into (a), (n - {k} - a) for a in 1..n - {k} - 1; move to n - 1"),
        ][digit].clone();
        let rules = Rulebook::read(&format!("counts n; {}", Vec::from_iter(amounts.iter().map(rule)).join("; "))).unwrap();
        prop_assert!(rules.can_prove_period());
        let mut table = Table::new(rules.clone().into(), false, counts_of(&[800]));
        let mut value = |n| table.value(&counts_of(&[n]), &mut Search::default(), &mut Meter::unlimited()).ok();
        let values: Vec<_> = (0..800).map(&mut value).collect();
        if let Some(period) = Period::find(&rules, &values[..len]).filter(|period| period.is_proved) {
            prop_assert!((0..800).all(|n| values[n] == values[period.reduce(n as u64) as usize]));
            prop_assert_eq!(Some(period), Period::find(&rules, &values));
        }
    }
}

#[test]
fn one_heap_reaches_a_million() {
    assert_eq!(tabled("counts n; move to n - k for k in 1, 3, 4", &[1_000_000]), Ok(1));
    assert_eq!(tabled("counts n; lower n", &[1_000_000]), Ok(1_000_000));
    assert_eq!(tabled("counts n; move to n / 2 if n > 0", &[1 << 59]), Ok(0));
}

#[test]
fn a_loop_is_shown() {
    assert!(mistake("counts n; move to n", &[5]).cause.contains("5 → 5,"));
    assert!(mistake("counts n; move to n - 1; move to 5 if n = 2", &[9]).cause.contains("5 → 4 → 3 → 2 → 5,"));
    assert!(mistake("counts n; lower n; move to 9 if n = 4", &[6]).cause.contains("4 → 9 → 4,"));
}

#[test]
fn a_game_without_end_stops() {
    assert_eq!(tabled("counts x, y; move to x + 1, y", &[0, 0]), Err(Unsolved::Halted(Halt::Full)));
    assert_eq!(mistake("counts n; move to 2n + 1", &[1]).kind, FaultKind::Limit);
    assert_eq!(mistake("counts n; move to n - 1 for k in 1..10^15", &[1]).kind, FaultKind::Limit);
}

#[test]
fn only_positions_in_play_raise_faults() {
    let rules = "counts x, y; lower x; move to x, y - 2 if 6 / (y - 3) != 9";
    assert_eq!(tabled(rules, &[2, 4]), Ok(2));
    let fault = mistake(rules, &[0, 5]);
    assert_eq!((fault.kind, fault.offset), (FaultKind::Input, Some(44)));
    assert_eq!(
        fault.cause,
        "in the rule “move to x, y - 2 if 6 / (y - 3) != 9”, at the position 0,3, this divides by zero"
    );
}

#[test]
fn long_straight_moves_agree_with_the_definition() {
    for (text, position) in [
        ("counts n; split into (k), (n - 2 - k) for k in 0..n - 2", &[90][..]),
        ("counts n; split into (2 * k), (n - 1 - 3 * k) for k in 1..n / 3; move to n - 1", &[120]),
        ("counts n; split into (k), (n - k) for k in 1..(n - 1) / 2", &[90]),
        ("counts n; move to n - 2 * k - 1 for k in -3..n / 2 if k >= 0; move to n - 3 * k for k in 1..20", &[200]),
        (
            "counts x, y; move to x - 2 * k, y + k for k in 1..x; move to x + k - 3, y - 3 * k for k in -2..y if k > 1",
            &[14, 12],
        ),
        ("counts x, y; move to x - 2 * k, y + k for k in 1..x; move to 2 * k - 7, y - 3 * k for k in 1..x", &[14, 30]),
        ("counts n; move to n - k * k for k in 1..n; move to n - p for p in primes(n / 2)", &[300]),
        ("counts n; move to n - 2^k for k in 0..n if k != 2", &[300]),
        ("counts n; move to n - (k * k mod 17 + 1) for k in 1..n / 9", &[200]),
        ("counts x, y; move to x - k, 2 * k for k in 1..min(x, y)", &[40, 30]),
        ("counts x, y; split into (k, y), (x - k, y / 2) for k in 1..x - 1", &[40, 9]),
    ] {
        let expected = defined(&Rulebook::read(text).unwrap(), false, counts_of(position), &mut HashMap::new());
        assert_eq!(tabled(text, position), Ok(expected.unwrap()), "{text}");
    }
}
