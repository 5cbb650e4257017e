//! Rules and claims as papers write them.

use coppice_rules::expression::{Names, Term};
use coppice_rules::{OctalValues, Rulebook, Search, Table, counts_of};
use coppice_values::{FaultKind, Meter, Player};
use std::sync::Arc;

fn holds(claim: &str, n: i128) -> bool {
    Term::read_claim(claim, &Names::of(&["n"])).unwrap_or_else(|fault| panic!("{claim}: {fault}")).value(&[n]).unwrap()
        == 1
}

#[test]
fn each_spelling_means_what_its_plain_form_does() {
    for (spelling, plain) in [
        ("n = 1 mod 3", "n mod 3 = 1"),
        ("n != 0 mod 3", "n mod 3 != 0"),
        ("n + 1 = 2 * n (mod 5) and n > 3", "n mod 5 = 1 and n > 3"),
        (r"n \not\equiv -1 \pmod{4}", "n mod 4 != 3"),
        ("2n ≡ n + 1 mod 3", "n mod 3 = 1"),
        ("1 = n mod 4", "n mod 4 = 1"),
        ("n = 7 mod 4 + 1", "n = 4"),
        (r"n \bmod 7 \in \{0, 2\}", "n mod 7 = 0 or n mod 7 = 2"),
        ("n not in {1, 3} and n <> 4", "n != 1 and n != 3 and n != 4"),
        ("n!=5", "not n = 5"),
        ("n! > 100 and fib(n) > 8", "n > 6"),
        ("2^(10n) > n + 10^20", "n > 6"),
        ("Floor[n/2 + n/3] = 5", "5n // 6 = 5"),
        (r"\lceil \frac{n}{3} \rceil = ⌊n / 2⌋", "(n + 2) / 3 = n / 2"),
        (r"\lfloor \frac{1}{2} n \rfloor = 3", "n / 2 = 3"),
        ("floor(7 / (-2 - n)) = -1", "n >= 5"),
        ("floor(n * phi) = (n + isqrt(5 n^2)) / 2", "n = n"),
        ("floor(n φ^2) = floor(n / phi) + 2n", "n = n"),
        ("ceil(sqrt(n)) = 4", "9 < n <= 16"),
        ("floor(n (2 - sqrt(2))) = 2n - isqrt(2 n^2) - 1", "n > 0"),
    ] {
        (0..60).for_each(|n| assert_eq!(holds(spelling, n), holds(plain, n), "{spelling} at {n}"));
    }
}

fn options(text: &str, from: &[u64]) -> String {
    let rules = Rulebook::read(text).unwrap_or_else(|fault| panic!("{text}: {fault}"));
    let moves = rules.moves(counts_of(from), Player::Left).map(Result::unwrap);
    Vec::from_iter(moves.map(|parts| Vec::from_iter(parts.iter().map(|part| rules.written(&part))).join("+"))).join(" ")
}

#[test]
fn moves_are_read_as_papers_write_them() {
    for (text, from, expected) in [
        ("counts n; move to n - k for k in {1, 3}", &[5][..], "4 2"),
        ("counts n; move to n - k for k in 1, 2, ..., 3", &[5], "4 3 2"),
        ("counts n; move to n - p for p in primes(n)", &[6], "4 3 1"),
        ("counts n; move to n - d for d in digits(n) if d > 0", &[203], "201 200"),
        ("counts n; move to n - 2^k for k in 0..10^15", &[5], "4 3 1"),
        ("counts n; move to n - k for k in 1..4 / n if n > 0", &[0], ""),
        ("let f(n) = n / 2; counts n; move to f(n + 1)", &[5], "3"),
        ("counts fib, digits; move to fib - k, digits for k in digits", &[5, 2], "3,2"),
        ("counts n; split into d copies of (n / d) for d in divisors(n) if d > 1", &[4], "2+2 1+1+1+1"),
        ("counts n; lower n; pass once", &[1, 1], "0,1 1,0"),
        ("counts n; lower n; pass once", &[0, 1], ""),
        ("let k = 1; counts n; move to n - k as \"go for it\"; set k = 2", &[5], "3"),
    ] {
        assert_eq!(options(text, from), expected, "{text}");
    }
}

#[test]
fn a_likely_slip_is_named() {
    for (statement, advice) in [
        ("move to (1/2)n", "rounded down to 0"),
        ("move to n - k for k in 3..1", "write 1..3"),
        ("move to n - k for k in 1-3", "write 1..3"),
        ("move to n - k for k in 1, 3, ..., n", "goes up by ones"),
        ("move to n - k for k in range(1, n)", "as in 1..n"),
        ("move to n / phi", "say how to round it"),
        ("# nothing", "no move"),
    ] {
        let fault = Rulebook::read(&format!("counts n; {statement}")).unwrap_err();
        assert!(fault.kind == FaultKind::Input && fault.cause.contains(advice), "{statement}: {fault}");
    }
}

#[test]
fn rare_values_agree_with_the_table() {
    let mut rng = fastrand::Rng::with_seed(1);
    let known = [vec![1, 6], vec![1, 2, 7], vec![5, 6], vec![7, 7], vec![1, 0, 4]];
    for digits in known.into_iter().chain((0..12).map(|_| vec![rng.u8(..8), rng.u8(4..8), rng.u8(..8)])) {
        let mut text = String::from("counts n");
        for (digit, k) in digits.iter().zip(1..) {
            let split = format!("; split into (a), (n - {k} - a) for a in 1..n - {}", k + 1);
            let statements = [format!("; move to 0 if n = {k}"), format!("; move to n - {k} if n > {k}"), split];
            text.extend(
                statements.into_iter().enumerate().filter(|(bit, _)| digit >> bit & 1 == 1).map(|(_, own)| own),
            );
        }
        let rules = Arc::new(Rulebook::read(&text).unwrap());
        let (mut quick, mut table) =
            (OctalValues::new(rules.clone()).unwrap(), Table::new(rules, false, counts_of(&[3000])));
        for heap in 0..=3000 {
            let plain = table.value(&counts_of(&[heap]), &mut Search::default(), &mut Meter::unlimited());
            assert_eq!(quick.value(heap as usize, &mut Meter::unlimited()), plain, "{digits:?} at {heap}");
        }
    }
}

#[test]
fn a_claim_is_shown_as_it_was_read() {
    let shown = |claim| {
        let names = Names::of(&["n", "losing"]);
        let mathml = Term::read_claim(claim, &names).unwrap().mathml(&names.variables);
        String::from_iter(
            mathml.replace("<msup>", "<msup>power:").split('<').filter_map(|tag| Some(tag.split_once('>')?.1)),
        )
    };
    assert_eq!(shown("losing iff n = 0 mod 3"), "losing⟺n≡0(mod&#160;3)");
    assert_eq!(shown("not n - (n - 1) * 2 = n ^ 3"), "not(n−(n−1)·2=power:n3)");
}
