//! What must hold of every game in the catalogue. A new game is tested here without a new line.

use coppice_games::catalogue::{self, GAMES, Position, Variant};
use coppice_solver::{Game, Study};
use coppice_testing::assert_solved_as_defined;
use coppice_values::{Meter, Player};

/// The positions of a game played at random from the example, the start first.
fn random_game(game: &'static coppice_games::Entry, seed: u64) -> Vec<Position> {
    let (mut rng, mut mover) = (fastrand::Rng::with_seed(seed), Player::Right);
    let next = |position: &Position| {
        mover = mover.opponent();
        rng.choice(position.moves(mover).collect::<Vec<_>>()).map(|chosen| position.play(chosen))
    };
    std::iter::successors(Some(Variant::of(game).read(game.example).unwrap()), next).collect()
}

#[test]
fn every_game_is_found_by_its_name_and_has_its_words() {
    for game in GAMES {
        assert!(std::ptr::eq(catalogue::find(&format!(" {} ", game.name.to_uppercase())).unwrap(), game));
        assert!(Variant::of(game).rules_in_words().ends_with('.') && game.summary.ends_with('.'), "{}", game.name);
    }
    assert!(catalogue::find("chess").unwrap_err().cause.contains("nim"));
}

#[test]
fn positions_and_moves_read_back_as_they_are_written() {
    for game in GAMES {
        for position in (0..5).flat_map(|seed| random_game(game, seed)) {
            assert_eq!(Variant::of(game).read(&position.text()).unwrap().text(), position.text());
            for chosen in position.moves(Player::Left) {
                assert_eq!(position.read_move(chosen.as_str(), None), Some(chosen), "{position}");
                assert!(position.allows(Player::Left, chosen), "{position}");
            }
        }
    }
}

#[test]
fn endgames_are_solved_as_defined() {
    for game in GAMES.iter().filter(|game| game.has_values()) {
        (0..5).for_each(|seed| random_game(game, seed).iter().rev().take(4).for_each(assert_solved_as_defined));
    }
}

#[test]
fn any_two_games_with_values_can_be_added() {
    let (study, summands) = (Study::unlimited(), || GAMES.iter().filter(|game| game.is_summand()));
    let value = |position: &Position| study.finish(position.appraise(&study)).value.unwrap();
    for pair in summands().flat_map(|first| summands().map(move |second| [first, second])) {
        let text = pair.map(|game| format!("{} {}", Variant::of(game).name(), game.example)).join(" + ");
        let [first, second] = pair.map(|game| value(&Variant::of(game).read(game.example).unwrap()));
        let total = study.arena().sum(first, second, &mut Meter::unlimited()).unwrap();
        assert_eq!(
            value(&Variant::find("sum", Some(Variant::EXAMPLE_RULES)).unwrap().read(&text).unwrap()),
            total,
            "{text}"
        );
    }
}

#[test]
fn positions_are_equal_only_under_the_same_rules() {
    let read = |name, rules, is_misere| Variant::find(name, rules).unwrap().with_misere(is_misere).read("5").unwrap();
    let all = || {
        [
            read("nim", None, false),
            read("nim", None, true),
            read("subtraction/1,2", None, false),
            read("subtraction/1,3", None, false),
            read("rules", Some("counts n; lower n"), false),
            read("rules", Some("counts n; move to n - 1"), false),
        ]
    };
    assert_eq!(all(), all());
    assert_eq!(std::collections::HashSet::<_>::from_iter(all().into_iter().chain(all())).len(), all().len());
}

#[test]
fn the_rules_in_words_follow_the_variant() {
    for variant in GAMES.iter().map(Variant::of) {
        assert_ne!(variant.clone().with_misere(true).rules_in_words(), variant.rules_in_words(), "{}", variant.name());
    }
    let words = |name, text| Variant::find(name, None).unwrap().read(text).unwrap().rules_in_words();
    assert!(words("subtraction/2,5,7", "9").starts_with("Take 2, 5 or 7 from"));
    assert!(words("octal/0.07", "9").contains("the code 0.07"));
    assert!(["4 digits", "by 3"].iter().all(|part| words("make-it-more", "columns/4 times/3").contains(part)));
}
