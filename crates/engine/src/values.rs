//! Requests about game values that are typed as expressions.

use crate::solution::solution;
use coppice_games::Study;
use coppice_games::hackenbush::stalks_worth;
use coppice_protocol::{Canonical, Palette, Realise, Solution};
use coppice_values::{Expression, Fault, Halt, Value};

pub(crate) async fn evaluate(text: &str, study: &Study) -> Result<Value, Fault> {
    let mut expression = Expression::read(text)?;
    study.persist(|known, meter| expression.evaluate(&mut known.arena, meter)).await.map_err(beyond_reach)
}

pub(crate) fn beyond_reach(halt: Halt) -> Fault {
    Fault::limit(match halt {
        Halt::Pause => "this value takes longer to work out than the budget allows",
        Halt::Full => "this value's canonical form is too large to hold",
    })
}

pub async fn canonical(request: Canonical, study: &Study) -> Result<Solution, Fault> {
    let appraisal = study.appraisal(Ok(evaluate(&request.expression, study).await?)).await;
    match appraisal.halted {
        None => Ok(solution(appraisal, None, Palette::Default.names(), study)),
        Some(halt) => Err(beyond_reach(halt)),
    }
}

pub async fn realise(request: Realise, study: &Study) -> Result<String, Fault> {
    Ok(stalks_worth(evaluate(&request.value, study).await?, study).await?.join(" + "))
}
