use crate::definition::{assert_refused, assert_solved_as_defined, printed_value, seeded};
use coppice_games::heaps::{HeapGame, HeapRules, Heaps, Remains};
use coppice_games::nim::Nim;
use coppice_games::{Impartial, Rules, Solver, Study};
use coppice_values::{FaultKind, Player};
use proptest::prelude::*;

/// Nim with none of its shortcuts.
struct PlainNim;

impl HeapRules for PlainNim {
    fn name(&self) -> String {
        "plain nim".into()
    }

    fn options(&self, heap: u64) -> Box<dyn Iterator<Item = Remains>> {
        Box::new((0..heap).map(|left| [left, 0]))
    }
}

/// A move splits a heap into two unequal heaps.
struct GrundysGame;

impl HeapRules for GrundysGame {
    fn name(&self) -> String {
        "grundy".into()
    }

    fn options(&self, heap: u64) -> Box<dyn Iterator<Item = Remains>> {
        Box::new((1..heap.div_ceil(2)).map(move |small| [heap - small, small]))
    }
}

fn text(sizes: &[u64]) -> String {
    sizes.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn heap_games_are_solved_as_defined(sizes in prop::collection::vec(0..7u64, 1..4)) {
        for game in [HeapGame::new(Nim), HeapGame::new(PlainNim), HeapGame::new(GrundysGame)] {
            let heaps = game.read(&text(&sizes)).unwrap();
            assert_solved_as_defined(&heaps);
            prop_assert!(heaps.moves(Player::Left).all(|chosen| chosen.to_string().parse() == Ok(chosen)));
        }
    }

    #[test]
    fn the_rule_for_misere_nim_agrees_with_a_search(sizes in prop::collection::vec(0..5u64, 0..5)) {
        let study = Study::unlimited();
        let outcome = |game| study.finish(Solver::new(&game, &study).misere_outcome(&sizes));
        prop_assert_eq!(outcome(HeapGame::new(Nim)), outcome(HeapGame::new(PlainNim)));
    }
}

#[test]
fn a_game_that_splits_heaps_has_its_known_values() {
    let study = Study::unlimited();
    let grundy =
        |size: u64| study.finish(HeapGame::new(GrundysGame).read(&size.to_string()).unwrap().grundy(&study)).unwrap();
    assert_eq!((0..14).map(grundy).collect::<Vec<_>>(), [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3]);
}

#[test]
fn vast_heaps_need_no_search() {
    assert_eq!(printed_value::<Heaps>("1000000000000000000,999999999999999999").as_deref(), Some("*524287"));
}

#[test]
fn mistakes_are_placed() {
    assert_refused::<Heaps>(FaultKind::Input, &[("3,x", 2, ""), ("3,-1", 2, "")]);
    assert_refused::<Heaps>(FaultKind::Limit, &[("3,1000000000000000001", 2, "")]);
}
