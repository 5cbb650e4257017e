use coppice_games::catalogue::{self, Position};
use coppice_play::{Level, choose};
use coppice_solver::{Game, Prospect, Study};
use coppice_values::Player;
use std::collections::BTreeSet;

fn read(game: &str, text: &str) -> Position {
    catalogue::read(game, text).unwrap()
}

#[test]
fn a_computer_that_has_lost_lets_a_vast_game_end() {
    let study = Study::unlimited();
    for (game, text) in [
        ("chocolate", "1000000000000,1000000000000,5"),
        ("chocolate", "rectangle 1000000000000,999999,12345"),
        ("nim", "1000000000000000000,999999,12345"),
        ("subdivvy", "18401055938125660800"),
        ("sum", "nim 1000000000,77 + chocolate rectangle 5,123456789,0"),
    ] {
        let (mut position, mut mover) = (read(game, text), Player::Left);
        let is_over = (0..200).any(|seed| {
            let Some(advice) = study.finish(choose(&position, mover, Level::Perfect, seed, &study)) else {
                return true;
            };
            (position, mover) = (position.play(advice.chosen), mover.opponent());
            false
        });
        assert!(is_over, "{text} has only come to {position}");
    }
}

#[test]
fn equally_good_digits_are_varied() {
    let (study, position) = (Study::unlimited(), read("make-it-more", "columns/3 4"));
    let advice: Vec<_> = (0..30)
        .filter_map(|seed| study.finish(choose(&position, Player::Right, Level::Perfect, seed, &study)))
        .collect();
    assert!(advice.iter().all(|advice| advice.prospect == Some(Prospect::Win)));
    assert!(advice.iter().map(|advice| advice.chosen).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn levels_differ_in_how_often_they_find_the_one_good_move() {
    let (study, position) = (Study::unlimited(), read("hackenbush", "e^9"));
    let wins = [Level::Perfect, Level::Casual, Level::Random].map(|level| {
        (0..90)
            .filter(|&seed| {
                study.finish(choose(&position, Player::Left, level, seed, &study)).unwrap().chosen.as_str() == "0"
            })
            .count()
    });
    assert!(matches!(wins, [90, 50..80, 3..20]), "{wins:?}");
}
