//! How dominoes, stones, toads and frogs are drawn. Left's bear a leaf and Right's a thorn, so colour is not needed.

use super::{centre, covering};
use crate::{Curve, Ink, Path, Point, Rect, Shape};
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::grid::{GridMove, GridPosition, Pieces, Token};
use coppice_values::Player;

fn emblem(owner: Player, at: Point, radius: f64) -> Shape {
    let outline = match owner {
        Player::Left => {
            let [base, tip] = [-0.8, 0.8].map(|along| at + Point::new(along, along) * radius);
            Path::curves(&[Curve::arc(base, tip, 0.55 * radius), Curve::arc(tip, base, 0.55 * radius)]).closed()
        }
        Player::Right => {
            Path::polygon([(0.0, 1.0), (0.95, -0.65), (-0.95, -0.65)].map(|(x, y)| at + Point::new(x, y) * radius))
        }
    };
    outline.fill(Ink::Paper)
}

fn domino(owner: Player, far_end: Point) -> Vec<Shape> {
    let (middle, across) = (far_end * 0.5, far_end.left() * 0.24);
    vec![
        Path::rounded(Rect::around([Point::default(), far_end]).padded(0.4, 0.4), 0.15).fill(Ink::of(Some(owner))),
        Path::line([middle - across, middle + across]).stroke(Ink::Paper, 0.025),
        emblem(owner, Point::default(), 0.13),
        emblem(owner, far_end, 0.13),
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
        emblem(owner, at(-0.12, -0.07), 0.09),
    ]
}

/// A piece, with the middle of its first square at the origin.
pub fn token(pieces: Pieces, &Token { owner, ends, .. }: &Token) -> Vec<Shape> {
    match pieces {
        Pieces::Dominoes => domino(owner, centre(pieces, ends[1]) - centre(pieces, ends[0])),
        Pieces::Stones => {
            vec![Path::circle(Point::default(), 0.35).fill(Ink::of(Some(owner))), emblem(owner, Point::default(), 0.13)]
        }
        Pieces::Frogs => animal(owner),
    }
}

/// What a move would do: the outline of its domino, or an arrow to where its piece would go.
pub fn preview(now: &GridPosition, chosen: GridMove) -> Vec<Shape> {
    let [from, to] = [chosen.from, chosen.to].map(|square| centre(now.rules().pieces, square));
    let path = match now.rules().pieces {
        Pieces::Dominoes => {
            return vec![
                Path::rounded(covering(Pieces::Dominoes, [chosen.from, chosen.to], 0.12), 0.14)
                    .stroke(Ink::of(now.owner(chosen)), 0.05),
            ];
        }
        Pieces::Stones => Curve::arc(from.toward(to, 0.27), from.toward(to, 0.76), 0.0),
        Pieces::Frogs => Curve::arc(from + Point::UP * 0.42, to + Point::UP * 0.25, (to - from).unit().x * 0.38),
    };
    let (tip, back) = (path.at(1.0), path.heading(1.0) * -0.13);
    let arrow =
        Path::curves(&[path]).and(Path::line([tip + back + back.left() * 0.8, tip, tip + back - back.left() * 0.8]));
    vec![arrow.clone().stroke(Ink::Paper, 0.11), arrow.stroke(Ink::Text, 0.05)]
}
