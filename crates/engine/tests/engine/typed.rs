//! Text as people type it, through the functions that answer a script's calls.

use coppice_engine::{explorations, families, games, surreal, values};
use coppice_explore::closure::{Operation, Set};
use coppice_games::catalogue::{self, Variant};
use coppice_hackenbush::Hackenbush;
use coppice_hackenbush::infinite::{Forest, mentions_omega};
use coppice_play::History;
use coppice_protocol::*;
use coppice_solver::Study;
use coppice_values::{Fault, FaultKind, Player, read_whole};
use proptest::prelude::*;
use serde_json::{Value as Json, json};

fn call(name: &str, args: &Json) -> Result<Json, Fault> {
    let (study, text) = (&Study::unlimited(), |i: usize| args[i].as_str().unwrap().to_string());
    Ok(match name {
        "canonical" => json!(study.finish(values::canonical(Canonical { expression: text(0) }, study))?),
        "surreal" => json!(study.finish(surreal::evaluate(Evaluate { formula: text(0) }, study))?),
        "stalk" => json!(study.finish(surreal::find_stalk(FindStalk { formula: text(0) }, study))?),
        "roots" => json!(study.finish(surreal::find_roots(FindRoots { polynomial: text(0) }, study))?),
        "closure" => {
            let request = FindClosure { operation: Operation::read(&text(0))?.into(), set: text(1) };
            json!(study.finish(explorations::find_closure(request, study))?)
        }
        "solve" => {
            let request = Solve { record: GameRecord::new(&*text(0), text(1)), names: Names::default() };
            json!(study.finish(games::solve(request, study))?)
        }
        "refute" => {
            let scope = Scope { family: text(0).as_str().into(), up_to: args[2]["upTo"].as_f64() };
            json!(study.finish(families::refute(Refute { scope, claim: text(1), sums: None, most: None }, study))?)
        }
        _ => panic!("{name} is not a call"),
    })
}

fn field(name: &str, text: &str, key: &str) -> Result<String, Fault> {
    Ok(call(name, &json!([text]))?[key].as_str().unwrap().into())
}

fn game_value(text: &str) -> Result<String, Fault> {
    field("canonical", text, "value")
}

fn number(text: &str) -> Result<String, Fault> {
    field("surreal", text, "value")
}

fn set(text: &str) -> Result<String, Fault> {
    Ok(format!("{:?}", Vec::from_iter(Set::read(Operation::Add, text)?.generators().iter().map(ToString::to_string))))
}

/// Reads what follows the name of a game. The offset of a fault counts from there.
fn position(text: &str) -> Result<String, Fault> {
    let (game, position) = text.split_once(' ').unwrap_or((text, ""));
    Ok(Variant::find(game, None)?.read(position)?.to_string())
}

fn claim(text: &str) -> Result<String, Fault> {
    Ok(call("refute", &json!(["pairs", text, { "upTo": 12 }]))?.to_string())
}

fn whole(text: &str) -> Result<String, Fault> {
    Ok(read_whole(text)?.to_string())
}

type Read = fn(&str) -> Result<String, Fault>;

/// Each row is some spellings, and the plain text that they all mean.
fn assert_same(read: Read, rows: &[(&[&str], &str)]) {
    for (spellings, plain) in rows {
        for typed in *spellings {
            assert_eq!(read(typed), Ok(read(plain).unwrap()), "{typed}");
        }
    }
}

fn assert_refused(read: Read, rows: &[(&str, usize, &str)]) {
    for &(typed, offset, cause) in rows {
        let fault = read(typed).expect_err(typed);
        assert!(fault.offset == Some(offset) && fault.cause.contains(cause), "{typed}: {fault}");
    }
}

#[test]
fn the_case_file_holds() {
    for case in serde_json::from_str::<Vec<Json>>(include_str!("../../../../tests/cases/typed.json")).unwrap() {
        let answer = call(case["call"].as_str().unwrap(), &case["args"]);
        let Some(expected) = case["expect"].as_object() else {
            assert_eq!(answer.map_err(|fault| fault.kind), Err(FaultKind::Input), "{case}");
            continue;
        };
        let answer = answer.unwrap_or_else(|fault| panic!("{case}: {fault}"));
        for (key, wanted) in expected {
            match (key.as_str(), wanted.as_str()) {
                ("equals", Some(wanted)) => assert_eq!(answer["value"], number(wanted).unwrap(), "{case}"),
                ("value", Some(wanted)) if case["call"] == "canonical" => {
                    assert_eq!(answer["value"], game_value(wanted).unwrap(), "{case}");
                }
                ("count", _) => assert_eq!(answer.as_array().unwrap().len(), *wanted, "{case}"),
                _ => assert_eq!(answer[key], *wanted, "{case}"),
            }
        }
    }
}

#[test]
fn game_values() {
    assert_same(
        game_value,
        &[
            (
                &["-1 3/4", "−1 ¾", "-1³⁄₄", "-1,75", "(-7)/4", "-(7)/(4)", "7/-4", "(1-8) ÷ 4", "－７／４", "-𝟕/𝟒"],
                "-7/4",
            ),
            (&[r"$-\dfrac{7}{4}$", r"\(\frac{-7}{4}\)", r"-1\frac34", "-1{,}75", r"\left(-7\right)/4"], "-7/4"),
            (&["* 8", "∗ 8", "＊８", "*₈", r"\ast_{8}", r"{\ast}8", r"\star 8", "*\u{200b}8"], "*8"),
            (&["½ ↑ ↑ ∗", "1/2 ^2 *", r"\frac12 \Uparrow \ast", "(1)/2^^*"], "1/2^2*"),
            (&["{∅|∅}", r"\{\emptyset \mid \varnothing\}", "｛｜｝"], "0"),
            (&["{1 1/2, 1|−½}", r"\left\{\frac{3}{2}\,\middle|\,-\frac{1}{2}\right\}", "{1{,}5|(-0,5)}"], "{3/2|-1/2}"),
            (&["{2|1‖0}", r"\{2\mid 1\|0\}"], "{2|1||0}"),
            (&["1,000,000", "1 000 000", "1\u{202a}000\u{2069}000"], "1000000"),
            (&["0,125"], "1/8"),
            (&["1 000/8"], "125"),
        ],
    );
    assert_refused(
        game_value,
        &[
            ("1,500", 0, "ambiguous"),
            ("1 5/4", 0, "mixed number"),
            ("1 2", 2, "“2”"),
            ("2 ^ 3", 2, "“^”"),
            ("2^{10}", 2, "not expected"),
            ("(*)/2", 0, "only a number"),
            ("{∅,1|}", 2, "“,”"),
            ("𝟏\u{200b} + \\frac{1}{2} + \\foo", 20, r"\foo"),
            (r"\frac{1}{", 8, "never closed"),
            (r"1 + \frac{1}{3}", 4, "power of two"),
        ],
    );
}

#[test]
fn surreal_formulas() {
    assert_same(
        number,
        &[
            (&["1 1/2", "1½", "1,5", r"1\frac{1}{2}", "{1 1/4,1|2}"], "3/2"),
            (&["½ω", "𝜔/𝟐", r"\frac12\omega", r"\frac\omega2", r"\omega\frac{1}{2}", "ｗ÷２"], "w/2"),
            (&["w^{2}", r"$\omega^{2}$", r"\omega \cdot \omega", "w^{1|}", "ω²"], "w^2"),
            (&[r"\sqrt{\omega}", r"\sqrt[4]{\omega^2}", "w^½", r"\omega^{\frac{1}{2}}", "w^0,5"], "w^(1/2)"),
            (&[r"2\left(\omega+1\right)", "2(ome\u{ad}ga+1)"], "2w+2"),
            (&["2e_{12}", "2e₁₂", "2 e_12"], "2*e12"),
            (&["{0,5|}", r"\{5\mid\emptyset\}"], "6"),
            (&[r"1/\frac{1}{2}", "1/½"], "2"),
        ],
    );
    assert_refused(
        number,
        &[
            ("1 1/2w", 5, "unclear"),
            ("1/2 1/2", 4, "“1”"),
            ("1 1/2^2", 5, "unclear"),
            (r"\omega+\cdots", 7, "dots"),
            (r"\frac{𝟏}{\omega}+1/0", 19, "zero"),
        ],
    );
}

#[test]
fn sixty_brackets_are_allowed() {
    for opener in ["(", "-(", "abs("] {
        let nested = |depth: usize| number(&format!("{}-2^2{}", opener.repeat(depth), ")".repeat(depth)));
        assert!(nested(60).is_ok(), "{opener}");
        assert!(nested(61).is_err_and(|fault| fault.cause.contains("more than 60 brackets")), "{opener}");
    }
    for text in ["-".repeat(5000), r"\frac".repeat(5000), "w^{".repeat(5000)] {
        assert_eq!(number(&text).unwrap_err().kind, FaultKind::Limit);
    }
}

#[test]
fn long_numbers_have_a_gcd() {
    assert_eq!(call("surreal", &json!(["10^3000/(10^3000+3^3000)"])).unwrap()["sign"], 1);
    let other = number("10^3000+3^3000").unwrap();
    assert_eq!(call("closure", &json!(["subtract", format!("10^3000, {other}")])).unwrap()["gcd"], "1");
}

#[test]
fn a_stalk_needs_dyadic_exponents() {
    assert_eq!(call("stalk", &json!(["w^(1/3)"])).unwrap_err().kind, FaultKind::Limit);
}

#[test]
fn sets() {
    assert_same(
        set,
        &[
            (&["5..8", "5 ... 8", "5–8", "5 to 8", "{5, …, 8}", r"\{5,6,\ldots,8\}", "５，６..８"], "5 6 7 8"),
            (&["3, 5, ..., 9", "9,7,…,3"], "3 5 7 9"),
            (&["-2..-1, 4"], "-2 -1 4"),
            (&["1e3, 2^10", "1_000; 1\u{2060}024", r"\langle 10^{3}, 1{,}024 \rangle"], "1000 1024"),
            (&["12,345,678", "12, 345, 678", "12 345  678"], "12;345;678"),
            (&["3,5,100, 7"], "3 5 7 100"),
        ],
    );
    assert_refused(
        set,
        &[
            ("1,234, 2,345", 0, "ambiguous"),
            ("7; -1,234", 4, "ambiguous"),
            ("1 234, 2 345", 0, "ambiguous"),
            ("1\u{202f}234 5", 0, "ambiguous"),
            ("1,000", 2, "1000"),
            ("9..5", 1, "never reaches"),
            ("3, 5, ..., 10", 4, "never reaches"),
            ("2, 4, 8, ..., 64", 7, "equal steps"),
            ("1..1e30", 7, "1,000 numbers"),
            ("9^99999999999", 0, "digits"),
        ],
    );
    assert_eq!(["1,234", "-2^4+1"].map(Set::read_member), [Ok(1234.into()), Ok((-15).into())]);
}

#[test]
fn whole_numbers() {
    assert_same(
        whole,
        &[
            (&["1e3", "1E+3", "10^3", "10 ** 3", "10³", "$10^{3}$", "1,000", r"1\,000", "１０００", "+1000"], "1000"),
            (&["1.5e3", "1.5 × 10^3", "3*500^1"], "1500"),
            (&["2^64 - 1"], "18446744073709551615"),
            (&["9007199254740993e0"], "9007199254740993"),
        ],
    );
    assert_refused(
        whole,
        &[("1.25e1", 1, "“.”"), ("1e-3", 1, "“e”"), ("2^64", 0, "limit"), ("1e99999999999", 0, "limit")],
    );
}

#[test]
fn positions() {
    assert_same(
        position,
        &[
            (&["hacken\u{ad}bush ｌ\u{200b}𝑟^1\u{200d}0", "hackenbush lr^{10}", "hackenbush lr¹⁰"], "hackenbush lr^10"),
            (&["hackenbush :{to\u{200b}p}lr:{top}r"], "hackenbush :{to\u{200b}p}lr:{to\u{200b}p}r"),
            (
                &["chocolate rec\u{200b}tangle ４，６，２", r"chocolate rectangle \{4,6,2\}"],
                "chocolate rectangle 4,6,2",
            ),
            (&["nim 1e3, 2^3", "ｎｉｍ 10\u{feff}00、8"], "nim 1000,8"),
            (&["make-it-more col\u{ad}umns/1\u{200b}0 ４"], "make-it-more columns/10 4"),
            (&["sum ni\u{200b}m 3 ＋ subdivvy 2^3"], "sum nim 3 + subdivvy 8"),
        ],
    );
    assert_eq!(Hackenbush::read(":Alr:𝐴:{（}").unwrap().drawing().graph.vertex_count(), 3);
    assert_refused(
        position,
        &[
            ("nim 1,234, 2,345", 0, "ambiguous"),
            ("chocolate rectangle 1,234, 2,345", 10, "ambiguous"),
            ("sum nim 𝟑\u{200b} + hackenbush 𝑙\u{ad}x", 24, "“x”"),
        ],
    );
}

#[test]
fn a_position_is_infinite_just_when_it_mentions_omega() {
    for typed in
        [r"$l^\omega r$", r"l^{\omega}r", "l^\u{200b}wr", "ｌ＾𝜔ｒ", "l^ome\u{ad}gar", r"l^\left(1\cdot\omega\right)r"]
    {
        assert!(mentions_omega(typed), "{typed}");
        assert_eq!(Forest::read(typed), Forest::read("l^wr"), "{typed}");
        assert_eq!(Hackenbush::read(typed).unwrap_err().kind, FaultKind::Limit, "{typed}");
    }
    for typed in ["l^{2}:w", "l:{^w}", "l^2：｛^ω｝", "l^( 2 )"] {
        assert!(!mentions_omega(typed) && Hackenbush::read(typed).is_ok(), "{typed}");
    }
}

#[test]
fn moves() {
    let play = |game: &str, start: &str, record: &str| {
        History::replay(catalogue::read(game, start)?, Player::Left, record).map(|history| history.record())
    };
    assert!(play("hackenbush", "ll", "-1").is_err() && play("sum", "hackenbush ll", "1:-1").is_err());
    assert!(play("hackenbush", "ll", "−1").is_err());
    assert_eq!(play("sub\u{200b}divvy", "68", "−1\u{200b}7，-３").as_deref(), Ok("17 3"));
    assert_eq!(play("hackenbush", "l^13", "1\u{200b}2").as_deref(), Ok("12"));
    assert_eq!(play("sum", "nim 3,7", "１：2ｔｏ5").as_deref(), Ok("1:2to5"));
    assert_eq!(play("hackenbush", "l^(w^2)", r"1@\omega+3").as_deref(), Ok("1@w+3"));
    assert_eq!(play("nim", "3", "\u{200b}𝟏to2 x").unwrap_err().offset, Some(7));
}

#[test]
fn claims() {
    assert_same(
        claim,
        &[
            (&["2ab < 99", "2 𝑎𝑏 ＜ 99", "2(a)(b) < 99", r"$2a\cdot b \le 98$"], "2*a*b < 99"),
            (&["2a² + b < 30", "2a^{2} + b < 30", "2a**2 + b < 30"], "2*a^2 + b < 30"),
            (&["b^3 < 1,000 + max(1,234)", "b^3 < 1e3 + 234"], "b^3 < 1234"),
            (&[r"\gcd(a,b) = 1 \implies b \bmod 2 \ne 0"], "gcd(a,b) = 1 implies b mod 2 != 0"),
        ],
    );
    assert_refused(claim, &[("b/2a > 0", 3, "unclear"), ("𝑎 > 1/(𝑎-1)", 6, "zero")]);
}

fn expressions(leaves: &'static str, forms: [&'static str; 4]) -> impl Strategy<Value = String> {
    prop::sample::select(Vec::from_iter(leaves.split(' ').map(String::from))).prop_recursive(3, 12, 2, move |inner| {
        (0..4usize, inner.clone(), inner).prop_map(move |(i, a, b)| forms[i].replace('A', &a).replace('B', &b))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_latex_of_a_game_value_reads_back(text in expressions("0 1 -2 3/4 -13/8 * *12 ^ v3", ["{A|B}", "A + B", "{A,B|A}", "-(A) + B"])) {
        prop_assert_eq!(game_value(&field("canonical", &text, "latex")?), game_value(&text));
    }

    #[test]
    fn the_latex_of_a_surreal_reads_back(text in expressions("1 -2 12 3/4 w w ε i e11", ["A + B", "(A)*(B)", "(A)/(B)", "w^(A) - B"])) {
        if let Ok(latex) = field("surreal", &text, "latex") {
            prop_assert_eq!(number(&latex), number(&text), "{}", latex);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_within_it(text in r"(\\frac|\\sqrt|\\left|\\omega|\\|𝟐|\u{200b}|\.\.|[-{}()|^_*/,$ 013½²₂∅elw:]){0,12}") {
        let hackenbush: Read = |text| Ok(catalogue::read("hackenbush", text)?.text());
        let formula: Read = |text| coppice_surreal::Formula::read(text).map(|_| String::new());
        let expression: Read = |text| coppice_values::Expression::read(text).map(|_| String::new());
        for read in [expression, formula, set, claim, whole, hackenbush] {
            let offset = read(&text).err().and_then(|fault| fault.offset);
            prop_assert!(offset.is_none_or(|offset| offset <= text.encode_utf16().count()));
        }
    }
}
