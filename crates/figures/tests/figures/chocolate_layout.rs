//! The drawing of a bar agrees with its rules.

use coppice_figures::chocolate::ChocolateLayout;
use coppice_figures::{Layout, Look, Point, Rect};
use coppice_games::chocolate::Chocolate;
use coppice_solver::Game;
use coppice_values::Player;

#[test]
fn the_grooves_drawn_are_the_counts_all_through_a_game() {
    let mut rng = fastrand::Rng::with_seed(1);
    for text in [
        "4,6,2",
        "9,3,9",
        "triangle/3 7,4,6",
        "triangle/1000000000000000000 3,0,3",
        "steps/1 2,5,6",
        "steps/3 0,2,9",
        "rectangle 1,1,1",
        "rectangle 3,2,4,1",
        "centre 2,1,2,1,2,1",
        "centre 3,6,4,5,2,3",
    ] {
        let start = Chocolate::read(text).unwrap();
        let layout = ChocolateLayout::new(&start, Look::default()).unwrap();
        for _ in 0..20 {
            let mut now = start;
            let shown = |bar: &Chocolate| layout.present(bar).into_iter().filter(|&present| present).count();
            while let Some(chosen) = rng.choice(now.moves(Player::Left).collect::<Vec<_>>()) {
                let targets = layout.targets(&now);
                assert!(targets.iter().map(|target| target.chosen).eq(now.moves(Player::Left)));
                for target in &targets {
                    let length = Rect::around(target.spine.iter().copied()).size().length();
                    assert!(
                        length > 0.99 && shown(&now.play(target.chosen)) < shown(&now),
                        "{text}: {now}, {}",
                        target.chosen
                    );
                    let middle = Point::mean([target.spine[0], target.anchor]);
                    assert_eq!(
                        targets.iter().filter(|other| middle.distance_to(&other.spine) < 0.15).count(),
                        1,
                        "{now}, {}",
                        target.chosen
                    );
                }
                now = now.play(chosen);
                assert_eq!(
                    shown(&now),
                    ChocolateLayout::new(&now, Look::default()).unwrap().pieces().len(),
                    "{text}: {now}"
                );
            }
            assert_eq!(shown(&now), 1);
        }
    }
}
