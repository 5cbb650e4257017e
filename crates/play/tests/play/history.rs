use coppice_games::catalogue;
use coppice_play::{History, review};
use coppice_solver::{Prospect, Study};
use coppice_values::Player;

#[test]
fn an_illegal_move_in_a_record_is_placed() {
    let fault = History::replay(catalogue::read("hackenbush", "lr").unwrap(), Player::Left, "0, 1").unwrap_err();
    assert_eq!(fault.to_string(), "At character 4: move 2 of the game played, “1”, is not legal there.");
}

#[test]
fn the_sample_game_throws_away_seven_wins() {
    let (study, history) = (
        Study::unlimited(),
        History::replay(catalogue::read("subdivvy", "68").unwrap(), Player::Left, "4 16 24 8 8 4 2 1").unwrap(),
    );
    let verdicts = study.finish(review(&history, &study));
    let better: Vec<_> = verdicts.iter().map(|verdict| verdict.better?.typed::<u64>()).collect();
    assert_eq!(better, [Some(17), Some(1), Some(3), Some(3), Some(1), Some(1), Some(1), None]);
    assert!(verdicts.iter().all(|verdict| verdict.before == Prospect::Win));
}
