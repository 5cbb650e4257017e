use crate::chocolate::bars;
use coppice_games::sum::GameSum;
use coppice_solver::{Game, Prospect, Study, advise};
use coppice_testing::{FEW_NEUTRAL, THREE, TWO, assert_refused, assert_solved_as_defined, graphs, seeded, spent};
use coppice_values::{Expression, Fault, FaultKind, Meter, Outcome, Player};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn values_add(graph in graphs(THREE, 4, 0.2), bar in bars(3), n in 1..9u64) {
        let sum = read_sum(&format!("hackenbush {graph} + chocolate {bar} + subdivvy {n}")).unwrap();
        assert_solved_as_defined(&sum);
        prop_assert!(sum.moves(Player::Left).all(|chosen| chosen.to_string().parse() == Ok(chosen)));
    }

    #[test]
    fn the_bounds_of_a_sum_are_true(
        graph in prop_oneof![graphs(TWO, 34, 0.35), graphs(FEW_NEUTRAL, 17, 0.35)],
        beside in prop::sample::select(&["subdivvy 6", "value {2|-1}", "value -3/4", "value ^", "hackenbush rl"][..]),
    ) {
        let sum = read_sum(&format!("hackenbush {graph} + {beside}")).unwrap();
        let (hurried, patient) = (spent(), Study::unlimited());
        let (found, truth) = (hurried.finish(sum.appraise(&hurried)), patient.finish(sum.appraise(&patient)));
        prop_assert!(found.outcome.is_none() || found.outcome == truth.outcome);
        prop_assert!(found.value.is_some() || found.bounds.is_some(), "{}", sum);
        if let Some([low, high]) = found.bounds {
            let printed = patient.arena().print(truth.value.unwrap()).unwrap();
            let (arena, meter) = (&mut hurried.arena(), &mut Meter::unlimited());
            let value = Expression::read(&printed).unwrap().evaluate(arena, meter).unwrap();
            prop_assert!(arena.at_most(low.value, value, meter).unwrap() && !(low.strict && low.value == value));
            prop_assert!(arena.at_most(value, high.value, meter).unwrap() && !(high.strict && high.value == value));
        }
    }

    #[test]
    fn a_vast_heap_is_played_perfectly(graph in graphs(THREE, 5, 0.2), n in 1..40u64) {
        let study = Study::unlimited();
        let [vast, large] = [1u64 << 59, 32].map(|heap| read_sum(&format!("hackenbush {graph} + chocolate rectangle {heap},0,1 + subdivvy {n}")).unwrap());
        let outcome = study.finish(large.appraise(&study)).outcome;
        prop_assert_eq!(study.finish(vast.appraise(&study)).outcome, outcome);
        for player in Player::BOTH {
            prop_assert_eq!(study.finish(advise(&vast, player, &study)).unwrap().prospect, Some(Prospect::of(player, outcome, player)));
        }
    }
}

#[test]
fn parts_are_told_apart_and_their_mistakes_placed() {
    assert_eq!(read_sum("hackenbush l:{a + subdivvy}r + l + chocolate {1,0,1}").unwrap().parts().len(), 2);
    assert_refused(
        read_sum,
        FaultKind::Input,
        &[
            ("rl + subdivvy 4", 0, "starts with its game"),
            ("subdivvy 4 + chocolate 1,5,1", 25, "y is 5"),
            ("subdivvy 4 + 5", 13, "starts with its game"),
            ("hackenbush l + make-it-more 4", 15, "starts with its game"),
        ],
    );
    assert_refused(read_sum, FaultKind::Limit, &[(&["subdivvy 2"; 7].join("+"), 65, "6 parts")]);
}

#[test]
fn what_is_proved_of_a_vast_bar_carries_into_a_sum() {
    use Outcome::{First, Left};
    let study = Study::unlimited();
    for (beside, outcome) in [("subdivvy 7", Some(First)), ("hackenbush lr", Some(Left)), ("subdivvy 2", None)] {
        let sum = read_sum(&format!("chocolate 1000000,5,1000 + {beside}")).unwrap();
        assert_eq!(study.finish(sum.appraise(&study)).outcome, outcome);
        assert!(
            outcome.is_none()
                || study.finish(advise(&sum, Player::Left, &study)).unwrap().prospect == Some(Prospect::Win)
        );
    }
}

fn read_sum(text: &str) -> Result<GameSum, Fault> {
    GameSum::read(text, None)
}
