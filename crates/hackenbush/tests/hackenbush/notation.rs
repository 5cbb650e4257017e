use coppice_hackenbush::{Drawing, EdgeId, GROUND, Hackenbush, Length, Pen, Spot};
use coppice_solver::Game;
use coppice_testing::{THREE, assert_refused, graphs, printed_value, seeded};
use coppice_values::FaultKind;
use proptest::prelude::*;

#[test]
fn text_as_people_type_it_reads_as_the_clean_text() {
    for (typed, clean) in [
        ("BrR", "lrr"),
        ("\u{feff}\u{a0}lr\r\n+\tr\u{200b}", "lr + r"),
        ("l ( l ; r l )", "l(l;rl)"),
        ("l ^ 3[re]^2", "lllrere"),
        ("l^0 + [r]^0e", "e"),
        ("[[l]^2r]^2", "llrllr"),
        ("(l;r)e", "l + r + e"),
        ("l(r)l", "l(r;l)"),
        (":{the ground}lr^2:{the ground}", ":{the ground}lrr:{the ground}"),
        ("l:al:Ar:a", "l:alr:a"),
        ("l:A;r:A", "lr"),
        ("l:Al;:Ar", "l(l;r)"),
        ("l:Ar:A + l:Ar:A", "l:Ar:A + l:Ar:A"),
        ("@−1.50, 0l~.25@0,1", "@-1.5,0l~0.25@0,1"),
    ] {
        assert_eq!(Hackenbush::read(typed).unwrap().to_string(), clean, "{typed}");
    }
}

#[test]
fn mistakes_are_placed_and_named() {
    assert_refused(
        Hackenbush::read,
        FaultKind::Input,
        &[
            ("l(r", 1, "never closed"),
            ("lr)", 2, "closes nothing"),
            ("l[r)", 3, "closes nothing"),
            (":{🌳}lrx", 7, "“x”"),
            ("lr rl", 2, "one stalk or two"),
            ("l^2\nr", 3, "one stalk or two"),
            ("l(r) l", 4, "one stalk or two"),
            ("lGr", 1, "green"),
            ("v", 0, "write r"),
            ("l:", 1, "name"),
            ("l:{top", 2, "never closed"),
            ("l^-1", 2, "count"),
            ("l(r)^2", 4, "repeats"),
            ("lr;lr", 3, "ground"),
            ("l + + r", 4, "each side"),
            ("l +", 2, "each side"),
            ("l(l + r)", 4, "brackets"),
            ("l@0,1r", 5, "no coordinates"),
            ("l~1", 1, "needs coordinates"),
            ("@0,1l@0,2", 0, "height 0"),
            ("l@0,1@0,2", 5, "already"),
            ("l@0.0001,1", 2, "three decimals"),
        ],
    );
}

#[test]
fn absurd_sizes_are_limits() {
    let texts = [
        "l^1000001",
        "l^99999999999999999999999",
        "[[[l]^999]^999]^999",
        "[[:A]^99999]^99999",
        "[]^99999999999",
        "l@99999,1",
    ];
    for text in texts.into_iter().chain([&*"(".repeat(200_000), &*" ".repeat(5_000_000)]) {
        assert_eq!(Hackenbush::read(text).unwrap_err().kind, FaultKind::Limit);
    }
}

/// Each edge as it appears on the page, whichever way round it was written.
fn strokes(position: &Hackenbush) -> Vec<(char, [i32; 5])> {
    let mut strokes: Vec<_> = position
        .edges()
        .map(|(id, edge)| {
            let Pen { ends: [a, b], bend } = position.drawing().pens.as_ref().unwrap()[id.index()];
            (edge.colour.letter(), [a.x.0, a.y.0, b.x.0, b.y.0, bend.0].max([b.x.0, b.y.0, a.x.0, a.y.0, -bend.0]))
        })
        .collect();
    strokes.sort();
    strokes
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_printed_reads_back(graph in graphs(THREE, 10, 0.3), cut in 0..10u32) {
        let position = graph.play(EdgeId(cut));
        let text = position.to_string();
        let again = Hackenbush::read(&text).unwrap();
        prop_assert_eq!(again.edges().count(), position.edges().count());
        prop_assert_eq!(&again.to_string(), &text);
        let study = coppice_solver::Study::unlimited();
        let value = study.finish(position.appraise(&study)).value.unwrap();
        prop_assert_eq!(printed_value(Hackenbush::read, &text), study.arena().print(value));
    }

    #[test]
    fn coordinates_and_bends_survive(graph in graphs(THREE, 12, 0.3), seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let graph = graph.drawing().graph.clone();
        let mut length = || Length(rng.i32(-3000..3000));
        let spots: Vec<_> = (0..graph.vertex_count()).map(|_| Spot { x: length(), y: length() }).collect();
        let pens = graph.edges().map(|(_, edge)| Pen {
            bend: length(),
            ends: edge.ends.map(|end| if end == GROUND { Spot { x: length(), y: Length(0) } } else { spots[end as usize] }),
        });
        let position = Hackenbush::from(Drawing { pens: Some(pens.collect()), graph, names: Vec::new() });
        let text = position.to_string();
        prop_assert!(!text.contains("--") && !text.contains(['|', '<', '>', '&', '"', '\'']));
        prop_assert_eq!(strokes(&Hackenbush::read(&text).unwrap()), strokes(&position));
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place(text in "[lre()\\[\\];:AB{}^0-2+ @,~é]{0,16}") {
        let place = Hackenbush::read(&text).map_or_else(|fault| fault.offset, |read| Hackenbush::read(&read.to_string()).ok().map(|_| 0));
        prop_assert!(place.is_some_and(|at| at <= text.chars().count()));
    }
}
