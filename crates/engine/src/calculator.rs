//! All that the calculator shows of a formula.

use crate::surreal::{roots, surreal};
use coppice_protocol::{Calculate, Calculation, Corner, DefinedOption, Definition, GrownEdge, Series};
use coppice_solver::Study;
use coppice_surreal::{Effort, Formula, Normal, Number, Rational, Signs, Unfolding, Working};
use coppice_values::{Fault, Player};

pub async fn calculate(request: Calculate, _: &Study) -> Result<Calculation, Fault> {
    let (formula, effort) = (&Formula::read(&request.formula)?, &Effort::new());
    if formula.has_variable() {
        return solve(formula, effort);
    }
    let number = formula.number(effort)?;
    let result = Some(surreal(formula, &number)?);
    if formula.truth(&number)?.is_some() {
        return Ok(Calculation { result, words: "The comparison is exact.".into(), ..Calculation::default() });
    }
    let edge = |(side, value): (Player, Rational)| GrownEdge {
        left: side == Player::Left,
        value: value.to_string(),
        height: value.to_f64().value(),
    };
    let growth = number.growth(effort).map(|growth| growth.edges).unwrap_or_default();
    let series = number.as_real().and_then(|real| real.written_as_series(effort));
    let value = number.written()?.text;
    Ok(Calculation {
        result,
        words: words(&number)?,
        series: series.map(|series| Series { mathml: series.math(), value: series.text }),
        stalk: number.finite_sum().and_then(Signs::of).ok().map(|signs| signs.to_string()),
        growth: growth.into_iter().map(edge).collect(),
        definition: formula.unfolding(effort).map(|unfolding| definition(unfolding, &value)),
        ..Calculation::default()
    })
}

fn definition(Unfolding { rule, forms, options, endless }: Unfolding, value: &str) -> Definition {
    let [left, right] = Player::BOTH.map(|side| {
        let values = options.iter().filter(|option| option.side == side).map(|option| option.value.to_string());
        values.chain(endless.then(|| "…".into())).collect::<Vec<_>>().join(", ")
    });
    let option = |Working { side, formula, value, rests_on }| DefinedOption {
        left: side == Player::Left,
        value: value.to_string(),
        formula,
        rests_on,
    };
    Definition {
        rule,
        forms,
        options: options.into_iter().map(option).collect(),
        conclusion: format!("The simplest number in the gap: {{{left} | {right}}} = {value}"),
    }
}

fn words(number: &Number) -> Result<String, Fault> {
    let kind = match (number.sign()?, number.parts().len()) {
        (None, 2) => "A surcomplex number".into(),
        (None, 4) => "A surquaternion".into(),
        (None, 8) => "A suroctonion".into(),
        (None, _) => "A sursedenion".into(),
        (Some(std::cmp::Ordering::Equal), _) => "Zero".into(),
        (Some(sign), _) => {
            let order = number
                .as_real()
                .and_then(|real| real.exact())
                .map(|exact| [exact.numerator(), exact.denominator()].map(|sum| sum.lead().map(|lead| &lead.exponent)));
            let size = order.map_or("", |[top, bottom]| {
                [", and nearer to 0 than any fraction", ", and finite", ", and infinite"]
                    [(top.cmp(&bottom) as i8 + 1) as usize]
            });
            format!("{}{size}", if sign.is_gt() { "Positive" } else { "Negative" })
        }
    };
    Ok(format!(
        "{kind}. {}",
        if number.is_exact() {
            "This is exact."
        } else {
            "This is not exact. Only the largest terms are shown, and their coefficients are rounded."
        }
    ))
}

/// A height for an exponent, with ω drawn as a modest number.
fn height(exponent: &Normal) -> f64 {
    exponent
        .terms()
        .iter()
        .map(|term| term.coefficient.to_f64().value() * 6f64.powf(height(&term.exponent).clamp(-3.0, 3.0)))
        .sum()
}

fn solve(formula: &Formula, effort: &Effort) -> Result<Calculation, Fault> {
    let polynomial = formula.polynomial(effort)?;
    let (roots, corners) = (roots(&polynomial, effort)?, polynomial.polygon(effort)?);
    let size = |exponent: &Normal| Normal::term(Rational::ONE, exponent.clone()).written().unicode();
    let corner = |corner: &coppice_surreal::Corner| Corner {
        power: corner.power,
        height: height(&corner.exponent),
        exponent: size(&corner.exponent),
        edge: corner.edge.as_ref().map(size),
    };
    let to_scale = corners.iter().all(|corner| corner.exponent.as_rational().is_some());
    let words = format!(
        "Each power of x is plotted against the size of its coefficient{}. Each edge along the top stands for as many roots as it is wide, and its slope gives their size.",
        if to_scale { "" } else { ", not to scale" }
    );
    Ok(Calculation { words, roots, polygon: corners.iter().map(corner).collect(), ..Calculation::default() })
}
