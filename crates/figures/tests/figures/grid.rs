//! What a pointer means on a board of squares.

use coppice_figures::Point;
use coppice_figures::board::{Aim, Pointer, Showing};
use coppice_figures::grid::aim;
use coppice_games::classics::{clobber, domineering, toads_and_frogs};
use coppice_games::grid::{GridMove, GridPosition};
use coppice_values::Player;

fn named(name: &str) -> GridMove {
    name.parse().unwrap()
}

/// Left touches the board at that column and row, counted from 1.
fn touch(board: &GridPosition, [column, row]: [f64; 2], previewed: Option<&str>) -> Option<Aim<GridMove>> {
    let pointer = Pointer { at: Point::new(column - 1.0, 1.0 - row), pixels_per_unit: 60.0, is_finger: true };
    let offers = &|chosen| board.owner(chosen) == Some(Player::Left);
    aim(board, pointer, Showing { previewed: previewed.map(named), hinted: None, offers })
}

#[test]
fn a_domino_is_the_nearest_of_the_readers_own_and_a_doubtful_one_is_shown_first() {
    let board = domineering::RULES.read("3x3").unwrap();
    assert_eq!(touch(&board, [1.45, 1.0], None), Some(Aim::At(named("r1c1-r2c1"))));
    assert_eq!(touch(&board, [2.0, 2.3], None), Some(Aim::At(named("r2c2-r3c2"))));
    assert_eq!(touch(&board, [2.0, 1.98], None), Some(Aim::Unsure(named("r1c2-r2c2"))));
    assert_eq!(touch(&board, [2.0, 2.3], Some("r1c2-r2c2")), Some(Aim::At(named("r1c2-r2c2"))));
    assert_eq!(touch(&board, [3.6, 1.0], None), None);
}

#[test]
fn a_stone_is_picked_up_before_it_takes_another() {
    let board = clobber::RULES.read("lrl/rlr").unwrap();
    assert!(
        matches!(touch(&board, [2.0, 2.0], None), Some(Aim::Unsure(picked)) if picked.from == named("r2c2-r1c2").from)
    );
    assert_eq!(touch(&board, [2.0, 1.0], Some("r2c2-r2c1")), Some(Aim::At(named("r2c2-r1c2"))));
    assert!(matches!(touch(&board, [2.0, 1.0], None), Some(Aim::Unsure(_))));
}

#[test]
fn a_toad_moves_when_it_or_its_landing_place_is_touched_but_not_the_frog_between() {
    let board = toads_and_frogs::RULES.read("TF.").unwrap();
    let hop = Some(Aim::At(named("r1c1-r1c3")));
    assert_eq!([1.0, 2.0, 3.0].map(|column| touch(&board, [column, 1.0], None)), [hop, None, hop]);
}

#[test]
fn a_long_strip_wraps() {
    let strip = coppice_games::catalogue::read("toads-and-frogs", &"T.F".repeat(9)).unwrap();
    let size = coppice_figures::picture(&[strip], Default::default()).unwrap().bounds.size();
    assert!(size.x < 12.0 && size.y > 4.0, "{size:?}");
}
