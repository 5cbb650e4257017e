//! Requests about game values that are typed as expressions.

use crate::solution::solution;
use coppice_explore::worksheet::{Relation, Worksheet, beyond_reach};
use coppice_hackenbush::stalks_worth;
use coppice_protocol as protocol;
use coppice_protocol::{Canonical, Compare, Cool, Cooled, FillIn, Measure, Measures, Palette, Realise, Solution};
use coppice_solver::{Study, short_name, worth};
use coppice_values::{
    AtomicWeights, Birthdays, Cooling, Expression, Fault, Halt, Player, Thermograph, Thermographs, Value,
};

const MAX_FILLED_IN: usize = 80;

pub(crate) async fn evaluate(text: &str, study: &Study) -> Result<Value, Fault> {
    let mut expression = Expression::read(text)?;
    study.persist(|known, meter| expression.evaluate(&mut known.arena, meter)).await.map_err(beyond_reach)
}

pub(crate) async fn solution_of(value: Value, study: &Study) -> Result<Solution, Fault> {
    let appraisal = study.appraisal(Ok(value)).await;
    match appraisal.halted {
        None => Ok(solution(appraisal, None, Palette::Default.names(), study).await),
        Some(halt) => Err(beyond_reach(halt)),
    }
}

pub async fn canonical(request: Canonical, study: &Study) -> Result<Solution, Fault> {
    solution_of(evaluate(&request.expression, study).await?, study).await
}

pub async fn realise(request: Realise, study: &Study) -> Result<String, Fault> {
    Ok(stalks_worth(evaluate(&request.value, study).await?, study).await?.join(" + "))
}

pub(crate) async fn thermograph(value: Value, all: &mut Thermographs, study: &Study) -> Result<Thermograph, Halt> {
    study.persist(|known, meter| all.of(value, &mut known.arena, meter).cloned()).await
}

/// If the value is a number plus an all-small game, the atomic weight of that game.
pub(crate) async fn weight_beside_number(value: Value, study: &Study) -> Result<Option<Value>, Halt> {
    let mut weights = AtomicWeights::default();
    study.persist(|known, meter| weights.beside_number(value, &mut known.arena, meter)).await
}

pub(crate) async fn measures(
    value: Value,
    graph: &Thermograph,
    weight: Option<Value>,
    study: &Study,
) -> Result<Measures, Halt> {
    let mut birthdays = Birthdays::default();
    let birthday = study.persist(|known, meter| birthdays.of(value, &mut known.arena, meter)).await?;
    let arena = study.arena();
    let [left_stop, right_stop] = Player::BOTH.map(|first| arena.stop(value, first).to_string());
    Ok(Measures {
        value: arena.print(value),
        temperature: graph.temperature.to_string(),
        mean: graph.mean.to_string(),
        left_stop,
        right_stop,
        birthday: birthday.to_string(),
        atomic_weight: weight.filter(|_| graph.mean.is_zero()).and_then(|weight| arena.print(weight)),
    })
}

pub async fn measure(request: Measure, study: &Study) -> Result<Measures, Fault> {
    let value = Worksheet::with_rules(request.rules).evaluate(&request.expression, study).await?.value;
    let measured = async {
        let graph = thermograph(value, &mut Thermographs::default(), study).await?;
        measures(value, &graph, weight_beside_number(value, study).await?, study).await
    };
    measured.await.map_err(beyond_reach)
}

pub async fn compare(Compare { sides: [a, b], rules }: Compare, study: &Study) -> Result<protocol::Relation, Fault> {
    let sheet = Worksheet::with_rules(rules);
    let (a, b) = (sheet.evaluate(&a, study).await?, sheet.evaluate(&b, study).await?);
    Relation::between(a.value, b.value, study).await.map(Into::into).map_err(beyond_reach)
}

pub async fn fill_in(request: FillIn, study: &Study) -> Result<Vec<String>, Fault> {
    let (sheet, mut values) = (Worksheet::with_rules(request.rules), Vec::new());
    for expression in &request.expressions {
        // The expression is not the author's own text, so a place in it would mean nothing to them.
        let worked = sheet.evaluate(expression, study).await.map_err(|fault| Fault { offset: None, ..fault })?;
        let name = short_name(Some(worked.value), MAX_FILLED_IN, study);
        values.push(name.ok_or_else(|| Fault::too_many("characters in a value that is filled in", MAX_FILLED_IN))?);
    }
    Ok(values)
}

pub async fn cool(request: Cool, study: &Study) -> Result<Cooled, Fault> {
    let (value, mut cooling) = (evaluate(&request.value, study).await?, Cooling::by(request.tax.parse()?));
    let cooled =
        study.persist(|known, meter| cooling.of(value, &mut known.arena, meter)).await.map_err(beyond_reach)?;
    Ok(Cooled { value: worth(Some(cooled), study) })
}
