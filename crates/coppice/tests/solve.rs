use coppice::{Error, Outcome, Player, Ruleset, solve, solve_rules, solve_within};
use std::time::Duration;

#[test]
fn every_kind_of_position_is_solved() {
    for (game, position, outcome, value) in [
        ("hackenbush", "el + e", Outcome::Left, Some("^")),
        ("hackenbush", "r^w + l^5", Outcome::Right, Some("-w+5")),
        ("Nim", "1,2,3", Outcome::Second, Some("0")),
        ("sum", "nim 4 + subdivvy 12", Outcome::First, Some("*6")),
        ("make-it-more", "columns/3", Outcome::Right, None),
    ] {
        let solution = solve(game, position).unwrap();
        assert_eq!((solution.outcome, solution.value.as_deref()), (outcome, value), "{position}");
    }
}

#[test]
fn errors_can_be_told_apart() {
    assert_eq!(solve("chess", ""), Err(Error::UnknownGame("chess".into())));
    assert!(solve("hackenbush", "lrx").unwrap_err().to_string().starts_with("at character 3: "));
    assert!(matches!(solve("hackenbush", "l^999999999"), Err(Error::Limit { .. })));
    assert_eq!(solve_within("chocolate", "steps/3 500,400,2000", Duration::ZERO), Err(Error::OutOfTime));
}

#[test]
fn a_game_that_need_not_end_is_refused() {
    #[derive(Clone, PartialEq)]
    struct Pass;

    impl Ruleset for Pass {
        type Position = ();

        fn options(&self, (): &(), _: Player) -> impl Iterator<Item = ()> {
            std::iter::once(())
        }
    }
    assert_eq!(solve_rules(&Pass, &()), Err(Error::Loop));
}
