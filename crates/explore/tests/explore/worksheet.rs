//! Lines of the value calculator.

use coppice_explore::worksheet::{Answer, Worksheet, split_lines};
use coppice_solver::Study;
use coppice_values::Fault;

/// The answer to the last line.
fn answer(text: &str) -> Result<String, Fault> {
    let (study, mut sheet, mut last) = (Study::unlimited(), Worksheet::default(), String::new());
    for line in split_lines(text) {
        last = match study.finish(sheet.work_out(&text[line], &study))?.answer {
            Answer::Value(worked) => study.arena().print(worked.value).unwrap(),
            Answer::Comparison { relation, holds, .. } => format!("{relation:?} {holds:?}"),
        };
    }
    Ok(last)
}

#[test]
fn lines_are_worked_out() {
    for (text, expected) in [
        ("G = {3|1}; H = g - 2\r\n\nH + H", "0"),
        ("G = 1; G := G + G; let G = 2·G; G", "4"),
        ("G = 1; G = 2", "Less Some(false)"),
        ("v = -^", "Equal Some(true)"),
        ("^<2> < ^", "Less Some(true)"),
        ("^<2>>0", "Greater Some(true)"),
        ("* || 0", "Confused Some(true)"),
        ("{2||1|0} ? 1", "Greater None"),
        (r"\uparrow \le \ast", "Confused Some(false)"),
        ("nim 3 + 1", "1*3"),
        ("nim 3, 5 - nim 4", "*2"),
        ("cutcake 2,4 + 1,2", "2"),
        ("hackenbush l(r;r) + l + 1/2 - (domineering .|.)", "3/4"),
        ("{domineering ..|.., nim 1 | toads-and-frogs .F}", "{*,{1|-1}|-1}"),
        ("2·octal/0.77 3 + value -1 + ^", "-1^"),
        ("cool(domineering 2x2, 1) + heat(nim 3,2, 1) - heat((nim 3,2), 1)", "*"),
        ("sum nim 1 + subdivvy 4", "*3"),
    ] {
        assert_eq!(answer(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn mistakes_are_placed_in_their_line() {
    for (text, offset, cause) in [
        ("1 + G", 4, "“G” has no value"),
        ("1 < 2 + domineering ../. + 1", 23, "this row"),
        ("0 < 1 < 2", 6, "line of its own"),
        ("nim = 3", 0, "another name"),
        ("G = ", 4, "missing"),
        ("1 + hackenbush l^w", 4, "finite"),
        ("make-it-more 4", 0, "finite game with a value"),
    ] {
        let fault = answer(text).unwrap_err();
        assert!(fault.offset == Some(offset) && fault.cause.contains(cause), "{text}: {fault}");
    }
}
