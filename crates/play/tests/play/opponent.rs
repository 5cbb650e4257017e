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

#[test]
fn of_moves_that_lose_alike_the_computer_takes_the_best_stop() {
    let (study, position) = (Study::unlimited(), read("sum", "value {3|-3} + value {10|0} + value 20"));
    let advice = study.finish(choose(&position, Player::Right, Level::Perfect, 0, &study)).unwrap();
    assert!(advice.chosen.as_str().starts_with("2:"), "{advice:?}");
}

#[test]
fn a_vast_game_of_subdivvy_ends_in_a_sum_and_under_misere_play() {
    let study = Study::unlimited();
    let misere = catalogue::Variant::find("subdivvy", None).unwrap().with_misere(true);
    for mut position in [read("sum", "subdivvy 1000000 + nim 3"), misere.read("1000000").unwrap()] {
        let turns = Player::BOTH.into_iter().cycle().take(200).map_while(|mover| {
            position = position.play(study.finish(choose(&position, mover, Level::Perfect, 0, &study))?.chosen);
            Some(())
        });
        assert!(turns.count() < 200);
    }
}
