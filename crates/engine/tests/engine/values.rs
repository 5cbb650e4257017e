//! The calculator's requests, and the words for values.

use coppice_engine::{explain, games, values, worksheet};
use coppice_protocol::*;
use coppice_solver::Study;

fn lines(texts: &[&str]) -> WorkOut {
    WorkOut { lines: texts.iter().map(ToString::to_string).collect(), rules: None }
}

fn worked(texts: &[&str]) -> WorkedLines {
    let study = Study::unlimited();
    study.finish(worksheet::work_out(lines(texts), &study)).unwrap()
}

fn examined(text: &str) -> Examination {
    let study = Study::unlimited();
    study.finish(worksheet::examine(Examine(lines(&[text])), &study)).unwrap()
}

#[test]
fn later_lines_use_names_and_a_mistake_is_placed_in_its_own_line() {
    let WorkedLines { lines, mistake } = worked(&["G = domineering 2x2", "G + G = 0", "G < 0", "G + H"]);
    assert_eq!(lines[0].sides[0].value.as_deref(), Some("{1|-1}"));
    assert_eq!(lines[1].words, "True. The two are equal. In their difference, whoever starts loses.");
    assert!(lines[2].words.starts_with("False. The two are confused"));
    assert_eq!((lines.len(), mistake.unwrap().offset), (3, Some(4)));
}

#[test]
fn what_looks_like_a_product_is_spelt_out() {
    let reading = |text| worked(&[text]).lines[0].reading.clone();
    assert!(reading("1 + 3*5").unwrap().starts_with("3*5 was read as 3 + *5."));
    assert!(reading("1/2↑").unwrap().starts_with("1/2↑ was read as 1/2 + ↑."));
    assert_eq!(["2·↑", "*5", "domineering 2*2"].map(reading), [None, None, None]);
}

#[test]
fn each_step_of_a_simplification_keeps_the_value_and_the_last_is_canonical() {
    for text in ["{{4|2}, 1 | -1, {0|-3}}", "{^|^}", "^ + *", "{1/2|7}", "domineering 2x3", "clobber lrl"] {
        let Examination { steps, measures, .. } = examined(text);
        for SimplifyStep { options: [left, right], .. } in &steps {
            let form = format!("{{{}|{}}}", left.join(","), right.join(","));
            assert_eq!(worked(&[&form]).lines[0].sides[0].value, measures.value, "{text} by way of {form}");
        }
        assert_eq!(steps.iter().position(|step| step.flawed.is_none()), Some(steps.len() - 1), "{text}");
    }
    let reversal = Flaw::Reversible { through: "∗".into(), replacements: vec!["0".into()] };
    assert_eq!(examined("{^|^}").steps[0].flawed, Some((Side::Left, 0, reversal)));
}

#[test]
fn a_thermograph_arrives_exact_and_the_game_cools_along_it() {
    let graph = examined("{{4|2}|-1}").thermograph.read().unwrap();
    assert_eq!([&graph.temperature, &graph.mean].map(ToString::to_string), ["2", "1"]);
    assert!(graph.taxes().contains(&graph.temperature) && graph.taxes().last() > Some(&graph.temperature));
    let study = Study::unlimited();
    let cool = |tax: &str| study.finish(values::cool(Cool { value: "{{4|2}|-1}".into(), tax: tax.into() }, &study));
    assert_eq!(["1", "2", "9/4"].map(|tax| cool(tax).unwrap().value), ["{2∗|0}", "1∗", "1"]);
}

#[test]
fn a_long_form_is_described_and_its_value_field_stays_whole() {
    let study = Study::unlimited();
    let request = Solve { record: GameRecord::new("hackenbush", "ll + eel + eerr + er + e"), names: Names::default() };
    let solution = study.finish(games::solve(request, &study)).unwrap();
    let weight = examined("hackenbush eel + eerr + er + e").measures.atomic_weight.unwrap().replace('-', "−");
    assert_eq!(
        solution.words,
        format!("Green wins whoever starts. The value is 2, plus an infinitesimal of atomic weight {weight}.")
    );
    assert!(solution.is_long && solution.value.unwrap().starts_with("{"));

    let tiny = &worked(&["Tiny(2)"]).lines[0].sides[0];
    assert_eq!(tiny.value.as_deref(), Some("{0|{0|-2}}"));
    assert!(!tiny.is_long && tiny.words.contains("tiny") && tiny.mathml.as_ref().unwrap().contains('⧾'));
}

#[test]
fn only_a_hot_region_is_the_hottest() {
    let hottest = |board| {
        let study = Study::unlimited();
        let parts = study
            .finish(explain::measure_parts(MeasureParts { record: GameRecord::new("domineering", board) }, &study));
        Vec::from_iter(parts.unwrap().into_iter().map(|part| (part.label.unwrap(), part.is_hottest)))
    };
    assert_eq!(hottest("..#./..#."), [("±1".into(), true), ("1".into(), false)]);
    assert_eq!(hottest(".#./.#."), [("1".into(), false), ("1".into(), false)]);
}
