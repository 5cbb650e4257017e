//! Games on counts: typed rules, the classics, and their theorems against a search of the same rules.

use coppice_games::catalogue::{GAMES, Position, Variant};
use coppice_games::chomp::Chomp;
use coppice_games::counts::CountGame;
use coppice_solver::{Game, Prospect, Study, advise};
use coppice_testing::{assert_refused, assert_solved_as_defined, printed_value};
use coppice_values::{Fault, FaultKind, Outcome, Player};

fn typed(rules: &str, text: &str) -> Position {
    Variant::find("rules", Some(rules)).unwrap().read(text).unwrap()
}

fn solved(position: &Position) -> Result<(Option<String>, Option<Outcome>), Fault> {
    let study = Study::unlimited();
    let appraisal = study.finish(position.appraise(&study));
    study.check().map(|()| (appraisal.value.and_then(|value| study.arena().print(value)), appraisal.outcome))
}

#[test]
fn every_theorem_agrees_with_a_search_of_its_rules() {
    let study = Study::unlimited();
    for variant in GAMES.iter().map(Variant::of).filter(|variant| variant.game().is_on_counts()) {
        let game = variant.count_game().unwrap();
        let plain = CountGame::typed(game.rules().text()).unwrap();
        let side = if game.rules().is_impartial() { 40 } else { 14 };
        let texts = (0..side * side).map(|index| {
            if game.rules().width() == 1 {
                format!("{}", index % side)
            } else {
                format!("{},{}", index / side, index % side)
            }
        });
        for (own, searched) in texts.filter_map(|text| game.read(&text).ok().zip(plain.read(&text).ok())) {
            let appraisal = study.finish(searched.appraise(&study));
            assert_eq!(study.finish(own.appraise(&study)), appraisal, "{} {own}", variant.name());
            assert_eq!(study.finish(own.outcome(&study)), appraisal.outcome, "{} {own}", variant.name());
            let advice = study.finish(advise(&own, Player::Left, &study));
            let prospect = Prospect::of(Player::Left, appraisal.outcome, Player::Left);
            assert_eq!(
                advice.map_or(Some(Prospect::Loss), |advice| advice.prospect),
                Some(prospect),
                "{} {own}",
                variant.name()
            );
        }
    }
}

#[test]
fn sums_and_typed_games_are_solved_as_defined() {
    for text in [
        "nim 3,5,6",
        "kayles 4,3",
        "octal/0.137 5,6",
        "grundy 7,5",
        "subtraction/2,3 7,4",
        "euclid 13,3 + 7,2",
        "wythoff 3,4 + 1,1",
        "cutcake 2,3 + 3,2",
        "chomp 4,3,3",
        "sum euclid 17,2 + hackenbush el",
    ] {
        assert_solved_as_defined(&read(text).unwrap());
    }
    for (rules, text) in [
        ("counts n; left move to n - k for k in 1, 3; right move to n - 2", "9 + 4"),
        ("counts x, y; lower x, y; keep y <= x / 2", "7,3 + 2,1"),
        ("counts n; left split into (k), (n - k - 1) for k in 0..n - 1; right lower n", "5"),
    ] {
        assert_solved_as_defined(&typed(rules, text));
    }
}

#[test]
fn vast_positions_are_won_by_a_move_that_is_proved_to_win() {
    let study = Study::unlimited();
    for text in [
        "nim 1000000000000000000,999999999999999999",
        "kayles 1000000000000000000",
        "subtraction/1,3,4 1000000000000000000,5",
        "wythoff 1000000000000000000,700000000000000000",
        "wythoff 1000000000000000000,7000",
        "euclid 1000000000000000000,7",
        "fibonacci-nim 1000000000000000000,999999999999999999",
        "cutcake 1000000,1000000000000000000",
    ] {
        let advice = study.finish(advise(&read(text).unwrap(), Player::Left, &study));
        assert_eq!(advice.unwrap().prospect, Some(Prospect::Win), "{text}");
    }
    assert_eq!(printed_value(read_nim, "1000000000000000000,999999999999999999").as_deref(), Some("*524287"));
}

#[test]
fn grundys_game_has_its_known_values() {
    let value = |size| solved(&read(&format!("grundy {size}")).unwrap()).unwrap().0.unwrap();
    assert_eq!((3..14).map(value).collect::<Vec<_>>().join(" "), "* 0 *2 * 0 *2 * 0 *2 * *3");
}

#[test]
fn a_mistake_in_play_is_the_reason_for_an_unsolved_position() {
    for (rules, kind, words) in [
        ("counts n; move to n - 1; move to 5 if n = 2", FaultKind::Endless, "5 → 4 → 3 → 2 → 5"),
        ("counts n; left move to n - 1; right move to 5 if n = 3", FaultKind::Endless, "5 → 4 → 3 → 5"),
        ("counts n; move to n - 1 if 1 / (n - 3) >= 0", FaultKind::Input, "at the position 3"),
        ("counts n; left move to n - 1; right move to 0 if n < 3 and 9^99 mod 2 > n", FaultKind::Limit, "too large"),
    ] {
        for is_misere in [false, true] {
            let position = Variant::find("rules", Some(rules)).unwrap().with_misere(is_misere).read("5").unwrap();
            let fault = solved(&position).unwrap_err();
            assert!(fault.kind == kind && fault.cause.contains(words), "{rules}: {fault}");
        }
    }
    assert_eq!(solved(&typed("counts n; move to n + 1", "0")), Ok((None, None)));
}

#[test]
fn pieces_stay_where_they_were_cut() {
    let row = Variant::find("kayles", None).unwrap().count_game().unwrap().read("9").unwrap();
    let after = row.play("1to3+4".parse().unwrap()).play("2to0+3".parse().unwrap());
    assert_eq!(after.to_string(), "3,3");
    assert_eq!(after.pieces().iter().map(|piece| piece.offset[0]).collect::<Vec<_>>(), [0, 6]);
    assert_eq!(
        ["8", "4, 3", "0 + 7"].map(|left| row.move_leaving(0, left).unwrap().to_string()),
        ["1to8+0", "1to4+3", "1to0+7"]
    );
    assert_eq!(row.move_leaving(0, "6"), None);
}

#[test]
fn names_are_read_as_people_write_them() {
    for (typed, name) in [
        (" Subtraction/1, 3, 4 ", "subtraction/1,3,4"),
        ("OCTAL/0.77", "octal/0.77"),
        ("subtraction / 1,200", "subtraction/1,200"),
    ] {
        assert_eq!(Variant::find(typed, None).unwrap().name(), name);
    }
    for name in ["subtraction", "subtraction/0,1", "subtraction/a", "octal/0.8", "octal/77", "nim/3", "rules"] {
        assert_eq!(Variant::find(name, None).unwrap_err().kind, FaultKind::Input, "{name}");
    }
    let sum = read("sum subtraction/1, 3 20 + 5 + wythoff 1,2 + 3,4 + nim 2").unwrap();
    assert_eq!(sum.text(), "subtraction/1,3 20,5 + wythoff 1,2 + 3,4 + nim 2");
}

#[test]
fn mistakes_are_placed() {
    assert_refused(read_nim, FaultKind::Input, &[("3,x", 2, ""), ("3,-1", 2, ""), ("3 + ", 4, "missing")]);
    assert_refused(read_nim, FaultKind::Limit, &[("3,1000000000000000001", 2, "")]);
    assert_refused(
        read,
        FaultKind::Input,
        &[("euclid 3,4 + 0,2", 13, "require a >= 1"), ("wythoff 1,2,3", 12, "(x, y)")],
    );
    assert_refused(Chomp::read, FaultKind::Input, &[("2,3", 2, "longer"), ("0", 0, "bitter")]);
}

fn read_nim(text: &str) -> Result<Position, Fault> {
    coppice_games::catalogue::read("nim", text)
}

/// Reads a position that is written after the name of its game.
fn read(text: &str) -> Result<Position, Fault> {
    let (game, position) = text.split_once(' ').unwrap();
    Variant::find(game, None)?.read(position).map_err(|fault| fault.after(&format!("{game} ")))
}
