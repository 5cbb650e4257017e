//! Values on moves: each is shown, where it cannot be taken for another's.

use coppice_figures::board::lay_out;
use coppice_figures::{Look, Presentation};
use coppice_games::catalogue::{GAMES, Position, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn check(position: &Position, length: usize) {
    let Some(board) = lay_out(position, Look::default()) else { return };
    let targets = board.targets(position);
    let notes = Vec::from_iter(targets.iter().map(|target| (target.chosen, "8".repeat(length))));
    let picture = Presentation::default().picture(std::slice::from_ref(position), &notes).unwrap();
    assert_eq!(picture.tags.len(), notes.len(), "{position}");
    for (index, tag) in picture.tags.iter().enumerate() {
        let own = targets.iter().find(|target| target.chosen == tag.chosen).unwrap();
        let point = tag.foot.unwrap_or(tag.at);
        assert!(point == own.anchor || point.distance_to(&own.spine) < 1e-6, "{position}: {tag:?} is off its move");
        for other in targets.iter().filter(|other| other.chosen != tag.chosen && other.spine.len() > 2) {
            assert!(tag.at.distance_to(&other.spine) > 0.04, "{position}: {tag:?} is on another edge");
        }
        assert!(picture.tags[..index].iter().all(|other| !other.bounds().overlaps(tag.bounds())), "{position}");
        assert_eq!(picture.bounds.holding([tag.bounds()]), picture.bounds, "{position}: {tag:?} is cut off");
    }
}

#[test]
fn every_move_of_every_game_gets_its_value() {
    for variant in GAMES.iter().filter(|game| game.name != "amazons").map(Variant::of) {
        let position = variant.read(&variant.example().unwrap()).unwrap();
        [1, 5, 11].into_iter().for_each(|length| check(&position, length));
    }
}

#[test]
fn a_value_that_could_belong_to_several_moves_is_not_written() {
    let position = Variant::find("amazons", None).unwrap().read("l..").unwrap();
    let notes = [("r1c1-r1c2-r1c3".parse().unwrap(), "1".into())];
    assert!(Presentation::default().picture(&[position], &notes).unwrap_err().to_string().contains("three squares"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_value_lies_on_its_own_edge_or_has_a_line_to_it(
        edges in prop::collection::vec((0..6, "[lre]", 0..6), 1..16),
        length in 1..12usize,
    ) {
        let stem = (0..6).map(|vertex| format!(";:{{{vertex}}}l:{{{}}}", vertex + 1));
        let others = edges.iter().map(|(from, colour, to)| format!(";:{{{from}}}{colour}:{{{to}}}"));
        let text = format!(":{{0}}{}", String::from_iter(stem.chain(others)));
        check(&Variant::find("hackenbush", None).unwrap().read(&text).unwrap(), length);
    }
}
