use coppice_rules::expression::{Names, Term};
use coppice_rules::primes::{divisors, is_prime};
use coppice_rules::{Drawing, Parts, Rulebook, counts_of};
use coppice_values::{FaultKind, Player};

fn options(text: &str, from: &[u64], player: Player) -> String {
    let rules = Rulebook::read(text).unwrap();
    let written = |parts: Parts| Vec::from_iter(parts.iter().map(|part| rules.written(&part))).join("+");
    Vec::from_iter(rules.moves(counts_of(from), player).map(|parts| written(parts.unwrap()))).join(" ")
}

#[test]
fn each_statement_has_its_meaning() {
    for (text, from, expected) in [
        ("counts x, y; lower x, y", &[2, 1][..], "1,1 0,1 2,0"),
        ("counts n; move to n - k for k in 1, 9, 3; move to n - 1", &[5], "4 2"),
        ("counts n; move to n - d for d in divisors(n); require n >= 1", &[6], "5 4 3"),
        ("counts n; split into (k), (n - k) for k in 1..n if k < n - k", &[6], "1+5 2+4"),
        ("counts a, b; move to a - i, b - j for i in 1..2 for j in 1..i", &[2, 2], "1,1 0,1 0,0"),
        ("lower x; keep z <= y + 1; keep y <= x; counts x, y, z", &[2, 2, 3], "1,1,2 0,0,1"),
        ("counts x, y; lower x; keep y <= x - 2", &[3, 1], "2,0"),
        ("let k = 2; let j = k + 1; counts n; move to n - j; right move to 0", &[5], "2"),
        ("counts n; move to if n mod 2 = 0 then n / 2 else 0 if n > 0", &[8], "4"),
        ("counts n; move to n - k^2 for k in 1..10^18", &[10], "9 6 1"),
    ] {
        assert_eq!(options(text, from, Player::Left), expected, "{text}");
    }
}

#[test]
fn rules_are_read_as_people_type_them() {
    let clean = options("counts x, y; left move to x - 2 * k, y for k in 1..3 if k <= y", &[9, 2], Player::Left);
    for typed in [
        "\u{feff}Game A # title\r\n\r\n  COUNTS X Y  \r\nLeft Move To (X − 2K, Y) For K In 1…3 If K ≤ Y;",
        "counts\u{a0}ｘ，𝑦；left move to x–2·k,y for k in 1...3 if k\\le y ＃ a; comment",
        "counts x,y\rleft mo\u{200b}ve to x-2k,y for k ∈ 1 .. 3 if k<=y",
    ] {
        assert_eq!(options(typed, &[9, 2], Player::Left), clean, "{typed}");
    }
}

#[test]
fn a_mistake_has_a_place_and_a_suggestion() {
    for (text, offset, cause) in [
        ("counts n\nmove to m - 1", 17, "on line 2 of the rules, “m” is not known here; perhaps you meant n"),
        ("counts n\r\nmvoe to n - 1", 10, "line 2 of the rules, “mvoe” is not known here; perhaps you meant move"),
        ("counts n; move to isqr(n)", 18, "perhaps you meant isqrt"),
        ("counts n; move n - 1", 15, "“to” is missing here"),
        ("counts n; move to n - 1, 0", 18, "one number for each count (n), but this has 2"),
        ("counts n; move to n - k if k > 0 for k in 1..2", 33, "the “if” comes last"),
        ("counts n; move to n - k for k in 1..k", 33, "k has no value yet"),
        ("counts n; move to n - 1 if n", 27, "a statement such as"),
        ("counts n; split into (n - 1)", 21, "two positions or more"),
        ("counts n, min", 10, "a meaning of its own"),
        ("counts n; let n = 2", 14, "already in use"),
        ("counts a, b, c, d, e, f, g", 25, "at most 6 counts"),
        ("counts x, y; keep y >= x", 20, "“<=” is missing"),
        ("counts n; require n > 5; start 2", 31, "breaks “require n > 5”"),
        ("move to n - 1", 0, "must name their counts"),
    ] {
        let fault = Rulebook::read(text).unwrap_err();
        assert!(
            (fault.kind, fault.offset) == (FaultKind::Input, Some(offset)) && fault.cause.contains(cause),
            "{text}: {fault}"
        );
    }
}

#[test]
fn a_vast_position_is_played_without_listing_its_moves() {
    let rules = Rulebook::read("counts x, y; lower x, y; move to x - k, y - k for k in 1..min(x, y)").unwrap();
    let allows = |to: [u64; 2]| {
        rules.allows(counts_of(&[10u64.pow(18), 10u64.pow(17)]), Player::Left, &Parts::new(&to, 2).unwrap())
    };
    assert_eq!([[9 * 10u64.pow(17) + 5, 5], [7, 10u64.pow(17)], [7, 5]].map(allows), [Ok(true), Ok(true), Ok(false)]);
}

#[test]
fn a_game_gets_a_start_and_a_drawing() {
    for (text, start, drawing) in [
        ("counts n; move to n - 1; require n > 30", &[31][..], Drawing::Line),
        ("counts x, y, z; lower x, y, z; keep y <= z / 3", &[4, 2, 6], Drawing::Chocolate),
        ("counts x, y; lower x; require y <= 1; draw heaps x", &[5, 1], Drawing::Heaps(vec![0])),
        ("counts y, z; lower y, z; keep y <= z / 2; start 9, 4", &[2, 4], Drawing::Chocolate),
    ] {
        let rules = Rulebook::read(text).unwrap();
        assert_eq!((rules.start(), rules.drawing()), (Ok(counts_of(start)), drawing), "{text}");
    }
}

#[test]
fn functions_have_their_values() {
    let claim = "isprime(n + 1) and popcount(n) = 2 and isqrt(n) = 3 and floor_log2(n) = 3 and ceil_log2(n) = 4 \
                 and bitand(n, 6) = 4 and bitor(n, 6) = 14 and if n > 5 then 1 else 1 / 0 = 1";
    assert_eq!(Term::read_claim(claim, &Names::of(&["n"])).unwrap().value(&[12]), Ok(1));
}

#[test]
fn nested_chains_of_comparisons_are_refused_before_they_grow() {
    let claim = (0..30).fold("n".to_string(), |inner, _| format!("(if 0 < {inner} < 9 then 1 else 0)")) + " = 1";
    assert_eq!(Term::read_claim(&claim, &Names::of(&["n"])).unwrap_err().kind, FaultKind::Limit);
}

#[test]
fn primes_and_divisors_agree_with_trial_division() {
    for n in (0..300).chain(32_700..32_800).chain((1 << 24) - 50..(1 << 24) + 50u64) {
        let small = (1..=n.isqrt()).filter(|d| n % d == 0);
        let expected = std::collections::BTreeSet::from_iter(small.flat_map(|d| [d, n / d]));
        assert_eq!((is_prime(n), divisors(n)), (expected.len() == 2, Vec::from_iter(expected)), "{n}");
    }
}
