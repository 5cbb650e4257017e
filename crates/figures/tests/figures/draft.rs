//! Whatever is done to a draft, its text and its picture are the same game.

use coppice_figures::Point;
use coppice_figures::hackenbush::{Draft, Gesture, Tool};
use coppice_hackenbush::{Colour, Hackenbush};
use coppice_solver::{Game, Study};

fn value(position: &Hackenbush) -> Option<String> {
    let study = Study::unlimited();
    let value = study.finish(position.appraise(&study)).value?;
    study.arena().print(value)
}

fn after(text: &str, gestures: &[(Tool, &[[f64; 2]])]) -> Draft {
    gestures.iter().fold(Draft::read(text).unwrap(), |draft, &(tool, trail)| {
        Gesture { tool, trail: trail.iter().map(|&[x, y]| Point::new(x, y)).collect(), reach: 0.3 }.apply(&draft)
    })
}

#[test]
fn typed_positions_keep_their_value_as_drafts() {
    for text in [
        ":Glrrl:G + :Gl:G",
        "l:Ar:Al:Ae:A",
        "l(r:A;l:A;e:A)",
        "l:Al:Br:Cl:Dr:Al:C;:Br:D",
        // Vertices that only look joined, or only look grounded.
        "@0,0l@0,1(r@1,2;r@1,2l@1,3)",
        "@0,0l@0,1r@1,0l@2,1",
        "@0,0l@0,1 + @1,0r@0,1",
        "@0,0l@0,900r@0,1800",
    ] {
        let redrawn = Draft::read(text).unwrap().to_string();
        assert_eq!(value(&Hackenbush::read(&redrawn).unwrap()), value(&Hackenbush::read(text).unwrap()), "{text}");
    }
}

#[test]
fn a_copied_branch_can_be_grafted_and_mirrored() {
    let mut draft = after("@0,0l@0,1r@1,2", &[(Tool::Select, &[[0.5, 1.5]])]);
    draft.copy();
    assert_eq!(draft.to_string(), "@0,0l@0,1r@1,2 + ;@2,1r@3,2");
    let grafted = Gesture { tool: Tool::Move, trail: vec![Point::new(2.5, 1.5), Point::new(1.6, 2.4)], reach: 0.3 };
    draft = grafted.apply(&draft);
    draft.mirror();
    assert_eq!(draft.to_string(), "@0,0l@0,1r@1,2r@0,3");
}

#[test]
fn a_second_edge_doubles_the_first_and_a_box_selects_both() {
    let doubled =
        [(Tool::Pen(Colour::Right), &[[0.1, 0.1], [0.0, 1.1]][..]), (Tool::Select, &[[-1.0, 0.2], [1.0, 0.8]])];
    let mut draft = after("@0,0l@0,1e@0,2", &doubled);
    assert!((draft.curves()[0].at(0.5) - draft.curves()[2].at(0.5)).length() > 0.3);
    draft.delete();
    assert_eq!(draft.to_string(), ";@0,1e@0,2");
}

#[test]
fn random_work_reads_back_as_the_same_game() {
    let mut rng = fastrand::Rng::with_seed(1);
    let pens = [Colour::Left, Colour::Right, Colour::Left, Colour::Right, Colour::Neutral].map(Tool::Pen);
    let tools = [&pens[..], &[Tool::Move, Tool::Select, Tool::Erase]].concat();
    for _ in 0..150 {
        let mut draft = Draft::default();
        for _ in 0..11 {
            let trail = (0..rng.usize(1..4)).map(|_| Point::new(rng.f64() * 1.5, rng.f64() * 2.0 - 0.5)).collect();
            draft = Gesture { tool: tools[rng.usize(..tools.len())], trail, reach: 0.35 }.apply(&draft);
        }
        let (text, worth) = (draft.to_string(), value(&draft.position()));
        let again = Draft::read(&text).unwrap();
        assert_eq!((again.strokes().len(), value(&again.position())), (draft.strokes().len(), worth.clone()), "{text}");
        assert_eq!(value(&Hackenbush::read(&draft.skeleton()).unwrap()), worth, "{text}");

        let mut opposite = again.clone();
        opposite.mirror();
        opposite.arrange();
        opposite.swap_colours();
        opposite.append(again);
        assert_eq!(value(&opposite.position()).as_deref(), Some("0"), "{text}");
    }
}

const VIOLET: Tool = Tool::Pen(Colour::Right);

/// The number of strokes, and of pieces.
fn counts(draft: &Draft) -> (usize, usize) {
    (draft.strokes().len(), draft.pieces().len())
}

#[test]
fn an_edge_that_ends_on_another_splits_it_and_joins_it() {
    let ended = after("@0,0l@0,2", &[(VIOLET, &[[1.0, 0.0], [0.1, 1.05]])]);
    assert_eq!(value(&ended.position()), value(&Hackenbush::read(":Gl:A(l;r:G)").unwrap()));
    assert_eq!(counts(&ended), (3, 1));

    let begun = after("@0,0l@0,2", &[(VIOLET, &[[0.0, 1.0], [1.0, 2.0]])]);
    assert_eq!(begun.to_string(), "@0,0l@0,1(r@1,2;l@0,2)");
    let bridged = after("@0,0l@0,2 + @2,0l@2,2", &[(VIOLET, &[[0.0, 1.0], [2.0, 1.0]])]);
    assert_eq!(counts(&bridged), (5, 1));
}

#[test]
fn a_bent_edge_and_a_loop_keep_their_shape_when_they_are_split() {
    for (text, index) in [("@0,0l~0.6@0.5,2", 0), ("@0,0l:A@0,1l~1.2:A", 1)] {
        let whole = Draft::read(text).unwrap();
        let (curve, strokes) = (whole.curves()[index], whole.strokes().len());
        let on_it = curve.at(0.4);
        let split = after(text, &[(VIOLET, &[[-3.0, 0.0], [on_it.x, on_it.y]])]);
        assert_eq!(counts(&split), (strokes + 2, 1), "{text}");
        for half in [index, strokes + 1] {
            assert!(split.curves()[half].at(0.5).distance_to(&curve.samples()) < 0.12, "{text}");
        }
    }
}

#[test]
fn every_way_of_bringing_a_vertex_onto_an_edge_joins_them() {
    let two = "@0,0l@0,2 + @1,0r@1,1";
    assert_eq!(counts(&after(two, &[(Tool::Move, &[[1.0, 1.0], [0.1, 1.0]])])), (3, 1));
    assert_eq!(counts(&after(two, &[(Tool::Move, &[[0.0, 1.0], [1.0, 1.0]])])), (3, 1));
    assert_eq!(counts(&after(two, &[(VIOLET, &[[2.0, 0.0], [0.0, 2.0]])])), (4, 1));

    let carried = [(Tool::Select, &[[2.5, 1.5]][..]), (Tool::Select, &[[2.5, 1.5], [0.5, 1.5]])];
    assert_eq!(counts(&after("@0,0l@0,2 + ;@2,1r@3,2", &carried)), (3, 1));
    let mut mirrored = after("@0,0l@0,3 + @1,0r@1,1r@2,2", &[(Tool::Select, &[[1.5, 1.5]])]);
    mirrored.mirror();
    assert_eq!(counts(&mirrored), (4, 1));
}

#[test]
fn what_only_crosses_or_was_typed_as_touching_stays_apart() {
    assert_eq!(counts(&after("@0,0l@0,2", &[(VIOLET, &[[-1.0, 0.0], [1.0, 2.0]])])), (2, 2));
    assert_eq!(counts(&after("@0,0l@0,2", &[(VIOLET, &[[1.0, 0.0], [0.25, 1.0]])])), (2, 2));
    assert_eq!(counts(&after("@0,0l@0,2 + @1,0r@0,1", &[(VIOLET, &[[3.0, 0.0], [3.0, 1.0]])])), (3, 3));
}
