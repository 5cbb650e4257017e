use crate::definition::{defined_value, printed_value};
use coppice_games::chocolate::Chocolate;
use coppice_games::hackenbush::{Hackenbush, stalks_worth};
use coppice_games::puzzle::{Difficulty, Kind, Pose, Puzzle, generate};
use coppice_games::{Rules, Study, worth};
use coppice_values::{Expression, Fault, Meter, Outcome, Player};
use std::collections::HashMap;

fn puzzle<G: Pose>(kind: Kind, difficulty: Difficulty, seed: &str) -> Puzzle {
    let study = Study::unlimited();
    study.finish(generate::<G>(kind, difficulty, seed, &study)).unwrap()
}

fn answers_hold_by_the_definition<G: Pose>() {
    let (study, mut known) = (Study::unlimited(), HashMap::new());
    let mut defined = |position: &G| {
        let value = defined_value(position, &mut study.arena(), &mut known);
        (value, study.arena().outcome(value, &mut Meter::unlimited()).unwrap())
    };
    for (&kind, difficulty) in G::KINDS.iter().flat_map(|kind| Difficulty::ALL.map(|difficulty| (kind, difficulty))) {
        for seed in ["1", "2", "3"] {
            let Puzzle { position, answer, winning, completed } = puzzle::<G>(kind, difficulty, seed);
            let start = G::read(&position).unwrap();
            match kind {
                Kind::Move => {
                    let wins =
                        |&chosen: &G::Move| defined(&start.play(chosen)).1.winner(Player::Right) == Some(Player::Left);
                    let winners: Vec<_> =
                        start.moves(Player::Left).filter(wins).map(|chosen| chosen.to_string()).collect();
                    assert_eq!(winners, [winning.unwrap()], "{position}");
                }
                Kind::Value => assert_eq!(answer, format!("It is worth {}.", worth(Some(defined(&start).0), &study))),
                Kind::Zero => {
                    assert_ne!(defined(&start).1, Outcome::Second, "{position}");
                    assert_eq!(printed_value::<G>(&completed.unwrap()).as_deref(), Some("0"), "{position}");
                }
            }
        }
    }
}

#[test]
fn generated_answers_are_right() {
    answers_hold_by_the_definition::<Hackenbush>();
    answers_hold_by_the_definition::<Chocolate>();
}

#[test]
fn a_seed_gives_what_it_always_gave() {
    let bushes =
        Kind::ALL.map(|kind| Difficulty::ALL.map(|level| puzzle::<Hackenbush>(kind, level, "Class 7B").position));
    let bars = [Kind::Move, Kind::Value]
        .map(|kind| Difficulty::ALL.map(|level| puzzle::<Chocolate>(kind, level, "class7b").position));
    assert_eq!(
        [bushes.concat(), bars.concat()].concat(),
        [
            "lrl + rl",
            "llr + lrl + rr",
            ":Gl(l;lr(r:G;r)) + :Gl(lr;r:G)",
            "lrl + rll",
            "r(r;l(l;l)) + r(lr;r)",
            ":Gl:Ar(r(l;l:A);r(r:G;rll))",
            "rrll + llr",
            "r(r;r) + lrl + lr",
            ":Gl:Al(lrr:A;r;l:G) + rlrlr",
            "rectangle 1,1,4",
            "2,1,4",
            "3,3,9",
            "rectangle 2,3,4",
            "3,4,3",
            "6,8,7"
        ]
    );
}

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
    let unnamed = ["ell", "elr + e + lr", "eel + erl"].map(|text| printed_value::<Hackenbush>(text).unwrap());
    for text in plain.step_by(3).chain(unnamed) {
        let (position, value) = realised(&text).unwrap();
        assert_eq!(printed_value::<Hackenbush>(&position), value, "{text}");
    }
    for (text, cause) in [("{2|1}", "hot"), ("2501", "2,500"), ("*99999999999", "2,500"), ("{0||0|-5}", "no sum of")] {
        assert!(realised(text).unwrap_err().cause.contains(cause), "{text}");
    }
}
