use coppice_hackenbush::{Hackenbush, stalks_worth};
use coppice_solver::Study;
use coppice_testing::printed_value;
use coppice_values::{Expression, Fault, Meter};

fn realised(text: &str) -> Result<(String, Option<String>), Fault> {
    let study = Study::unlimited();
    let value = Expression::read(text)?.evaluate(&mut study.arena(), &mut Meter::unlimited()).unwrap();
    let stalks = study.finish(stalks_worth(value, &study))?;
    Ok((Hackenbush::read("")?.beside(&stalks), study.arena().print(value)))
}

#[test]
fn stalks_are_worth_what_was_asked() {
    let numbers = (-40..40).map(|sixteenths| format!("{sixteenths}/16"));
    let plain = ["", "+*", "+^", "+^*", "+v2+*3", "+{0|^*}"]
        .into_iter()
        .flat_map(|small| numbers.clone().map(move |number| number + small));
    let unnamed = ["ell", "elr + e + lr", "eel + erl"].map(|text| printed_value(Hackenbush::read, text).unwrap());
    for text in plain.step_by(3).chain(unnamed) {
        let (position, value) = realised(&text).unwrap();
        assert_eq!(printed_value(Hackenbush::read, &position), value, "{text}");
    }
    for (text, cause) in [("{2|1}", "hot"), ("2501", "2,500"), ("*99999999999", "2,500"), ("{0||0|-5}", "no sum of")] {
        assert!(realised(text).unwrap_err().cause.contains(cause), "{text}");
    }
}
