//! Comparisons of inexact numbers are answered only where the two sides are provably the same.

use coppice_surreal::{Effort, Formula};
use coppice_values::{Fault, FaultKind};

fn truth(text: &str) -> Result<Option<bool>, Fault> {
    let formula = Formula::read(text)?;
    formula.truth(&formula.number(&Effort::new())?)
}

#[test]
fn sides_that_multiply_out_alike_are_equal() {
    for (left, right) in [
        ("pi", "π"),
        ("sqrt(2)", "(1+1)^(1/2)"),
        ("sqrt(w+1)", "sqrt(1+w)"),
        ("2pi", "pi + pi"),
        ("(pi+1)^2", "pi^2 + 2pi + 1"),
        ("pi/pi", "1"),
        ("1/(pi+w)", "(w+pi)^-1"),
        ("sqrt(pi) * cbrt(2)", "cbrt(2) * sqrt(pi)"),
        ("sqrt(-2)", "sqrt(-2)"),
        ("(pi*i) * (pi*j)", "pi^2 * k"),
        ("abs(pi + i)", "sqrt(pi^2 + 1)"),
        ("conj(pi*i)", "-pi*i"),
    ] {
        for (relation, holds) in [("=", true), ("<=", true), (">=", true), ("!=", false), ("<", false)] {
            assert_eq!(truth(&format!("{left} {relation} {right}")), Ok(Some(holds)), "{left} {relation} {right}");
        }
    }
}

#[test]
fn a_difference_too_small_to_approximate_is_not_lost() {
    for text in ["pi = pi + 10^-100", "pi = pi + 1/w", "pi + w^-50 <= pi", "pi*i*j = pi*j*i"] {
        assert_eq!(truth(text), Ok(Some(false)), "{text}");
    }
}

#[test]
fn sides_that_only_look_alike_are_refused() {
    for text in [
        "pi = 3.14159265358979323846264338327950288419716939937510582097494459230781640628620899",
        "pi = pi * (1 + 10^-100)",
        "sqrt(2) = sqrt(2 + 10^-100)",
        "sqrt(pi) = sqrt(pi + 10^-100)",
        "sqrt(w+1) = sqrt(w+1+w^-50)",
        "1/(pi+1) = 1/(pi+1+10^-100)",
        "sqrt(1 + 2*10^-100) = cbrt(1 + 2*10^-100)",
        "1/(pi-pi) = 1/(pi-pi)",
        "(pi+sqrt(2)+sqrt(3)+sqrt(5))^1000 = (pi+sqrt(2)+sqrt(3)+sqrt(5)+10^-100)^1000",
    ] {
        assert_eq!(truth(text).map_err(|fault| fault.kind), Err(FaultKind::Limit), "{text}");
    }
}
