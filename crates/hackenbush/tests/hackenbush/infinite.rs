use coppice_hackenbush::Hackenbush;
use coppice_hackenbush::infinite::{Forest, mentions_omega};
use coppice_solver::{Game, Prospect, Study, advise};
use coppice_testing::{TWO, assert_refused, graphs, printed_value, seeded};
use coppice_values::{FaultKind, Player};
use proptest::prelude::*;

fn value(text: &str) -> String {
    Forest::read(text).unwrap().value().unwrap().written().text
}

#[test]
fn stalks_and_trees_have_their_values() {
    for (text, worth) in [
        ("L^ωr", "w-1"),
        ("[l^wr^wl]^w", "2*w/3"),
        ("l^(w*2+1) + r^omega", "w+1"),
        ("r(l^w;l^w)", "-1/w^2"),
        ("[l^wl]^(w+1)", "w^2+w+1"),
    ] {
        assert!(mentions_omega(text));
        assert_eq!(value(text), worth, "{text}");
    }
    assert!(!mentions_omega("l^3:{^w}r^2:w"));
    assert!(Forest::read("[l^w[r^w]^w]^w").unwrap().value().unwrap_err().cause.contains("infinitely many terms"));
    assert_refused(
        Forest::read,
        FaultKind::Input,
        &[
            ("l^w r", 3, "one stalk or two"),
            ("l^(w-1)", 4, "ordinal"),
            ("l^(1+w)", 5, "largest term first"),
            ("l^wg", 3, "green"),
            ("l^w +", 5, "each side"),
        ],
    );
    assert_refused(
        Forest::read,
        FaultKind::Limit,
        &[("e^w", 0, "two-colour"), ("l^w:A", 3, "names"), ("[lr]^(w+1)", 0, "w times")],
    );
}

fn forests() -> impl Strategy<Value = Forest> {
    let stalk = || {
        prop::collection::vec(
            prop::sample::select(&["l", "r", "l^w", "r^w", "[lr]^w", "r^(w^2)", "l^(w^w)", "r^1000"][..]),
            1..4,
        )
        .prop_map(|items| items.concat())
    };
    [stalk(), stalk(), stalk(), stalk()]
        .prop_map(|[a, b, c, d]| Forest::read(&format!("{a}({b};{c}) + {d}")).unwrap())
        .prop_filter("out of range", |forest| forest.value().is_ok())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn finite_trees_agree_with_finite_hackenbush(tree in graphs(TWO, 25, 0.0)) {
        prop_assert_eq!(Some(value(&tree.to_string())), printed_value(Hackenbush::read, &tree.to_string()));
    }

    #[test]
    fn the_player_who_is_ahead_finds_a_winning_cut(forest in forests()) {
        let (study, worth) = (Study::unlimited(), forest.value().unwrap());
        prop_assert_eq!(value(&forest.to_string()), worth.written().text);
        for player in Player::BOTH {
            let advice = study.finish(advise(&forest, player, &study));
            prop_assert_eq!(advice.is_some_and(|advice| advice.prospect == Some(Prospect::Win)), worth.sign() as i64 == player.sign());
            for cut in forest.moves(player).take(10) {
                prop_assert_eq!(worth.cmp(&forest.play(cut).value().unwrap()) as i64, player.sign());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_stage_of_a_derivation_is_true_of_its_position(forest in forests()) {
        let study = coppice_solver::Study::unlimited();
        let stages = study.finish(forest.derive(["Green", "Violet"], &study)).unwrap();
        prop_assert_eq!(&stages.last().unwrap().value, &forest.value().unwrap());
        for stage in stages {
            prop_assert_eq!(value(&stage.position.to_string()), stage.value.written().text);
        }
    }
}
