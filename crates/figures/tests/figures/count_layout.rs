//! The picture of a game on counts agrees with its rules.

use coppice_figures::counts::{CountLayout, listed_moves};
use coppice_figures::{Layout, Rect};
use coppice_games::catalogue::Variant;
use coppice_games::counts::CountPosition;
use coppice_solver::Game;

#[test]
fn every_move_has_a_place_of_its_own_all_through_a_game() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (name, rules, start) in [
        ("nim", None, "3,5,7"),
        ("kayles", None, "9,4"),
        ("grundy", None, "13"),
        ("wythoff", None, "9,7"),
        ("euclid", None, "25,7"),
        ("fibonacci-nim", None, "20,19"),
        ("cutcake", None, "4,7"),
        ("rules", Some("counts n; move to n - k for k in 1, 3, 4"), "20"),
        ("rules", Some("counts x, y, z; lower x, y, z; keep y <= z * z / 5"), "2,5,6"),
        ("rules", Some("counts x, y, z; lower x, y, z; keep y <= max(x, z) / 2"), "4,3,6"),
    ] {
        let start = Variant::find(name, rules).unwrap().count_game().unwrap().read(start).unwrap();
        for _ in 0..10 {
            let mut trail: Vec<CountPosition> = vec![start.clone()];
            while let Some(now) = trail.last().cloned() {
                let (moves, (_, layout)) = (listed_moves(&now).unwrap(), CountLayout::of_trail(&trail).unwrap());
                let targets = layout.targets(&now);
                assert_eq!(targets.len(), moves.len(), "{name} {now}");
                for (index, target) in targets.iter().enumerate() {
                    let bounds = layout.bounds();
                    assert!(moves.contains(&target.chosen), "{name} {now}");
                    assert_eq!(Rect::around([bounds.min, bounds.max, target.anchor]), bounds, "{name} {now}");
                    assert!(targets[..index].iter().all(|other| other.anchor != target.anchor), "{name} {now}");
                }
                let Some(chosen) = rng.choice(moves) else { break };
                trail.push(now.play(chosen));
            }
        }
    }
}
