//! Questions about surreal numbers and infinite Hackenbush.

use crate::{Answer, answer, calculator, explorations, history, look, solver};
use coppice_games::infinite::{Forest, Stage};
use coppice_games::{Rules, Study};
use coppice_protocol::{Note, Question, Root, Solution, Step, Surreal};
use coppice_surreal::{Effort, Formula, Normal, Number, Polynomial, Rational, Ring, Signs};
use coppice_values::{Fault, Outcome, Player};

pub async fn respond(question: &Question, study: &Study) -> Answer {
    let (effort, formula) = (&Effort::new(), || Formula::read(&question.text));
    match question.call.as_str() {
        "surreal" => answer(&formula().and_then(|formula| surreal(&formula, &formula.number(effort)?))?),
        "stalk" => answer(&Signs::of(formula()?.expression()?.number(effort)?.finite_sum()?)?.to_string()),
        "roots" => answer(&roots(&formula()?.polynomial(effort)?, effort)?),
        "calculate" => answer(&calculator::calculate(&formula()?, effort)?),
        "closure" | "contains" | "membership" => explorations::about_set(question, study).await,
        "refute" | "survey" => explorations::about_claim(question, study).await,
        "units" => answer(&unit_products(effort)?),
        "moves" => Forest::read(&question.text)
            .and(Err(Fault::limit("an infinite position has infinitely many moves, too many to list"))),
        call => {
            let now = history::<Forest>(question)?.now().clone();
            let value = now.value()?;
            match call {
                "solve" => answer(&solution(&value, look(question).names())),
                "explain" => answer(&Vec::from_iter(now.explain(look(question).names())?.into_iter().map(step))),
                "notes" => answer(&notes(&now, study).await),
                _ => solver::about_game::<Forest>(question, study).await,
            }
        }
    }
}

pub(crate) fn surreal(formula: &Formula, number: &Number) -> Result<Surreal, Fault> {
    let sign = number.sign()?.map(|sign| sign as i8);
    if let Some(truth) = formula.truth(number)? {
        return Ok(Surreal {
            value: truth.to_string(),
            exact: true,
            sign,
            latex: format!(r"\text{{{truth}}}"),
            mathml: format!("<math><mtext>{truth}</mtext></math>"),
        });
    }
    let written = number.written()?;
    Ok(Surreal { exact: number.is_exact(), sign, mathml: written.math(), value: written.text, latex: written.latex })
}

pub(crate) fn roots(polynomial: &Polynomial<Number>, effort: &Effort) -> Result<Vec<Root>, Fault> {
    let root = |coppice_surreal::Root { exact, written, multiplicity }| Root {
        exact: exact.is_some(),
        multiplicity,
        mathml: written.math(),
        value: written.text,
        latex: written.latex,
    };
    Ok(polynomial.roots(effort)?.into_iter().map(root).collect())
}

/// Row by row, each product of two units as ±(1 + the index of the unit that it is).
fn unit_products(effort: &Effort) -> Result<Vec<i8>, Fault> {
    let product = |n: usize| {
        let product = Number::unit(n / Number::MAX_PARTS).times(&Number::unit(n % Number::MAX_PARTS), effort)?;
        product.parts().iter().zip(1..).map(|(part, place)| Ok(part.sign()? as i8 * place)).sum()
    };
    (0..Number::MAX_PARTS.pow(2)).map(product).collect()
}

fn step(Stage { text, position, value, lit }: Stage) -> Step {
    let lit = lit.iter().map(ToString::to_string).collect();
    Step { text, position: position.to_string(), value: Some(value.written().text), lit }
}

fn outcome(value: &Normal) -> Outcome {
    Outcome::from_order(value.sign().is_ge(), value.sign().is_le())
}

fn solution(value: &Normal, names: [&str; 2]) -> Solution {
    let margin = match value.lead().map(|lead| (lead.exponent.sign() as i8, value.as_rational())) {
        None => ": neither side has a move to spare".into(),
        Some((1, _)) => ", with infinitely many moves to spare".into(),
        Some((-1, _)) => ", by less than any fraction of a move".into(),
        Some((_, Some(exact))) => format!(", with a lead of {}", if exact < Rational::ZERO { -exact } else { exact }),
        Some(_) => ", with a lead that is infinitely close to a fraction".into(),
    };
    let (written, words) = (value.written(), format!("{}{margin}.", outcome(value).in_words(names)));
    Solution {
        solved: true,
        outcome: Some(outcome(value).into()),
        mathml: Some(written.math()),
        value: Some(written.text),
        latex: Some(written.latex),
        words,
        ..Solution::default()
    }
}

async fn notes(now: &Forest, study: &Study) -> Vec<Note> {
    let mut notes = Vec::new();
    for (player, cut) in Player::BOTH.into_iter().flat_map(|player| now.moves(player).map(move |cut| (player, cut))) {
        study.breathe().await;
        let Some(value) = now.play(cut).value().ok().filter(|_| !study.is_spent()) else { continue };
        let label = Some(value.written().unicode()).filter(|label| label.chars().count() <= 9);
        let label = label.unwrap_or_else(|| if value.sign().is_gt() { "> 0" } else { "< 0" }.into());
        notes.push(Note {
            chosen: cut.to_string(),
            label,
            wins: outcome(&value).winner(player.opponent()) == Some(player),
        });
    }
    notes
}
