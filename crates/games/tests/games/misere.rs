//! Misère play against its definition.

use coppice_games::catalogue::{Position, Variant};
use coppice_games::make_it_more::MakeItMore;
use coppice_solver::{Game, Prospect, Study, advise};
use coppice_testing::seeded;
use coppice_values::{Outcome, Player};
use proptest::prelude::*;
use std::collections::HashMap;

fn misere(game: &str, text: &str) -> Position {
    Variant::find(game, None).unwrap().with_misere(true).read(text).unwrap()
}

/// What the mover can force, from the moves and the end of the game alone.
fn defined(position: &Position, mover: Player, known: &mut HashMap<(String, Player), Prospect>) -> Prospect {
    if let Some(&prospect) = known.get(&(position.text(), mover)) {
        return prospect;
    }
    let after = |chosen| match defined(&position.play(chosen), mover.opponent(), known) {
        Prospect::Win => Prospect::Loss,
        Prospect::Loss => Prospect::Win,
        other => other,
    };
    let prospect =
        position.moves(mover).map(after).max().unwrap_or_else(|| Prospect::of(mover, position.result(mover), mover));
    known.insert((position.text(), mover), prospect);
    prospect
}

fn assert_as_defined(game: &str, texts: impl IntoIterator<Item = String>) {
    let (study, mut known) = (Study::unlimited(), HashMap::new());
    for position in texts.into_iter().map(|text| misere(game, &text)) {
        let appraisal = study.finish(position.appraise(&study));
        assert_eq!(appraisal.value, None);
        for mover in Player::BOTH.into_iter().filter(|&mover| position.turn().is_none_or(|turn| turn == mover)) {
            let prospect = defined(&position, mover, &mut known);
            assert_eq!(Prospect::of(mover, appraisal.outcome, mover), prospect, "{position}");
            let advice = study.finish(advise(&position, mover, &study));
            assert!(advice.is_none_or(|advice| advice.prospect == Some(prospect)), "{position}");
        }
    }
}

#[test]
fn theorems_tables_and_searches_agree_with_the_definition() {
    let pairs = |least: u32, side: u32| (least..side).flat_map(move |a| (least..side).map(move |b| format!("{a},{b}")));
    assert_as_defined("subdivvy", (1..200).map(|n| n.to_string()));
    for (game, least, side) in [
        ("wythoff", 0, 22),
        ("fibonacci-nim", 0, 25),
        ("euclid", 1, 12),
        ("kayles", 0, 6),
        ("subtraction/1,3,4", 0, 9),
        ("cutcake", 1, 4),
    ] {
        assert_as_defined(game, pairs(least, side));
    }
    assert_as_defined("nim", pairs(0, 4).flat_map(|two| (0..4).map(move |third| format!("{two},{third}"))));
    assert_as_defined(
        "chocolate",
        ["4,6,2", "3,0,3", "steps/2 2,2,5", "rectangle 1,1,1,0", "centre 1,1,1,1,1,1"].map(String::from),
    );
    assert_as_defined("chomp", ["1", "2,1", "4,4,3"].map(String::from));
    assert_as_defined(
        "sum",
        ["nim 2 + kayles 4 + hackenbush le", "subdivvy 6 + chocolate 1,1,1", "nim 1 + chocolate rectangle 1,0,1"]
            .map(String::from),
    );
    assert_as_defined("make-it-more", ["columns/2", "columns/2 times/3", "times/7 4 7"].map(String::from));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn hackenbush_is_as_defined(text in "[lr]{1,2}\\([lr]{1,2};[lr]\\) \\+ :G[lr]{1,3}:G( \\+ [ler]{1,2})?") {
        assert_as_defined("hackenbush", [text]);
    }
}

#[test]
fn vast_positions_need_no_search() {
    let study = Study::unlimited();
    for (game, text) in [
        ("nim", "1000000000000000000,1,1"),
        ("wythoff", "5,1000000000000"),
        ("subtraction/1,2", "1000000000001"),
        ("sum", "nim 10000000000 + nim 3"),
    ] {
        let advice = study.finish(advise(&misere(game, text), Player::Left, &study));
        assert_eq!(advice.unwrap().prospect, Some(Prospect::Win), "{game} {text}");
    }
    assert_eq!(study.finish(misere("hackenbush", "[lr]^500 + l + r").outcome(&study)), Some(Outcome::Right));
    assert!(Variant::find("hackenbush", None).unwrap().with_misere(true).read("l^w").is_err());
}

#[test]
fn make_it_more_takes_any_multiplier_that_always_leaves_a_digit() {
    assert!(MakeItMore::read("times/3 4").unwrap().moves(Player::Right).eq([1, 2]));
    for multiplier in 0..11 {
        let total =
            MakeItMore::read(&format!("columns/12 times/{multiplier}")).map(|sheet| sheet.forecast().census.total());
        assert_eq!(total.is_ok_and(|total| total > 0), multiplier % 5 != 0);
    }
}
