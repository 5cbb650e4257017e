//! Tables of formulas, and the laws of the field on seeded random ones.

use coppice_surreal::{Effort, Formula, Number, Ring};
use coppice_values::{Fault, FaultKind, Player};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::cmp::Ordering;

fn try_number(text: &str) -> Result<Number, Fault> {
    Formula::read(text)?.number(&Effort::new())
}

fn printed(text: &str) -> String {
    try_number(text).and_then(|number| number.written()).unwrap_or_else(|fault| panic!("{text}: {fault}")).text
}

fn sign(text: &str) -> Option<Ordering> {
    try_number(text).unwrap().sign().unwrap()
}

fn roots(text: &str) -> Vec<(String, bool, usize)> {
    let effort = Effort::new();
    let roots = Formula::read(text)
        .unwrap()
        .polynomial(&effort)
        .unwrap()
        .roots(&effort)
        .unwrap_or_else(|fault| panic!("{text}: {fault}"));
    let mut roots: Vec<_> =
        roots.into_iter().map(|root| (root.written.text, root.exact.is_some(), root.multiplicity)).collect();
    roots.sort();
    roots
}

#[test]
fn results_are_cancelled_and_printed() {
    for (text, result) in [
        ("(w^2-1)/(w+1)", "w-1"),
        ("ω/2 + 1", "w/2+1"),
        ("1/(2w+2)", "1/(2*w+2)"),
        ("-ε/(w+1)", "-1/(w^2+w)"),
        ("(w^(2w) - w)/(w^w - √ω)", "w^w+w^(1/2)"),
        ("(w^w-1)/(w-1)", "(w^w-1)/(w-1)"),
        ("(w^1000000000-1)/(w-1)", "(w^1000000000-1)/(w-1)"),
        ("2ω² − 3ω⁻¹", "2*w^2-3/w"),
        ("w^w^w", "w^(w^w)"),
        ("sqrt((w^2+2w+1)/(4(w-1)^2))", "(w+1)/(2*w-2)"),
        ("(-8w^3)^(2/3)", "4*w^2"),
        ("sqrt(-4w) + sqrt(2i)", "1+(2*w^(1/2)+1)*i"),
        ("conj(1+j)*norm(3+4i)/abs(3+4k)", "5-5*j"),
        ("inv(e9)", "-e9"),
        ("{w|}", "w+1"),
        ("{w/2|w}", "w-1"),
        ("{0|ε}", "1/(2*w)"),
        ("{1000|w}", "1001"),
        ("{1/3|1/3+ε}", "1/3+1/(2*w)"),
        ("{1/3|1/3+2ε}", "1/3+1/w"),
        ("{w^(1/2)|w}", "w-1"),
        ("{|-w^2-5}", "-w^2-6"),
        ("{-ε,-1|ε}", "0"),
        ("√2", "1.41421356237"),
        ("-pi*10^20", "-3.14159265359*10^20"),
        ("pi/1000", "0.00314159265359"),
        (
            "sqrt(w+1) - sqrt(w)",
            "0.5*w^(-1/2)-0.125*w^(-3/2)+0.0625*w^(-5/2)-0.0390625*w^(-7/2)+0.02734375*w^(-9/2)+...",
        ),
    ] {
        assert_eq!(printed(text), result, "{text}");
    }
    let series = try_number("1/(w+1)").unwrap().as_real().unwrap().written_as_series(&Effort::new());
    assert_eq!(series.unwrap().text, "1/w-1/w^2+1/w^3-1/w^4+1/w^5+...");
}

#[test]
fn refusals_are_placed() {
    use FaultKind::{Input, Limit};
    for (text, kind, offset) in [
        ("1/(w-w)", Input, Some(1)),
        ("2 + {1|0}", Input, Some(4)),
        ("ω + wind", Input, Some(4)),
        ("e16", Input, Some(0)),
        ("1/2w", Input, Some(3)),
        ("2e3", Input, Some(0)),
        ("2 3", Input, Some(2)),
        ("x+1", Input, Some(0)),
        ("0^-1", Input, Some(1)),
        ("2^w", Limit, Some(1)),
        ("w^(1/(w+1))", Limit, Some(1)),
        ("2^(2^100)", Limit, Some(1)),
        ("(w+1)^1000000000", Limit, Some(5)),
        ("sqrt(2)^2-2", Limit, None),
        (&"(".repeat(100), Limit, Some(60)),
    ] {
        let fault = try_number(text).and_then(|number| number.sign()).unwrap_err();
        assert_eq!((fault.kind, fault.offset), (kind, offset), "{text}: {fault}");
    }
}

#[test]
fn roots_come_with_their_multiplicities() {
    type Roots<'r> = &'r [(&'r str, bool, usize)];
    let table: [(&str, Roots); 7] = [
        ("(w+1)x = i", &[("1/(w+1)*i", true, 1)]),
        ("x^3(x^2-2)^2", &[("-1.41421356237", false, 2), ("0", true, 3), ("1.41421356237", false, 2)]),
        (
            "(x^2-w-1)^2",
            &[
                ("-w^(1/2)-0.5*w^(-1/2)+0.125*w^(-3/2)+...", false, 2),
                ("w^(1/2)+0.5*w^(-1/2)-0.125*w^(-3/2)+...", false, 2),
            ],
        ),
        (
            "(x-10^30)(x-1/10^30)(x-1-1/10^20)(x-1)",
            &[
                ("1", true, 1),
                ("1/1000000000000000000000000000000", true, 1),
                ("1000000000000000000000000000000", true, 1),
                ("100000000000000000001/100000000000000000000", true, 1),
            ],
        ),
        ("x^2 - pi", &[("-1.77245385091", false, 1), ("1.77245385091", false, 1)]),
        (
            "x^2 - 2w^2 - w",
            &[
                ("-1.41421356237*w-0.353553390593+0.0441941738242*w^(-1)+...", false, 1),
                ("1.41421356237*w+0.353553390593-0.0441941738242*w^(-1)+...", false, 1),
            ],
        ),
        ("5", &[]),
    ];
    for (text, expected) in table {
        assert_eq!(
            roots(text),
            expected.iter().map(|&(root, exact, count)| (root.to_string(), exact, count)).collect::<Vec<_>>(),
            "{text}"
        );
    }
    let twelve: String = (1..=12).map(|n| format!("(x-{n}w-i/{n})")).collect();
    for (text, exact) in
        [("x^12-x-w", 0), ("x^12-1", 4), ("x^12+w*x^5+w^w*x+i", 0), ("((x^2-2)^2-ε)(x^8-w-1)", 0), (&twelve, 12)]
    {
        let roots = roots(text);
        assert_eq!((roots.len(), roots.iter().filter(|root| root.1).count()), (12, exact), "{text}");
    }
}

#[test]
fn the_recursive_definitions_close_in_on_their_results() {
    let effort = Effort::new();
    for text in ["1/2 + 3/4", "3 - 1/2", "(3/4) × (-3/2)", "2*3", "1/3", "1/(3/4)", "1/4"] {
        let (unfolding, value) = (Formula::read(text).unwrap().unfolding(&effort).unwrap(), printed(text));
        let side = |side| {
            unfolding.options.iter().filter(move |option| option.side == side).map(|option| option.formula.as_str())
        };
        for option in &unfolding.options {
            assert_eq!(printed(&option.formula), option.value.to_string());
            assert_eq!(sign(&format!("{value} - ({})", option.value)).unwrap() as i64, option.side.sign(), "{text}");
        }
        let [left, right] = Player::BOTH.map(|player| side(player).collect::<Vec<_>>().join(","));
        assert_eq!(printed(&format!("{{{left}|{right}}}")) == value, !["1/3", "1/(3/4)"].contains(&text), "{text}");
    }
    let growth = try_number("pi").unwrap().growth(&effort).unwrap();
    assert!(
        growth
            .edges
            .iter()
            .map(|(side, _)| side.of(['l', 'r']))
            .collect::<String>()
            .starts_with("llllrrrlrrlrrrrllllll")
            && !growth.ends
    );
}

fn sums() -> impl Strategy<Value = String> {
    let exponent = prop::sample::select(&["0", "0", "1", "1", "2", "-1", "1/2", "w", "1/w", "w-1"][..]);
    prop::collection::vec((-4..5, 1..4, exponent), 1..3).prop_map(|terms| {
        format!(
            "({})",
            terms
                .iter()
                .map(|(top, bottom, exponent)| format!("({top}/{bottom})*w^({exponent})"))
                .collect::<Vec<_>>()
                .join("+")
        )
    })
}

fn quotients() -> impl Strategy<Value = String> {
    (sums(), sums())
        .prop_filter("zero", |(_, bottom)| printed(bottom) != "0")
        .prop_map(|(top, bottom)| format!("({top}/{bottom})"))
}

fn doubled(parts: usize) -> impl Strategy<Value = String> {
    prop::collection::vec((-2..3, 0..2), parts).prop_map(|parts| {
        let unit = |i| if i == 0 { "1".into() } else { format!("e{i}") };
        format!(
            "({})",
            parts
                .iter()
                .enumerate()
                .map(|(i, (size, power))| format!("({size})*w^{power}*{}", unit(i)))
                .collect::<Vec<_>>()
                .join("+")
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn it_is_an_ordered_field(a in quotients(), b in quotients(), c in quotients()) {
        for (left, right) in [("A+(B+C)", "(C+A)+B"), ("A*(B*C)", "(C*A)*B"), ("A*(B+C)", "A*B+C*A"), ("A+B-B", "A"), ("A*(B^2+1)/(B^2+1)", "A")] {
            let [left, right] = [left, right].map(|side| printed(&side.replace('A', &a).replace('B', &b).replace('C', &c)));
            prop_assert_eq!(&left, &right);
            prop_assert_eq!(printed(&left), right);
        }
        let [x, y] = [&a, &b].map(|text| sign(text).unwrap() as i8);
        assert_eq!(sign(&format!("{a}*{b}")).unwrap() as i8, x * y);
        assert!(x != y || sign(&format!("{a}+{b}")).unwrap() as i8 == x);
        prop_assert_eq!(printed(&format!("sqrt({a}^2)")), printed(&format!("({x})*{a}")));
    }

    #[test]
    fn leading_terms_agree_with_exact_signs(a in sums(), b in sums()) {
        if let Ok(found) = try_number(&format!("sqrt(2*{a}^2+1) - sqrt(2*{b}^2+1)")).and_then(|number| number.sign()) {
            prop_assert_eq!(found, sign(&format!("{a}^2-{b}^2")));
        }
    }

    #[test]
    fn each_doubling_keeps_its_laws([a, b] in [doubled(2), doubled(2)], [p, q, r] in [doubled(4), doubled(4), doubled(4)], [x, y] in [doubled(8), doubled(8)], s in doubled(16)) {
        for law in [format!("{a}*{b}-{b}*{a}"), format!("({p}*{q})*{r}-{p}*({q}*{r})"), format!("norm({x}*{y})-norm{x}*norm{y}"), format!("({x}*{x})*{y}-{x}*({x}*{y})"), format!("{s}*inv{s}-1")] {
            prop_assert_eq!(printed(&law), "0");
        }
    }

    #[test]
    fn each_root_put_back_gives_zero(factors in prop::collection::vec((sums(), -1..2, 1..3usize), 1..4)) {
        let text: String = factors.iter().map(|(re, im, power)| format!("(x-{re}-({im})*i)^{power}")).collect();
        let effort = Effort::new();
        let polynomial = Formula::read(&text).unwrap().polynomial(&effort).unwrap();
        let roots = polynomial.roots(&effort).unwrap();
        prop_assert_eq!(roots.iter().map(|root| root.multiplicity).sum::<usize>(), polynomial.degree());
        prop_assert!(roots.iter().all(|root| polynomial.at(root.exact.as_ref().unwrap(), &effort).unwrap().is_zero()));
    }
}
