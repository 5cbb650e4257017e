//! The shortcuts for three colours: options that are left out, towers of neutral edges, and outlines.

use coppice_hackenbush::Hackenbush;
use coppice_solver::{Game, Study};
use coppice_testing::{FEW_NEUTRAL, MOSTLY_NEUTRAL, THREE, assert_solved_as_defined, defined_value, graphs, seeded};
use coppice_values::{AtomicWeights, Dyadic, Meter, Outcome, Player};
use proptest::prelude::*;
use std::collections::HashMap;
use std::task::Poll;

/// Stalks in which some of the vertices bear a twig.
fn twiggy_stalks() -> impl Strategy<Value = Hackenbush> {
    let storey = prop::sample::select(&["e", "e", "e", "l", "r", "l", "r", "(l)e", "(r)e", "(e)e", "(e)l"][..]);
    prop::collection::vec(storey, 0..11)
        .prop_map(|storeys| Hackenbush::read(&format!("e{}", storeys.concat())).unwrap())
}

/// Blocks on two or three neutral feet, which do not split, with twigs on some of their vertices.
fn blocks_on_neutral_feet() -> impl Strategy<Value = Hackenbush> {
    let edge = (1..=6, 1..=7, prop::sample::select(&["l", "r", "e"][..]));
    (prop::collection::vec(edge, 10), 1..=4).prop_map(|(edges, third_foot)| {
        let mut text = format!(":{{0}}e:{{1}};:{{0}}e:{{5}}{}", if third_foot == 3 { ";:{0}e:{3}" } else { "" });
        for (i, (from, to, colour)) in edges.into_iter().enumerate() {
            text += &match (i, to) {
                (..5, _) => format!(";:{{{}}}{colour}:{{{}}}", i + 1, i + 2),
                (_, 7) => format!(";:{{{from}}}e{colour}"),
                _ => format!(";:{{{from}}}{colour}:{{{to}}}"),
            };
        }
        Hackenbush::read(&text).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_options_that_are_left_out_do_not_matter(graph in prop_oneof![graphs(THREE, 12, 0.4), graphs(MOSTLY_NEUTRAL, 12, 0.4)]) {
        let study = Study::unlimited();
        let found = study.finish(graph.appraise(&study)).value;
        prop_assert_eq!(found, Some(defined_value(&graph, &mut study.arena(), &mut HashMap::new())), "{}", graph);
    }

    #[test]
    fn comparisons_in_the_shortest_slices_give_the_defined_value(graph in blocks_on_neutral_feet()) {
        let study = Study::unlimited();
        let mut question = Box::pin(graph.appraise(&study));
        let found = loop {
            if let Poll::Ready(appraisal) = study.work(0.0, question.as_mut()) {
                break appraisal.value;
            }
        };
        prop_assert_eq!(found, Some(defined_value(&graph, &mut study.arena(), &mut HashMap::new())), "{}", graph);
    }

    #[test]
    fn towers_of_neutral_edges_are_right(stalk in twiggy_stalks()) {
        assert_solved_as_defined(&stalk);
    }

    #[test]
    fn an_outline_agrees_with_the_value(
        graph in prop_oneof![graphs(THREE, 22, 0.0), graphs(THREE, 22, 0.2), graphs(FEW_NEUTRAL, 22, 0.25), graphs(MOSTLY_NEUTRAL, 22, 0.15)]
            .prop_filter("small positions get no outline", |graph| graph.edges().count() > 16),
    ) {
        let study = Study::unlimited();
        let appraisal = study.finish(graph.appraise(&study));
        let outline = appraisal.outline;
        prop_assume!(outline.is_some());
        prop_assert_eq!(study.finish(graph.outcome(&study)), appraisal.outcome, "{}", graph);
        let (value, outline, arena) = (appraisal.value.unwrap(), outline.unwrap(), &mut study.arena());
        for player in Player::BOTH {
            prop_assert_eq!(Some(arena.stop(value, player)), arena.as_number(outline.number), "{}", graph);
        }
        if let Some(weight) = outline.weight {
            let exact = AtomicWeights::default().beside_number(value, arena, &mut Meter::unlimited()).unwrap();
            prop_assert_eq!(exact, Some(arena.number(Dyadic::new(weight, 0))), "{}", graph);
        }
    }
}

#[test]
fn long_stalks_of_three_colours_are_solved() {
    for (text, outcome) in [("[ler]^1000", Outcome::Left), ("e^2000l", Outcome::First), ("[elr]^1000", Outcome::First)]
    {
        let study = Study::unlimited();
        let appraisal = study.finish(Hackenbush::read(text).unwrap().appraise(&study));
        assert_eq!((appraisal.value.is_some(), appraisal.outcome), (true, Some(outcome)), "{text}");
    }
}
