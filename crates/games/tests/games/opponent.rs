use coppice_games::catalogue::{self, Position};
use coppice_games::{Level, Prospect, Rules, Study, choose};
use coppice_values::Player;
use std::collections::BTreeSet;

fn read(game: &str, text: &str) -> Position {
    catalogue::find(game).unwrap().read(text).unwrap()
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
