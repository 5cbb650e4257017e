//! How each kind of piece is drawn. Left's bear a leaf and Right's a thorn, so colour is not needed.

use crate::{Curve, Ink, Path, Point, Rect, Shape};
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::grid::{Cell, Kind, Pieces};
use coppice_values::Player;

/// The height of what an upright piece stands on.
pub(super) const FLOOR: f64 = -0.46;
/// Half the thickness of a domino that stands on end, and its height.
const STANDING: Point = Point::new(0.16, 1.15);

fn emblem(owner: Option<Player>, at: Point, radius: f64) -> Shape {
    let outline = match owner {
        Some(Player::Left) => {
            let [base, tip] = [-0.8, 0.8].map(|along| at + Point::new(along, along) * radius);
            Path::curves(&[Curve::arc(base, tip, 0.55 * radius), Curve::arc(tip, base, 0.55 * radius)]).closed()
        }
        Some(Player::Right) => {
            Path::polygon([(0.0, 1.0), (0.95, -0.65), (-0.95, -0.65)].map(|(x, y)| at + Point::new(x, y) * radius))
        }
        None => Path::circle(at, 0.6 * radius),
    };
    outline.fill(Ink::Paper)
}

fn square(half_side: f64, radius: f64) -> Path {
    Path::rounded(Rect::around([Point::default()]).padded(half_side, half_side), radius)
}

fn cross(reach: f64) -> Path {
    let stroke = |slope: f64| Path::line([-reach, reach].map(|x| Point::new(x, slope * x)));
    stroke(1.0).and(stroke(-1.0))
}

fn tile(owner: Option<Player>, [rows, columns]: [usize; 2]) -> Vec<Shape> {
    let far_end = Point::new(columns as f64, -(rows as f64));
    let (step, across) = (far_end.unit(), far_end.unit().left() * 0.24);
    let mut shapes =
        vec![Path::rounded(Rect::around([Point::default(), far_end]).padded(0.4, 0.4), 0.15).fill(Ink::of(owner))];
    for middle in (1..=rows + columns).map(|along| step * (along as f64 - 0.5)) {
        shapes.push(Path::line([middle - across, middle + across]).stroke(Ink::Paper, 0.025));
    }
    shapes.extend((0..=rows + columns).map(|along| emblem(owner, step * along as f64, 0.13)));
    shapes
}

fn standing(owner: Option<Player>) -> Vec<Shape> {
    let at = |x: f64, share: f64| Point::new(x, FLOOR + 0.02 + share * STANDING.y);
    vec![
        Path::rounded(Rect::around([at(-STANDING.x, 0.0), at(STANDING.x, 1.0)]), 0.06).fill(Ink::of(owner)),
        Path::line([at(-0.09, 0.5), at(0.09, 0.5)]).stroke(Ink::Paper, 0.025),
        emblem(owner, at(0.0, 0.25), 0.095),
        emblem(owner, at(0.0, 0.75), 0.095),
    ]
}

/// The outline of the domino of that square, as it leans over to one side.
pub(super) fn toppled(centre: Point, side: f64) -> Path {
    let (foot, up) = (centre + Point::new(-0.3 * side, FLOOR), Point::leaning(1.15 * side));
    let across = up.left() * (2.0 * STANDING.x * side);
    Path::polygon([foot, foot + up * (0.8 * STANDING.y), foot + up * (0.8 * STANDING.y) + across, foot + across])
}

fn crown(owner: Option<Player>) -> Vec<Shape> {
    let ink = Ink::of(owner);
    let tips = [(-0.32, 0.17), (-0.12, 0.28), (0.12, 0.28), (0.32, 0.17)].map(|(x, y)| Point::new(x, y));
    let dips = [-0.165, 0.0, 0.165].map(|x| Point::new(x, 0.03));
    let outline = [
        tips[0],
        dips[0],
        tips[1],
        dips[1],
        tips[2],
        dips[2],
        tips[3],
        Point::new(0.22, -0.23),
        Point::new(-0.22, -0.23),
    ];
    let pearls = tips.into_iter().fold(Path::default(), |path, tip| path.and(Path::circle(tip, 0.052)));
    let base = Path::line([-0.22, 0.22].map(|x| Point::new(x, -0.31)));
    vec![
        Path::polygon(outline).fill(ink),
        pearls.fill(ink),
        base.stroke(ink, 0.08),
        emblem(owner, Point::UP * -0.11, 0.085),
    ]
}

/// It sits side on, and faces the way that it goes.
fn animal(owner: Player) -> Vec<Shape> {
    let ink = Ink::of(Some(owner));
    let at = |x: f64, y: f64| Point::new(x * owner.of([1.0, -1.0]), y);
    let curve = |points: [(f64, f64); 4]| Curve(points.map(|(x, y)| at(x, y)));
    let body = Path::curves(&[
        curve([(-0.33, -0.27), (-0.45, -0.08), (-0.25, 0.14), (0.05, 0.2)]),
        curve([(0.05, 0.2), (0.2, 0.26), (0.36, 0.2), (0.4, 0.08)]),
        curve([(0.4, 0.08), (0.38, -0.02), (0.26, -0.05), (0.2, -0.12)]),
        curve([(0.2, -0.12), (0.1, -0.26), (-0.15, -0.3), (-0.33, -0.27)]),
    ]);
    let legs = Path::line([at(0.13, -0.1), at(0.18, -0.31), at(0.3, -0.31)]).and(Path::line([
        at(-0.3, -0.26),
        at(-0.25, -0.31),
        at(0.02, -0.31),
    ]));
    vec![
        body.closed().fill(ink),
        legs.stroke(ink, 0.06),
        Path::circle(at(0.15, 0.23), 0.105).fill(ink),
        Path::circle(at(0.16, 0.235), 0.062).fill(Ink::Paper),
        Path::circle(at(0.178, 0.235), 0.034).fill(Ink::Text),
        Path::curves(&[curve([(0.38, 0.065), (0.32, 0.03), (0.25, 0.03), (0.19, 0.06)])]).stroke(Ink::Paper, 0.018),
        emblem(Some(owner), at(-0.12, -0.07), 0.09),
    ]
}

/// A piece, with the middle of its first square at the origin.
pub fn token(pieces: Pieces, kind: Kind) -> Vec<Shape> {
    let cell = match kind {
        Kind::Tile(owner, reach) => return tile(owner, reach),
        Kind::Piece(cell) => cell,
    };
    let (owner, middle) = (cell.owner(), Point::default());
    let ink = Ink::of(owner);
    match (pieces, cell, owner) {
        (_, Cell::Empty, _) => Vec::new(),
        (Pieces::Dominoes, Cell::Blocked, _) => vec![cross(0.07).stroke(Ink::Ground, 0.02)],
        (_, Cell::Blocked, _) => vec![square(0.42, 0.09).fill(Ink::Ground), cross(0.11).stroke(Ink::Paper, 0.035)],
        (Pieces::Frogs, _, Some(owner)) => animal(owner),
        (Pieces::Queens, _, Some(_)) => crown(owner),
        (Pieces::Standing, ..) => standing(owner),
        (Pieces::Paint, ..) => vec![square(0.465, 0.11).fill(ink), emblem(owner, middle, 0.15)],
        (Pieces::Crates, ..) => {
            vec![
                square(0.43, 0.06).fill(ink),
                square(0.32, 0.02).stroke(Ink::Paper, 0.022),
                emblem(owner, middle, 0.15),
            ]
        }
        _ => vec![Path::circle(middle, 0.35).fill(ink), emblem(owner, middle, 0.13)],
    }
}
