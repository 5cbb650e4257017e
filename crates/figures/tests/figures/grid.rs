//! What a pointer means on a board of squares.

use coppice_figures::board::{Aim, Pointer, Showing};
use coppice_figures::grid::{GridLayout, aim, steps};
use coppice_figures::{Layout, Point};
use coppice_games::catalogue::Variant;
use coppice_games::grid::{GridMove, GridPosition};
use coppice_solver::Game;
use coppice_values::Player;

fn board(game: &str, text: &str) -> GridPosition {
    let rules = "board; left \"...\" -> \"###\"; right \".\" -> \"#\"";
    Variant::find(game, Some(rules)).unwrap().read(text).unwrap().typed().cloned().unwrap()
}

fn named(name: &str) -> GridMove {
    name.parse().unwrap()
}

/// Left touches the board at that column and row, counted from 1.
fn touch(board: &GridPosition, [column, row]: [f64; 2], previewed: Option<&str>) -> Option<Aim<GridMove>> {
    let pointer = Pointer { at: Point::new(column - 1.0, 1.0 - row), pixels_per_unit: 60.0, is_finger: true };
    let offers = &|chosen| board.allows(Player::Left, chosen);
    aim(board, pointer, Showing { previewed: previewed.map(named), hinted: None, offers })
}

#[test]
fn a_domino_is_the_nearest_of_the_readers_own_and_a_doubtful_one_is_shown_first() {
    let board = board("domineering", "3x3");
    assert_eq!(touch(&board, [1.45, 1.0], None), Some(Aim::At(named("r1c1-r2c1"))));
    assert_eq!(touch(&board, [2.0, 2.3], None), Some(Aim::At(named("r2c2-r3c2"))));
    assert_eq!(touch(&board, [2.0, 1.98], None), Some(Aim::Unsure(named("r1c2-r2c2"))));
    assert_eq!(touch(&board, [2.0, 2.3], Some("r1c2-r2c2")), Some(Aim::At(named("r1c2-r2c2"))));
    assert_eq!(touch(&board, [3.6, 1.0], None), None);
}

#[test]
fn a_stone_is_picked_up_before_it_takes_another() {
    let board = board("clobber", "lrl/rlr");
    assert!(
        matches!(touch(&board, [2.0, 2.0], None), Some(Aim::Unsure(picked)) if picked.from == named("r2c2-r1c2").from)
    );
    assert_eq!(touch(&board, [2.0, 1.0], Some("r2c2-r2c1")), Some(Aim::At(named("r2c2-r1c2"))));
    assert!(matches!(touch(&board, [2.0, 1.0], None), Some(Aim::Unsure(_))));
}

#[test]
fn a_toad_moves_when_it_or_its_landing_place_is_touched_but_not_the_frog_between() {
    let board = board("toads-and-frogs", "TF.");
    let hop = Some(Aim::At(named("r1c1-r1c3")));
    assert_eq!([1.0, 2.0, 3.0].map(|column| touch(&board, [column, 1.0], None)), [hop, None, hop]);
}

#[test]
fn a_long_strip_wraps() {
    let strip = coppice_games::catalogue::read("toads-and-frogs", &"T.F".repeat(9)).unwrap();
    let size = coppice_figures::picture(&[strip], Default::default()).unwrap().bounds.size();
    assert!(size.x < 12.0 && size.y > 4.0, "{size:?}");
}

#[test]
fn every_move_is_meant_by_a_point_of_its_own() {
    for (game, text) in [
        ("cram", "3x3"),
        ("col", "l../..r"),
        ("snort", "2x2"),
        ("toppling-dominoes", "lerl"),
        ("push", "lr.l"),
        ("rules", "3x3"),
    ] {
        let board = board(game, text);
        for target in GridLayout::new(&board, Default::default()).unwrap().targets(&board) {
            let mut points =
                (0..3600).map(|n| Point::new(f64::from(n % 60) / 15.0 - 0.5, 0.5 - f64::from(n / 60) / 20.0));
            let showing = Showing { previewed: None, hinted: None, offers: &|_| true };
            let is_meant = |at| {
                aim(&board, Pointer { at, pixels_per_unit: 60.0, is_finger: false }, showing)
                    == Some(Aim::At(target.chosen))
            };
            assert!(points.any(is_meant), "{game} {}", target.chosen);
        }
    }
}

#[test]
fn the_steps_of_an_amazon_reach_each_of_her_moves() {
    let board = board("amazons", "l../.#r/l..");
    let next = |begun| Vec::from_iter(steps(&board, begun, [true, false]).unwrap().into_iter().map(|step| step.chosen));
    let moved = next(None).into_iter().flat_map(|picked| next(Some(picked))).filter(|own| own.from != own.to);
    let mut whole = Vec::from_iter(moved.flat_map(|moved| next(Some(moved))).filter(|own| own.arrow.is_some()));
    whole.sort();
    assert_eq!(whole, Vec::from_iter(board.moves(Player::Left)));
}
