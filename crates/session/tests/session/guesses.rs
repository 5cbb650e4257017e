//! Guesses at a puzzle's value, judged by the engine and ruled on by the session.

use coppice_engine::puzzles::judge_value;
use coppice_games::catalogue::Variant;
use coppice_protocol::{JudgeValue, Question};
use coppice_session::{Attempt, Event, Mode, Notice, Opening, Ruling, Session, Settings};
use coppice_solver::Study;
use coppice_values::Fault;

fn ruling(game: &str, position: &str, guess: &str) -> Result<Ruling, Fault> {
    let settings = Settings { mode: Mode::Puzzle, puzzle: Question::Value, ..Settings::default() };
    let (mut session, study) = (Session::new(Variant::find(game, None)?, settings), Study::unlimited());
    session.apply(Event::Open(Opening::at(position)));
    session.apply(Event::Answer(Attempt::Value(guess.into())));
    let request = JudgeValue { record: session.record().unwrap(), guess: guess.into() };
    let notices = session.apply(Event::ValueJudged(study.finish(judge_value(request, &study))?));
    let ruling = session.ruling().unwrap().clone();
    assert_eq!(notices, [Notice::Answered { right: ruling.is_right.unwrap() }]);
    Ok(ruling)
}

#[test]
fn a_right_answer_is_right_however_it_is_written() {
    for guess in ["-7/4", "-1 3/4", "−1¾", "-1,75", "(-7)/4", r"$-1\tfrac34$", "-21/12"] {
        assert_eq!(ruling("hackenbush", "rrlr", guess).unwrap().is_right, Some(true), "{guess}");
    }
    assert_eq!(ruling("nim", "8", "* 8").unwrap().is_right, Some(true));
}

#[test]
fn a_fraction_that_is_not_dyadic_is_wrong_for_a_reason() {
    for (guess, said) in [
        ("2/3", "less than 2/3"),
        ("⅓", "more than 1/3"),
        ("0,3", "more than 3/10"),
        ("-1 2/3", "more than −5/3"),
        ("-(2/3)", "more than −2/3"),
        (r"\frac{-2}{3}", "more than −2/3"),
        ("2/3*", "less than 2/3"),
    ] {
        let Ruling { is_right, words, rebuttal } = ruling("hackenbush", "lr", guess).unwrap();
        assert_eq!((is_right, rebuttal), (Some(false), None), "{guess}");
        assert!(words.contains(said) && words.contains("power of two"), "{guess}: {words}");
    }
}

#[test]
fn a_heap_without_its_star_is_told_so() {
    for (game, position, guess) in [("nim", "8", "8"), ("subdivvy", "256", "8"), ("hackenbush", "e", "1")] {
        let ruling = ruling(game, position, guess).unwrap();
        assert!(ruling.is_right == Some(false) && ruling.words.contains("star is missing"), "{ruling:?}");
    }
    assert!(ruling("nim", "8", "7").unwrap().words.contains("less than 7"));
    assert_eq!(ruling("nim", "8,8", "0").unwrap().is_right, Some(true));
}

#[test]
fn what_is_not_one_value_gets_no_ruling() {
    for guess in ["1/?", "1/0", "1/3 + 2/3", "{1/3|1}", "1 + 1/3", "(1/3)/2", "±1/3"] {
        assert!(ruling("hackenbush", "lr", guess).is_err_and(|fault| fault.offset.is_some()), "{guess}");
    }
}
