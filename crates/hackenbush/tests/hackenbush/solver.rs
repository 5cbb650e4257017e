use coppice_hackenbush::{Colour, Hackenbush};
use coppice_solver::{Game, Prospect, Study, advise};
use coppice_testing::{
    FEW_NEUTRAL, MOSTLY_LEFT, MOSTLY_NEUTRAL, THREE, TWO, assert_solved_as_defined, graphs, printed_value, seeded,
    spent,
};
use coppice_values::{Arena, Dyadic, Expression, Halt, Meter, Outcome, Player};
use proptest::prelude::*;
use std::rc::Rc;
use std::task::Poll;

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_branch_rule_holds(tree in graphs(TWO, 13, 0.0)) {
        assert_solved_as_defined(&tree);
    }

    #[test]
    fn fusion_holds(graph in graphs(&[Colour::Neutral], 11, 0.3)) {
        assert_solved_as_defined(&graph);
    }

    #[test]
    fn two_colour_cycles_are_right(graph in prop_oneof![graphs(TWO, 11, 0.3), graphs(MOSTLY_LEFT, 11, 0.3)]) {
        assert_solved_as_defined(&graph);
    }

    #[test]
    fn three_colours_are_right(graph in prop_oneof![graphs(THREE, 9, 0.0), graphs(THREE, 9, 0.3), graphs(MOSTLY_NEUTRAL, 9, 0.3)]) {
        assert_solved_as_defined(&graph);
    }

    #[test]
    fn what_is_reported_without_time_is_true(graph in graphs(THREE, 13, 0.4)) {
        let (hurried, patient) = (spent(), Study::unlimited());
        let partial = hurried.finish(graph.appraise(&hurried)).outcome;
        prop_assert!(partial.is_none() || partial == patient.finish(graph.appraise(&patient)).outcome);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn bounds_are_true_and_tighten_to_the_value(
        graph in prop_oneof![graphs(TWO, 34, 0.35), graphs(TWO, 44, 0.2), graphs(FEW_NEUTRAL, 17, 0.35)],
        beside in graphs(TWO, 18, 0.3),
    ) {
        let parts = [graph.to_string(), beside.to_string()].into_iter().filter(|part| !part.is_empty());
        let graph = Hackenbush::read(&parts.collect::<Vec<_>>().join(" + ")).unwrap();
        let (knowledge, patient) = (Rc::default(), Study::unlimited());
        let truth = patient.finish(graph.appraise(&patient));
        let printed = patient.arena().print(truth.value.unwrap()).unwrap();
        let asker = Study::unlimited();
        prop_assert_eq!(asker.finish(graph.outcome(&asker)), truth.outcome);
        for _ in 0..20 {
            let glance = Study::new(Rc::clone(&knowledge), Meter::new(|| 0.0, 0.0));
            let found = glance.finish(graph.appraise(&glance));
            prop_assert!(found.outcome.is_none() || found.outcome == truth.outcome);
            let Some([low, high]) = found.bounds else {
                prop_assert_eq!(glance.arena().print(found.value.unwrap()), Some(printed));
                break;
            };
            let (arena, meter) = (&mut glance.arena(), &mut Meter::unlimited());
            let value = Expression::read(&printed).unwrap().evaluate(arena, meter).unwrap();
            prop_assert!(arena.at_most(low.value, value, meter).unwrap() && !(low.strict && low.value == value));
            prop_assert!(arena.at_most(value, high.value, meter).unwrap() && !(high.strict && high.value == value));
        }
    }
}

#[test]
fn blocks_of_any_width_are_searched() {
    for edges in [31, 33, 55, 56, 63, 65, 127, 129] {
        // A ring is the simplest number between the best pairs of stalks that a cut can leave.
        let mut rng = fastrand::Rng::with_seed(edges as u64);
        let ring: String = (0..edges).map(|_| if rng.bool() { 'l' } else { 'r' }).collect();
        let after = |cut: usize| {
            let back: String = ring[cut + 1..].chars().rev().collect();
            let parts: Vec<_> = [&ring[..cut], &back].into_iter().filter(|part| !part.is_empty()).collect();
            printed_value(Hackenbush::read, &parts.join(" + ")).unwrap()
        };
        let [left, right] = ['l', 'r']
            .map(|colour| ring.match_indices(colour).map(|(cut, _)| after(cut)).collect::<Vec<_>>().join(","));
        let mut arena = Arena::new();
        let value =
            Expression::read(&format!("{{{left}|{right}}}")).unwrap().evaluate(&mut arena, &mut Meter::unlimited());
        assert_eq!(printed_value(Hackenbush::read, &format!(":G{ring}:G")), arena.print(value.unwrap()));
    }
}

#[test]
fn a_long_stalk_follows_the_stalk_rule() {
    let mut rng = fastrand::Rng::with_seed(1);
    let signs: Vec<i64> = [1, -1].into_iter().chain((0..3000).map(|_| if rng.bool() { 1 } else { -1 })).collect();
    let text: String = signs.iter().map(|&sign| if sign == 1 { 'l' } else { 'r' }).collect();
    let value = signs.iter().enumerate().fold(Dyadic::ZERO, |sum, (i, &sign)| &sum + &Dyadic::new(sign, i));
    assert_eq!(printed_value(Hackenbush::read, &text), Some(value.to_string()));
}

#[test]
fn large_positions_with_closed_forms_need_little_stack_and_memory() {
    let work = || {
        let nested = format!("{}{}", "e(".repeat(100_000), ")".repeat(100_000));
        for (text, value) in [
            (&*nested, "*100000"),
            (":Ge^100001:G", "*"),
            ("l^50000e^50000", "50000*50000"),
            (":Gl^100000:G", "100000"),
        ] {
            assert_eq!(printed_value(Hackenbush::read, text).as_deref(), Some(value));
        }
        assert_eq!(printed_value(Hackenbush::read, "[lr]^50000:Alr:A"), printed_value(Hackenbush::read, "[lr]^50000"));
        assert_eq!(printed_value(Hackenbush::read, "[l(r)r(l)]^25000 + [r(l)l(r)]^25000").as_deref(), Some("0"));
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_value_too_long_to_print_keeps_its_outcome() {
    let study = Study::unlimited();
    let appraisal = study.finish(Hackenbush::read("[el]^12").unwrap().appraise(&study));
    assert_eq!(appraisal.outcome, Some(Outcome::First));
    assert_eq!(study.arena().print(appraisal.value.unwrap()), None);
}

const LADDER: &str = ":Ae:Br(e:A;l:Ee(e:B;l:Fr(r:E;l:Ie(e:F;e:Jr(e:I;llr:J)))))";

#[test]
fn the_shortest_slices_reach_the_same_value() {
    let (study, position) = (Study::unlimited(), Hackenbush::read(LADDER).unwrap());
    let mut question = Box::pin(position.appraise(&study));
    let mut slices = 1;
    let appraisal = loop {
        match study.work(0.0, question.as_mut()) {
            Poll::Ready(appraisal) => break appraisal,
            Poll::Pending => slices += 1,
        }
    };
    assert!(slices > 10);
    assert_eq!(study.arena().print(appraisal.value.unwrap()), printed_value(Hackenbush::read, LADDER));
}

#[test]
fn without_time_the_advice_is_labelled_a_guess() {
    let (study, position) = (spent(), Hackenbush::read(&format!("{LADDER} + {LADDER}")).unwrap());
    let appraisal = study.finish(position.appraise(&study));
    assert_eq!((appraisal.value, appraisal.halted), (None, Some(Halt::Pause)));
    assert_eq!(study.finish(advise(&position, Player::Left, &study)).unwrap().prospect, Some(Prospect::Unknown));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn each_step_of_a_derivation_is_true_of_its_position(graph in prop_oneof![graphs(TWO, 9, 0.2), graphs(THREE, 7, 0.2), graphs(&[Colour::Neutral], 9, 0.3)]) {
        let study = Study::unlimited();
        let steps = study.finish(graph.explain(["Green", "Violet"], &study)).unwrap();
        let whole = study.finish(graph.appraise(&study)).value;
        prop_assert!(steps.len() >= graph.edges().count().clamp(1, 2) && steps.last().unwrap().value == whole);
        for (i, step) in steps.iter().enumerate() {
            prop_assert_eq!(study.arena().print(step.value.unwrap()), printed_value(Hackenbush::read, &step.position));
            prop_assert!(step.lit.iter().all(|&id| graph.stands(id)));
            prop_assert!(!step.text.contains("fusion principle") || steps[i - 1].value == step.value);
        }
    }
}
