//! Reads back every equation that an explanation prints, and checks it.

use coppice_engine::explain::explain;
use coppice_engine::surreal::evaluate;
use coppice_engine::values::canonical;
use coppice_protocol::{Canonical, Evaluate, Explain, GameRecord, Names};
use coppice_solver::Study;

/// The equations of a position's explanation. Each ends a sentence, and follows a colon.
fn equations(game: &str, position: &str, study: &Study) -> Vec<[String; 2]> {
    let request = Explain { record: GameRecord::new(game, position), names: Names::default() };
    let equation = |text: &str| {
        let (before, right) = text.split_once(" = ")?;
        let left = before.rsplit(": ").next()?;
        Some([left, right.trim_end_matches('.')].map(String::from))
    };
    let steps = study.finish(explain(request, study)).unwrap();
    let sentences = steps.iter().filter(|step| !step.text.contains("too long")).flat_map(|step| step.text.split(". "));
    sentences.filter_map(equation).collect()
}

/// Every stalk of up to three edges.
fn stalks() -> Vec<String> {
    let mut stalks = vec![String::new()];
    for i in 0..13 {
        stalks.extend(['l', 'r', 'e'].map(|top| format!("{}{top}", stalks[i])));
    }
    stalks.split_off(1)
}

#[test]
fn finite_equations_are_true() {
    let study = &Study::unlimited();
    let value = |expression| study.finish(canonical(Canonical { expression }, study)).unwrap().value;
    let mut checked = 0;
    for (a, b) in stalks().iter().flat_map(|a| stalks().into_iter().map(move |b| (a.clone(), b))) {
        let positions = [
            ("hackenbush", format!("{a} + {b}")),
            ("hackenbush", format!("r({a};{b})")),
            ("hackenbush", format!(":G{a}{b}:G")),
            ("sum", format!("hackenbush {a} + hackenbush {b} + nim 2")),
        ];
        for (game, position) in positions {
            for [left, right] in equations(game, &position, study) {
                assert_eq!(value(left.clone()), value(right.clone()), "{position}: {left} = {right}");
                checked += 1;
            }
        }
    }
    assert!(checked > 3000, "{checked}");
}

#[test]
fn a_negative_number_with_arrows_is_added_in_brackets() {
    let last = equations("hackenbush", "l + rel", &Study::unlimited()).pop().unwrap();
    assert_eq!(last, ["1 + (−1↑∗)", "↑∗"]);
}

#[test]
fn infinite_equations_are_true() {
    let study = &Study::unlimited();
    let stalks = ["l^w", "r^wl", "rl^w", "[lr]^w", "l^wr^w", "r^(w^2+1)", "lr^wr^w", "r(l^w;r)"];
    for (a, b) in stalks.iter().flat_map(|a| stalks.map(|b| (a, b))) {
        let found = equations("hackenbush", &format!("{a} + {b} + rl"), study);
        assert!(!found.is_empty());
        for [left, right] in found {
            let formula = format!("{left} = {right}");
            assert_eq!(study.finish(evaluate(Evaluate { formula }, study)).unwrap().value, "true", "{left} = {right}");
        }
    }
}
