use coppice_games::chocolate::Chocolate;
use coppice_solver::{Game, Prospect, Study, advise};
use coppice_testing::{assert_refused, assert_solved_as_defined, printed_value, seeded};
use coppice_values::{FaultKind, Outcome, Player};
use proptest::prelude::*;

pub fn bars(most: u64) -> impl Strategy<Value = Chocolate> {
    let shapes = [
        ("triangle", 3),
        ("triangle/2", 3),
        ("triangle/3", 3),
        ("steps/1", 3),
        ("steps/2", 3),
        ("rectangle", 3),
        ("rectangle", 4),
        ("centre", 6),
    ];
    (prop::sample::select(shapes.to_vec()), prop::array::uniform6(0..=most)).prop_filter_map(
        "impossible",
        |((name, directions), counts)| {
            let counts = counts[..directions].iter().map(|count| (count * 3 / directions as u64).to_string());
            Chocolate::read(&format!("{name} {}", counts.collect::<Vec<_>>().join(","))).ok()
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_shape_is_solved_as_defined(bar in bars(7)) {
        assert_solved_as_defined(&bar);
        prop_assert_eq!(Chocolate::read(&bar.to_string()), Ok(bar));
    }

    #[test]
    fn a_shared_table_gives_what_a_fresh_one_does(bars in prop::collection::vec(bars(9), 12)) {
        let shared = Study::unlimited();
        for bar in bars {
            let fresh = Study::unlimited();
            prop_assert_eq!(shared.finish(bar.grundy(&shared)), fresh.finish(bar.grundy(&fresh)));
        }
    }

    #[test]
    fn the_hint_wins_at_any_size(x in 0..=Chocolate::MAX_COUNT, y in 0..=Chocolate::MAX_COUNT, z in 0..=Chocolate::MAX_COUNT, zero in 0..6usize) {
        let mut counts = [x, y, z, 0, 0, 0];
        counts[zero] = 0;
        let [x, y, z, ..] = counts;
        let (study, bar) = (Study::unlimited(), Chocolate::read(&format!("{x},{},{z}", y.min(x + z))).unwrap());
        let advice = study.finish(advise(&bar, Player::Left, &study)).unwrap();
        let &[x, y, z] = bar.play(advice.chosen).counts() else { unreachable!() };
        prop_assert_eq!(advice.prospect, Some(Prospect::Win));
        prop_assert!((y == 0 && x == z) || (x - 1) ^ y ^ (z - 1) == 0);
    }
}

#[test]
fn the_triangles_theorem_agrees_with_plain_search() {
    let mut lost = std::collections::HashSet::new();
    for (x, z) in (0..16).flat_map(|x| (0..16).map(move |z| (x, z))) {
        for bar in (0..=x + z).map(|y| Chocolate::read(&format!("{x},{y},{z}")).unwrap()) {
            let wins: Vec<_> =
                bar.moves(Player::Left).filter(|&chosen| lost.contains(bar.play(chosen).counts())).collect();
            assert_eq!(
                (bar.is_proved_lost(), bar.proved_wins().is_empty()),
                (Some(wins.is_empty()), wins.is_empty()),
                "{bar}"
            );
            assert!(bar.proved_wins().iter().all(|chosen| wins.contains(chosen)), "{bar}");
            lost.extend(wins.is_empty().then(|| bar.counts().to_vec()));
        }
    }
}

#[test]
fn a_bar_too_large_for_a_table_gets_only_what_is_proved() {
    let study = Study::unlimited();
    for (text, outcome, value) in [
        ("triangle/3 100000,1,100001", Outcome::Second, Some("0")),
        ("steps/2 1,100000,200001", Outcome::First, Some("*166880")),
        ("100001,7,100000", Outcome::First, None),
    ] {
        let appraisal = study.finish(Chocolate::read(text).unwrap().appraise(&study));
        let printed = appraisal.value.and_then(|value| study.arena().print(value));
        assert_eq!((appraisal.outcome, printed.as_deref()), (Some(outcome), value), "{text}");
    }
    assert_eq!(printed_value(Chocolate::read, "steps/2 1000000000000,3,7").as_deref(), Some("*1000000000004"));
}

#[test]
fn text_is_read_as_people_type_it() {
    for (typed, clean) in [
        ("[4; 6; 2]", "4,6,2"),
        (" Triangle 4 6 2,\r\n", "4,6,2"),
        ("STEPS / 2 (1,3,7)", "steps/2 1,3,7"),
        ("center{2,1,2,1,2,1}", "centre 2,1,2,1,2,1"),
    ] {
        assert_eq!(Chocolate::read(typed).unwrap().to_string(), clean);
    }
    assert_refused(
        Chocolate::read,
        FaultKind::Input,
        &[
            ("1,5,1", 2, "y is 5, but x + z is only 2"),
            ("steps/2 0,2,3", 10, "y is 2, but ⌊z/2⌋ is only 1"),
            ("centre 0,2,0,0,0,0", 9, "b is 2, but a + c + 1 is only 1"),
            ("", 0, "missing"),
            ("4,,2", 2, "missing"),
            ("4,−6,2", 2, "negative"),
            ("4.5,6,2", 1, "“.”"),
            ("1,000,1", 2, "1000"),
            ("(4,6,2", 6, "closing"),
            ("4,6,2)", 5, "“)”"),
            ("rectangle 1,2", 10, "three or four"),
            ("steps 1,0,1", 6, "slope"),
            ("square 1,2,3", 0, "not a bar"),
        ],
    );
    assert_refused(Chocolate::read, FaultKind::Limit, &[("1,0,1000000000000000001", 4, "10^18")]);
}
