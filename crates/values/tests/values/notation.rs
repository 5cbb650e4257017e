//! Tables of expressions and what they must print or be refused with.

use coppice_values::{Arena, Expression, Fault, FaultKind, Halt, Meter, Value};

fn evaluate(arena: &mut Arena, text: &str) -> Result<Value, Halt> {
    Expression::read(text).unwrap().evaluate(arena, &mut Meter::unlimited())
}

fn canonical(text: &str) -> Option<String> {
    let mut arena = Arena::new();
    let value = evaluate(&mut arena, text).unwrap();
    arena.print(value)
}

fn refusal(text: &str) -> Fault {
    Expression::read(text).unwrap_err()
}

#[test]
fn expressions_print_in_canonical_form() {
    for (text, printed) in [
        ("{|}", "0"),
        ("{1/4|1}", "1/2"),
        ("{-5|2}", "0"),
        ("{|-7/2}", "-4"),
        ("{*|*}", "0"),
        ("{0,*|0}", "^*"),
        ("{0|*2}", "^*3"),
        ("{^|v}", "*"),
        ("{0,*,*2,*4|0,*,*2,*7}", "*3"),
        ("^^ + ⇓ + V", "v"),
        ("-1^", "-1^"),
        ("-(1^)", "-1v"),
        ("-^", "v"),
        ("3+-1", "{4|2}"),
        ("3 ± 1", "{4|2}"),
        ("3 + -1", "2"),
        ("3 - -1 - 1", "3"),
        ("{2|1||0}", "{{2|1}|0}"),
        ("{3|||2||1|0}", "{3|{2|{1|0}}}"),
        ("{-1|1}:1", "1/2"),
        ("(1 - 1):1", "1/2"),
        ("0:1", "1"),
        ("-1:1", "-1/2"),
        ("1:-1:1", "3/4"),
        ("(1:-1):1", "3/4"),
        ("1:-1 + 1", "3/2"),
        ("*5000:*5000", "*10000"),
        ("3/6", "1/2"),
        (".5", "1/2"),
        ("\u{feff} – 1 / 2\r\n", "-1/2"),
        ("*18446744073709551615 + *", "*18446744073709551614"),
        ("{1000000000000|} + {1|-1}", "{1000000000002|1000000000000}"),
    ] {
        assert_eq!(canonical(text).as_deref(), Some(printed), "{text}");
    }
}

#[test]
fn mistakes_are_placed_and_named() {
    for (text, offset, cause) in [
        ("", 0, "missing"),
        ("1 +", 3, "missing"),
        ("{1,|0}", 3, "missing"),
        ("↑ + x", 4, "missing"),
        ("{1|0}xyz", 5, "“x”"),
        ("2 * 3", 2, "“*”"),
        ("1|0", 1, "“|”"),
        ("{1|0)", 4, "“)”"),
        ("1 + {1|", 4, "never closed"),
        ("{1}", 2, "need a |"),
        ("{3|2|1}", 4, "grouping"),
        ("1/0", 0, "zero"),
        ("1/", 2, "missing"),
        ("0.1", 0, "power of two"),
    ] {
        let fault = refusal(text);
        assert_eq!((fault.kind, fault.offset), (FaultKind::Input, Some(offset)), "{text}");
        assert!(fault.cause.contains(cause), "{text}: {fault}");
    }
}

#[test]
fn absurd_sizes_are_limits() {
    for text in ["{".repeat(20_000), "9".repeat(1_000_001), "*99999999999999999999".into(), "^9999999999999".into()] {
        assert_eq!(refusal(&text).kind, FaultKind::Limit);
    }
    for text in ["-1:1000000000", "*2000 + {1|-1}", "{1|-1}:*2000", "*5000:1"] {
        assert_eq!(evaluate(&mut Arena::new(), text), Err(Halt::Full), "{text}");
    }
}

#[test]
fn deep_forms_need_little_stack() {
    let work = || {
        let printed = canonical("*:3000").unwrap();
        assert_eq!(canonical(&format!("-(-{printed})")), Some(printed));
        assert_eq!(canonical("*:10002"), None);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn values_come_with_their_meaning() {
    for (text, words) in [
        ("-1/2", "Violet wins whoever starts, with half a move to spare."),
        ("25/16", "Green wins whoever starts, with 1 and 9/16 moves to spare."),
        ("3:-20", "Green wins whoever starts, with between 2 and 3 moves to spare."),
        ("0", "Whoever starts loses: neither side has a move to spare."),
        ("*3", "Whoever starts wins: it plays like a Nim heap of 3."),
        ("^", "Green wins whoever starts, by less than any fraction of a move."),
        ("{3|1}", "Green wins whoever starts, and it is worth being the one to move."),
    ] {
        let mut arena = Arena::new();
        let value = evaluate(&mut arena, text).unwrap();
        let outcome = arena.outcome(value, &mut Meter::unlimited()).unwrap();
        assert_eq!(arena.in_words(value, outcome, ["Green", "Violet"]), words);
    }
}

#[test]
fn values_may_be_typed_as_they_are_said() {
    for (words, symbols) in [("star 3", "*3"), ("Up star", "^*"), ("minus half", "-1/2"), ("{zero|down}", "{0|v}")] {
        assert_eq!(canonical(words), canonical(symbols), "{words}");
    }
    assert!(refusal("0·5").cause.contains("decimal point"));
}

#[test]
fn games_are_cooled_and_heated() {
    let value = |text: &str| {
        let mut arena = Arena::new();
        let value = Expression::read(text)?.evaluate(&mut arena, &mut Meter::unlimited()).unwrap();
        Ok::<_, coppice_values::Fault>(arena.print(value).unwrap())
    };
    for (text, same) in [
        ("cool({3||2*|1*}, 1/2)", "{5/2|2*}"),
        ("Cool ({3|1},1) + 1", "3*"),
        ("cool({3|1}, 7)", "2"),
        ("heat({3||2*|1*}, 1)", "{4||{3|1}|{0|-2}}"),
        ("heat(^, 1)", "{1||0|-2}"),
        ("heat(3/4, 2)", "3/4"),
        ("-cool(heat(*2, 1*), 1)", "cool(-heat(*2, 1*), 1)"),
        ("{cool(+-2, 1), 0 | heat(*, 1)}", "{+-1, 0 | +-1}"),
    ] {
        assert_eq!(value(text), value(same), "{text}");
        assert!(value(text).is_ok(), "{text}");
    }
    for (text, cause) in
        [("cool(*)", "takes a game and an amount"), ("cool(*, -1)", "not negative"), ("cool(*, ^)", "not negative")]
    {
        assert!(value(text).unwrap_err().cause.contains(cause), "{text}");
    }
}
