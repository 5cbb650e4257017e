//! What the tree calls its numbers.

use coppice_surreal::{Normal, Rational, Signs, Term};
use coppice_values::Player;

/// A number's name, which says ε for 1/ω.
pub(super) fn name(signs: &Signs) -> String {
    signs.value().map_or("?".into(), |value| name_with_epsilon(&value).unwrap_or_else(|| value.written().unicode()))
}

/// `None` unless the number has a term that is a rational power of ε.
pub(super) fn name_with_epsilon(value: &Normal) -> Option<String> {
    let is_power_of_epsilon =
        |term: &Term<Rational>| term.exponent.as_rational().is_some_and(|power| power < Rational::ZERO);
    let written = |(index, term): (usize, &Term<Rational>)| {
        let text = |exponent| Normal::term(term.coefficient.clone(), exponent).written().unicode();
        let text = if is_power_of_epsilon(term) {
            text(term.exponent.negative()).replace('ω', "ε")
        } else {
            text(term.exponent.clone())
        };
        if index == 0 || term.coefficient < Rational::ZERO { text } else { format!("+{text}") }
    };
    value.terms().iter().any(is_power_of_epsilon).then(|| value.terms().iter().enumerate().map(written).collect())
}

/// `{left | right}`. The options are nodes on the way here: the last on each side, or a run of ever later ones.
pub(super) fn form(signs: &Signs) -> String {
    let [left, right] = Player::BOTH.map(|side| {
        let options = (1..4).filter_map(|n| signs.split(&signs.late_sign(side, n)?));
        let mut names: Vec<_> = options.map(|(option, _)| name(&option)).collect();
        names.dedup();
        if names.len() > 1 {
            names.push("…".into());
        }
        names.join(", ")
    });
    format!("{{{left} | {right}}}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use coppice_surreal::{Effort, Formula};

    #[test]
    fn a_name_uses_epsilon_and_reads_back_as_its_number() {
        let value =
            |text: &str| Formula::read(text).unwrap().number(&Effort::new()).unwrap().finite_sum().unwrap().clone();
        for (formula, expected) in [
            ("1/w", "ε"),
            ("-2/w", "−2ε"),
            ("1 - 1/(2w)", "1−ε/2"),
            ("w + 1/2 + 3/(4w^2)", "ω+1/2+3ε^2/4"),
            ("w^(-1/2)", "ε^(1/2)"),
            ("w - 1", "ω−1"),
        ] {
            assert_eq!(name(&Signs::of(&value(formula)).unwrap()), expected);
            assert_eq!(value(expected), value(formula));
        }
    }
}
