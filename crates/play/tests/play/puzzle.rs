use coppice_games::catalogue::{self, MoveName, Position, Variant};
use coppice_hackenbush::Hackenbush;
use coppice_play::puzzle::{Difficulty, Kind, Puzzle, generate};
use coppice_solver::{Game, Study, worth};
use coppice_testing::{defined_value, printed_value};
use coppice_values::{Meter, Outcome, Player};
use std::collections::HashMap;

fn puzzle(game: &str, kind: Kind, difficulty: Difficulty, seed: &str) -> Puzzle {
    let study = Study::unlimited();
    study.finish(generate(&Variant::find(game, None).unwrap(), kind, difficulty, seed, &study)).unwrap()
}

fn answers_hold_by_the_definition(game: &str) {
    let (study, mut known) = (Study::unlimited(), HashMap::new());
    let mut defined = |position: &Position| {
        let value = defined_value(position, &mut study.arena(), &mut known);
        (value, study.arena().outcome(value, &mut Meter::unlimited()).unwrap())
    };
    for (&kind, difficulty) in Kind::all_for(catalogue::find(game).unwrap())
        .iter()
        .flat_map(|kind| Difficulty::ALL.map(|difficulty| (kind, difficulty)))
    {
        for seed in ["1", "2", "3"] {
            let Puzzle { position, answer, winning, completed } = puzzle(game, kind, difficulty, seed);
            let start = catalogue::read(game, &position).unwrap();
            match kind {
                Kind::Move => {
                    let wins =
                        |&chosen: &MoveName| defined(&start.play(chosen)).1.winner(Player::Right) == Some(Player::Left);
                    let winners: Vec<_> =
                        start.moves(Player::Left).filter(wins).map(|chosen| chosen.to_string()).collect();
                    assert_eq!(winners, [winning.unwrap()], "{position}");
                }
                Kind::Value => assert_eq!(answer, format!("It is worth {}.", worth(Some(defined(&start).0), &study))),
                Kind::Zero => {
                    assert_ne!(defined(&start).1, Outcome::Second, "{position}");
                    assert_eq!(
                        printed_value(Hackenbush::read, &completed.unwrap()).as_deref(),
                        Some("0"),
                        "{position}"
                    );
                }
            }
        }
    }
}

#[test]
fn generated_answers_are_right() {
    answers_hold_by_the_definition("hackenbush");
    answers_hold_by_the_definition("chocolate");
}

#[test]
fn a_seed_gives_what_it_always_gave() {
    let bushes =
        Kind::ALL.map(|kind| Difficulty::ALL.map(|level| puzzle("hackenbush", kind, level, "Class 7B").position));
    let bars = [Kind::Move, Kind::Value]
        .map(|kind| Difficulty::ALL.map(|level| puzzle("chocolate", kind, level, "class7b").position));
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

#[test]
fn kayles_has_a_medium_puzzle() {
    let (study, kayles) = (Study::unlimited(), Variant::find("kayles", None).unwrap());
    assert!(study.finish(generate(&kayles, Kind::Move, Difficulty::Medium, "1", &study)).unwrap().winning.is_some());
}
