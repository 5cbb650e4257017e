//! Requests about surreal numbers. Their arithmetic is bounded by an [`Effort`], and runs in one slice.

use coppice_protocol::{
    Evaluate, FindPath, FindRoots, FindStalk, MAX_TURNS, MultiplyUnits, PATH_PLACES, Root, Surreal, TreePath,
};
use coppice_solver::Study;
use coppice_surreal::{Effort, Formula, Normal, Number, Polynomial, Ring, Signs};
use coppice_values::Fault;

pub async fn evaluate(request: Evaluate, _: &Study) -> Result<Surreal, Fault> {
    let formula = Formula::read(&request.formula)?;
    surreal(&formula, &formula.number(&Effort::new())?)
}

pub async fn find_stalk(request: FindStalk, _: &Study) -> Result<String, Fault> {
    let number = Formula::read(&request.formula)?.expression()?.number(&Effort::new())?;
    Ok(Signs::of(number.finite_sum()?)?.to_string())
}

pub async fn find_path(request: FindPath, _: &Study) -> Result<TreePath, Fault> {
    let effort = Effort::new();
    let number = Formula::read(&request.formula)?.expression()?.number(&effort)?;
    let refusal = match number.finite_sum().and_then(Signs::of) {
        Ok(signs) if signs.runs() <= MAX_TURNS => return Ok(TreePath { stalk: signs.to_string(), is_whole: true }),
        Ok(_) => Fault::too_many("turns on the way to this number", MAX_TURNS),
        Err(fault) => fault,
    };
    let ancestor = number.ancestor(PATH_PLACES - 1, &effort).ok_or(refusal)?;
    Ok(TreePath { stalk: Signs::of(&Normal::constant(ancestor))?.to_string(), is_whole: false })
}

pub async fn find_roots(request: FindRoots, _: &Study) -> Result<Vec<Root>, Fault> {
    let effort = Effort::new();
    roots(&Formula::read(&request.polynomial)?.polynomial(&effort)?, &effort)
}

pub async fn multiply_units(_: MultiplyUnits, _: &Study) -> Result<Vec<i8>, Fault> {
    let effort = Effort::new();
    let product = |n: usize| {
        let product = Number::unit(n / Number::MAX_PARTS).times(&Number::unit(n % Number::MAX_PARTS), &effort)?;
        product.parts().iter().zip(1..).map(|(part, place)| Ok(part.sign()? as i8 * place)).sum()
    };
    (0..Number::MAX_PARTS.pow(2)).map(product).collect()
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
