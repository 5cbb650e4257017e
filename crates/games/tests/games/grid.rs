//! Games on a grid, against rules that are written out plainly on rows of letters.

use coppice_games::catalogue::{self, Position, Variant};
use coppice_games::grid::GridPosition;
use coppice_solver::{Game, Prospect, Study, advise};
use coppice_testing::{assert_solved_as_defined, seeded};
use coppice_values::{FaultKind, Halt, Outcome, Player};
use proptest::prelude::*;

fn read(game: &str, text: &str) -> Position {
    catalogue::read(game, text).unwrap()
}

fn plain_options(game: &str, text: &str, player: Player) -> Vec<String> {
    let rows: Vec<Vec<char>> = text.split('/').map(|row| row.chars().collect()).collect();
    let all_ways = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let changes: Vec<_> = match (game, player) {
        ("domineering", _) => vec![(player.of([(1, 0), (0, 1)]), "..", "##")],
        ("clobber", Player::Left) => all_ways.map(|way| (way, "lr", ".l")).into(),
        ("clobber", Player::Right) => all_ways.map(|way| (way, "rl", ".r")).into(),
        (_, Player::Left) => vec![((0, 1), "T.", ".T"), ((0, 1), "TF.", ".FT")],
        (_, Player::Right) => vec![((0, 1), ".F", "F."), ((0, 1), ".TF", "FT.")],
    };
    let mut options = Vec::new();
    for ((down, across), before, after) in changes {
        for (row, column) in (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| (row, column))) {
            let mut changed = rows.clone();
            let fits = before.chars().zip(after.chars()).zip(0..).all(|((old, new), along)| {
                let line = changed.get_mut(row.wrapping_add_signed(along * down));
                let square = line.and_then(|line| line.get_mut(column.wrapping_add_signed(along * across)));
                square.is_some_and(|square| std::mem::replace(square, new) == old)
            });
            options.extend(fits.then(|| Vec::from_iter(changed.iter().map(String::from_iter)).join("/")));
        }
    }
    options.sort();
    options
}

fn boards(most: [usize; 2], strip: usize) -> impl Strategy<Value = (&'static str, String)> {
    let board = |game, letters: &'static str, [rows, columns]: [usize; 2]| {
        let text = move |(rows, columns)| {
            prop::string::string_regex(&format!("{letters}{{{columns}}}(/{letters}{{{columns}}}){{{}}}", rows - 1))
                .unwrap()
        };
        (Just(game), (1..=rows, 1..=columns).prop_flat_map(text)).boxed()
    };
    prop_oneof![
        board("domineering", r"(\.|\.|\.|#)", most),
        board("clobber", "[lr.]", most),
        board("toads-and-frogs", "[TF.]", [1, strip])
    ]
}

fn wins_in_misere(game: &str, text: &str, mover: Player) -> bool {
    let options = plain_options(game, text, mover);
    options.is_empty() || options.iter().any(|option| !wins_in_misere(game, option, mover.opponent()))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn moves_are_those_of_the_plain_rules_on_boards_of_any_size((game, text) in boards([20, 20], 400)) {
        let position = read(game, &text);
        prop_assert_eq!(position.text(), text.clone());
        for player in Player::BOTH {
            let mut options: Vec<_> = position.moves(player).take(1000).map(|chosen| position.play(chosen).text()).collect();
            options.sort();
            prop_assert_eq!(options, plain_options(game, &text, player));
        }
    }

    #[test]
    fn regions_and_mirror_images_keep_the_value((game, text) in boards([3, 4], 11)) {
        assert_solved_as_defined(&read(game, &text));
    }

    #[test]
    fn misere_outcomes_are_as_defined((game, text) in boards([3, 3], 7)) {
        let (study, position) = (Study::unlimited(), Variant::find(game, None).unwrap().with_misere(true).read(&text).unwrap());
        let outcome = study.finish(position.outcome(&study)).unwrap();
        for mover in Player::BOTH {
            prop_assert_eq!(outcome.winner(mover) == Some(mover), wins_in_misere(game, &text, mover));
        }
    }
}

#[test]
fn a_region_that_needs_several_words_is_solved_as_defined() {
    let staircase = |row: usize| format!("{}..{}", "#".repeat(row), "#".repeat(8 - row));
    assert_solved_as_defined(&read("domineering", &Vec::from_iter((0..9).map(staircase)).join("/")));
    assert_solved_as_defined(&read("toads-and-frogs", &format!("T{}F", ".".repeat(66))));
}

#[test]
fn animals_that_are_stuck_for_good_part_the_strip() {
    let regions = read("toads-and-frogs", "FT.TTFF.FT").typed::<GridPosition>().unwrap().regions();
    assert_eq!(Vec::from_iter(regions.iter().map(|region| region.position.to_string())), ["T.", ".F"]);
}

#[test]
fn a_board_that_is_out_of_reach_is_played_by_guesses() {
    let (study, board) = (Study::unlimited(), read("domineering", "8x8"));
    assert_eq!(study.finish(board.appraise(&study)).halted, Some(Halt::Full));
    let advice = study.finish(advise(&board, Player::Left, &study)).unwrap();
    assert_eq!((advice.chosen.as_str(), advice.prospect), ("r1c2-r2c2", Some(Prospect::Unknown)));
}

#[test]
fn who_wins_is_found_where_the_value_is_out_of_reach() {
    let study = Study::unlimited();
    let appraisal = study.finish(read("domineering", "6x6").appraise(&study));
    assert_eq!((appraisal.value, appraisal.outcome, appraisal.halted), (None, Some(Outcome::First), Some(Halt::Full)));
    for (game, text, outcome) in
        [("clobber", "3x6", Outcome::Second), ("sum", "domineering 6x6 + value 4", Outcome::Left)]
    {
        let (study, position) = (Study::unlimited(), read(game, text));
        assert_eq!(study.finish(position.outcome(&study)), Some(outcome), "{text}");
    }
    let advice = study.finish(advise(&read("domineering", "6x6"), Player::Right, &study)).unwrap();
    assert_eq!(advice.prospect, Some(Prospect::Win));
}

#[test]
fn boards_are_read_as_people_type_them() {
    for (game, text, printed) in [
        ("domineering", " 2 × 3\n", ".../..."),
        ("domineering", "2 by 1", "./."),
        ("domineering", "..#\r\n…\r\n", "..#/..."),
        ("domineering", ". X | _ .", ".#/.."),
        ("clobber", "2X2", "lr/rl"),
        ("clobber", "XO.", "lr."),
        ("toads-and-frogs", "t t _ f", "TT.F"),
    ] {
        assert_eq!(read(game, text).text(), printed);
    }
    for (game, text, kind, offset, cause) in [
        ("domineering", "../.", FaultKind::Input, 3, "has 1 square, but the first has 2"),
        ("domineering", "", FaultKind::Input, 0, "missing"),
        ("domineering", "3x", FaultKind::Input, 2, "3x4"),
        ("domineering", "0x3", FaultKind::Input, 0, "at least one row"),
        ("domineering", "99999999999999999999x3", FaultKind::Limit, 0, "400 squares"),
        ("toads-and-frogs", "TXF", FaultKind::Input, 1, "“T” for a toad"),
        ("toads-and-frogs", "T./.F", FaultKind::Input, 3, "single row"),
    ] {
        let fault = catalogue::read(game, text).unwrap_err();
        assert!((fault.kind, fault.offset) == (kind, Some(offset)) && fault.cause.contains(cause), "{text}: {fault}");
    }
}
