use coppice_figures::board::{Aim, Pointer, aim};
use coppice_figures::{Path, Point, Target};

/// Two grooves that cross at the origin.
fn grooves() -> [Target<char>; 2] {
    [('x', Point::new(2.0, 0.0)), ('y', Point::new(0.0, 2.0))].map(|(chosen, end)| Target {
        chosen,
        spine: vec![end * -1.0, end],
        area: Path::default(),
        anchor: Point::default(),
        spoken: String::new(),
    })
}

#[test]
fn a_pointer_means_the_highlighted_move_or_else_the_nearest() {
    let aim_at = |x, y, is_finger, highlighted: &[char]| {
        aim(&grooves(), Pointer { at: Point::new(x, y), pixels_per_unit: 50.0, is_finger }, highlighted)
    };
    assert_eq!(aim_at(0.05, 0.01, false, &[]), Some(Aim::At('x')));
    assert_eq!(aim_at(0.05, 0.01, false, &['y']), Some(Aim::At('y')));
    assert_eq!(aim_at(0.05, 0.01, true, &[]), Some(Aim::Unsure('x')));
    assert_eq!(aim_at(1.0, 0.1, true, &['y']), Some(Aim::At('x')));
    assert_eq!(aim_at(1.0, 1.0, true, &['y']), None);
}
