//! What a move would do, and what a pattern of the rules does.

use super::style::heading;
use super::{Style, token};
use crate::{Curve, Ink, Label, Path, Picture, Point, Rect, Shape, Target};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_games::grid::{After, BoardRules, Cell, Cells, Direction, GridMove, GridPosition, Kind, Pattern, Pieces};

fn arrow(curve: Curve) -> Vec<Shape> {
    let (tip, back) = (curve.at(1.0), curve.heading(1.0) * -0.13);
    let head = Path::line([tip + back + back.left() * 0.8, tip, tip + back - back.left() * 0.8]);
    let arrow = Path::curves(&[curve]).and(head);
    vec![arrow.clone().stroke(Ink::Paper, 0.11), arrow.stroke(Ink::Text, 0.05)]
}

/// A straight arrow that starts and ends short of the middles of two squares.
fn arrow_between(from: Point, to: Point) -> Vec<Shape> {
    let along = (to - from).unit();
    arrow(Curve::arc(from + along * 0.27, to - along * 0.24, 0.0))
}

/// The outline of what would be laid or put down, or an arrow to where a piece would go.
pub fn preview(now: &GridPosition, chosen: GridMove) -> Vec<Shape> {
    let (style, ahead) = (Style::of(now.rules()), heading(now, chosen));
    let [from, to] = [chosen.from, chosen.to].map(|square| style.centre(square));
    let ink = Ink::of(now.owner(chosen));
    if let Some(target) = chosen.arrow.map(|square| style.centre(square)) {
        let shot = Path::line([to, target - (target - to).unit() * 0.2]).dashed(Ink::Text, 0.04);
        return [arrow_between(from, to), vec![shot, Path::circle(target, 0.2).stroke(Ink::Text, 0.05)]].concat();
    }
    let is_put_down = now.cell(chosen.from) == Some(Cell::Empty);
    match style.pieces {
        Pieces::Stones if chosen.from == chosen.to => vec![Path::circle(from, 0.33).stroke(ink, 0.05)],
        pieces if is_put_down || pieces == Pieces::Dominoes => {
            vec![Path::rounded(style.covering([chosen.from, chosen.to], 0.12), 0.14).stroke(ink, 0.05)]
        }
        Pieces::Standing => {
            arrow(Curve::arc(from + Point::UP * 0.82, from + ahead * 0.62 + Point::UP * 0.62, ahead.x * 0.12))
        }
        Pieces::Crates => {
            arrow(Curve::arc(from + ahead * -0.2 + Point::UP * 0.66, from + ahead * 0.7 + Point::UP * 0.66, 0.0))
        }
        Pieces::Frogs if chosen.from != chosen.to => {
            arrow(Curve::arc(from + Point::UP * 0.42, to + Point::UP * 0.25, (to - from).unit().x * 0.38))
        }
        _ if chosen.from == chosen.to => vec![Path::circle(from, 0.43).stroke(Ink::Text, 0.04)],
        _ => arrow_between(from, to),
    }
}

/// An amazon's move as far as it has been chosen, and a dot on each square where it can go on.
pub fn preview_of_steps(now: &GridPosition, begun: GridMove, steps: &[Target<GridMove>]) -> Vec<Shape> {
    let style = Style::of(now.rules());
    let [from, to] = [begun.from, begun.to].map(|square| style.centre(square));
    let ink = Ink::of(now.cell(begun.from).and_then(Cell::owner));
    let mut shapes = vec![Path::rounded(style.covering([begun.to; 2], 0.05), 0.11).stroke(ink, 0.06)];
    let has_moved = begun.from != begun.to;
    if let Some(cell) = now.cell(begun.from).filter(|_| has_moved) {
        shapes.push(Path::rounded(style.covering([begun.from; 2], 0.06), 0.1).fill(Ink::Soil));
        shapes.push(Path::line([from, to]).dashed(ink, 0.035));
        shapes.extend(token(style.pieces, Kind::Piece(cell)).iter().map(|shape| shape.moved(&|point| point + to, 1.0)));
    }
    let onward = steps.iter().filter(|step| step.chosen.from == begun.from && step.chosen.to != begun.from);
    shapes.extend(onward.map(|step| Path::circle(step.anchor, 0.11).fill(if has_moved { Ink::Ground } else { ink })));
    shapes
}

/// A square of a pattern: what it may hold, whether it is a run, and whether it may be the edge.
type Slot = (Cells, bool, bool);

/// `way` is 1 for a line that is drawn to the right, and -1 for one to the left.
fn line_picture(slots: &[Slot], pieces: Pieces, way: f64) -> Picture {
    let mut picture = Picture::default();
    let mut middle = Point::default();
    for &(cells, is_run, or_edge) in slots {
        let kinds = Vec::from_iter(cells.iter());
        let outline = Path::rounded(Rect::around([middle]).padded(0.465, 0.465), 0.11);
        if !kinds.is_empty() {
            picture.shapes.extend([outline.clone().fill(Ink::Soil), outline.stroke(Ink::Ground, 0.02)]);
        }
        if kinds.len() == Cell::ALL.len() {
            picture.labels.push(Label { at: middle, text: "?".into(), size: 0.6, ink: Ink::Text });
        }
        // A choice shows each of its pieces, small.
        for (&cell, corner) in
            kinds.iter().zip([(-1.0, 1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0)]).filter(|_| kinds.len() < 5)
        {
            let (scale, shift) =
                if kinds.len() == 1 { (1.0, Point::default()) } else { (0.5, Point::new(corner.0, corner.1) * 0.21) };
            let shapes = token(pieces, Kind::Piece(cell));
            picture
                .shapes
                .extend(shapes.iter().map(|shape| shape.moved(&|point| point * scale + shift + middle, scale)));
        }
        if or_edge {
            let x = if kinds.is_empty() { -0.4 } else { 0.56 };
            picture
                .shapes
                .push(Path::line([-0.5, 0.5].map(|y| middle + Point::new(way * x, y))).stroke(Ink::Text, 0.09));
        }
        if is_run {
            picture.labels.push(Label {
                at: middle + Point::new(way * 0.85, 0.15),
                text: "…".into(),
                size: 0.6,
                ink: Ink::Text,
            });
        }
        middle.x += way * if is_run { 1.7 } else { 1.0 };
    }
    Picture {
        bounds: Rect::around([Point::new(way * -0.55, -0.55), Point::new(middle.x - way * 0.35, 0.55)]),
        ..picture
    }
}

/// The squares of a pattern, before and after.
pub fn pattern_pictures(rules: &BoardRules, pattern: &Pattern) -> [Picture; 2] {
    let pieces =
        if matches!(rules.pieces, Pieces::Standing | Pieces::Dominoes) { Pieces::Stones } else { rules.pieces };
    let way = if pattern.directions == [Direction::West] { -1.0 } else { 1.0 };
    let before = Vec::from_iter(pattern.before.iter().map(|own| (own.cells, own.is_run, own.or_edge)));
    let slot = |&own: &After| (pattern.leaves(own), pattern.is_run(own), false);
    let [before, mut after] =
        [("Before", before), ("After", pattern.after.iter().map(slot).collect())].map(|(word, slots)| {
            let written = |&(cells, ..): &Slot| String::from_iter(cells.iter().map(Cell::letter));
            let description = format!("{word}: {}", Vec::from_iter(slots.iter().map(written)).join(" "));
            Picture { description, ..line_picture(&slots, pieces, way) }
        });
    if rules.pieces == Pieces::Dominoes && pattern.run().is_none() {
        after.shapes =
            [before.shapes.clone(), token(rules.pieces, Kind::Tile(pattern.player, [0, pattern.after.len() - 1]))]
                .concat();
    }
    [before, after]
}
