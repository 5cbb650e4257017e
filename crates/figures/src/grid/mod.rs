//! A board of squares, for every game on a grid or a strip. Its pieces move, so they are drawn by [`token`], and the
//! layout itself has none.

mod aim;
mod regions;
mod tokens;

pub use aim::aim;
pub use regions::{outline, tag_place};
pub use tokens::{preview, token};

use crate::{Ink, Layout, Look, Path, Picture, Piece, Point, Rect, Shape, Target, Trace};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_games::grid::{Cell, GridMove, GridPosition, Pieces, Square};
use coppice_solver::Game;
use coppice_values::{Fault, Player};

/// A strip goes on in further lines of this many squares, this far apart.
const LINE: usize = 10;
const LINE_GAP: f64 = 1.9;

pub fn centre(pieces: Pieces, Square { row, column }: Square) -> Point {
    match pieces {
        Pieces::Frogs => Point::new((column % LINE) as f64, -LINE_GAP * (column / LINE) as f64),
        Pieces::Dominoes | Pieces::Stones => Point::new(column as f64, -(row as f64)),
    }
}

/// The square of the board that a point is in.
pub fn square_at(board: &GridPosition, at: Point) -> Option<Square> {
    let away = |square| at - centre(board.rules().pieces, square);
    board.squares().find(|&square| away(square).x.abs() <= 0.5 && away(square).y.abs() <= 0.5)
}

/// The box round those squares, less a margin.
pub fn covering(pieces: Pieces, squares: [Square; 2], margin: f64) -> Rect {
    Rect::around(squares.map(|square| centre(pieces, square))).padded(0.5 - margin, 0.5 - margin)
}

/// A frame round the two squares of a move, or round each if they are on different lines of a strip.
fn frame(pieces: Pieces, GridMove { from, to }: GridMove) -> Path {
    let round = |squares| Path::rounded(covering(pieces, squares, 0.02), 0.18);
    if pieces == Pieces::Frogs && from.column / LINE != to.column / LINE {
        round([from; 2]).and(round([to; 2]))
    } else {
        round([from, to])
    }
}

/// The point that stands for a move. A stone's lies on its own side of the gap, since the other stone may take it too.
fn handle(pieces: Pieces, GridMove { from, to }: GridMove) -> Point {
    let along = match pieces {
        Pieces::Dominoes => 0.5,
        Pieces::Stones => 0.39,
        Pieces::Frogs => 0.0,
    };
    centre(pieces, from).toward(centre(pieces, to), along)
}

#[derive(Clone, Debug)]
pub struct GridLayout {
    start: GridPosition,
    look: Look,
}

impl GridLayout {
    fn target(&self, now: &GridPosition, chosen: GridMove, player: Player) -> Target<GridMove> {
        let pieces = now.rules().pieces;
        let ends = [chosen.from, chosen.to].map(|square| centre(pieces, square));
        let (handle, along) = (handle(pieces, chosen), (ends[1] - ends[0]) * 0.5);
        let (area, anchor) = match pieces {
            Pieces::Dominoes => {
                (Path::polygon([ends[0], handle + along.left(), ends[1], handle - along.left()]), handle)
            }
            Pieces::Stones => (Path::circle(handle, 0.1), handle + along.left() * 0.4),
            Pieces::Frogs => (Path::rounded(covering(pieces, [chosen.from; 2], 0.04), 0.12), handle + Point::UP * 0.72),
        };
        let noun =
            now.cell(chosen.from).filter(|cell| cell.owner().is_some()).map(|cell| now.rules().symbol(cell).noun);
        let (name, words) = (player.of(self.look.names()), now.move_in_words(chosen).unwrap_or_default());
        let spoken = format!("{name}’s {} from {words}", noun.unwrap_or("domino"));
        Target { chosen, spine: ends.into(), area, anchor, spoken }
    }

    fn square_in_words(&self, now: &GridPosition, cell: Cell) -> String {
        let noun = now.rules().symbol(cell).noun;
        cell.owner().map_or(noun.into(), |owner| format!("{}’s {noun}", owner.of(self.look.names())))
    }
}

impl Layout for GridLayout {
    type Game = GridPosition;

    fn new(start: &GridPosition, look: Look) -> Result<Self, Fault> {
        Ok(Self { start: start.clone(), look })
    }

    fn bounds(&self) -> Rect {
        let margin = if self.start.rules().is_strip { 1.1 } else { 0.75 };
        Rect::around(self.start.squares().map(|square| centre(self.start.rules().pieces, square))).padded(0.75, margin)
    }

    /// A square that was blocked from the start is crossed out.
    fn backdrop(&self) -> Vec<Shape> {
        let (pieces, mut open, mut blocked) = (self.start.rules().pieces, Path::default(), Path::default());
        for square in self.start.squares() {
            if pieces == Pieces::Dominoes && self.start.cell(square) == Some(Cell::Void) {
                let stroke =
                    |slope: f64| Path::line([-0.07, 0.07].map(|x| centre(pieces, square) + Point::new(x, slope * x)));
                blocked = blocked.and(stroke(1.0)).and(stroke(-1.0));
            } else {
                open = open.and(Path::rounded(covering(pieces, [square; 2], 0.035), 0.11));
            }
        }
        let shapes = [open.clone().fill(Ink::Soil), open.stroke(Ink::Ground, 0.012), blocked.stroke(Ink::Ground, 0.02)];
        shapes.into_iter().filter(|shape| shape.path != Path::default()).collect()
    }

    fn pieces(&self) -> Vec<Piece> {
        Vec::new()
    }

    fn present(&self, _: &GridPosition) -> Vec<bool> {
        Vec::new()
    }

    fn targets(&self, now: &GridPosition) -> Vec<Target<GridMove>> {
        let of_player = |player| now.moves(player).map(move |chosen| self.target(now, chosen, player));
        let mut targets: Vec<_> = Player::BOTH.into_iter().flat_map(of_player).collect();
        targets.sort_by_key(|target| target.chosen);
        targets
    }

    fn describe(&self, now: &GridPosition) -> String {
        let ([rows, columns], cells) =
            (now.size(), Vec::from_iter(now.squares().filter_map(|square| now.cell(square))));
        let run = |same: &[Cell]| match (self.square_in_words(now, same[0]), same.len()) {
            (words, 1) => words,
            (words, count) => format!("{words} {count} times"),
        };
        let row = |(cells, number): (&[Cell], usize)| {
            let start = if rows == 1 { "From the left".into() } else { format!("Row {number}") };
            format!(" {start}: {}.", Vec::from_iter(cells.chunk_by(PartialEq::eq).map(run)).join(", "))
        };
        format!("A board of {rows} by {columns} squares.{}", String::from_iter(cells.chunks(columns).zip(1..).map(row)))
    }

    fn trace(&self, _: Option<&GridPosition>, chosen: GridMove) -> Trace {
        Trace { outline: frame(self.start.rules().pieces, chosen), cut: None }
    }
}

/// The last position of the trail.
pub fn picture(trail: &[GridPosition], look: Look) -> Result<Picture, Fault> {
    let mut picture = Picture::of::<GridLayout>(trail, look)?;
    if let Some(now) = trail.last() {
        for own in now.tokens() {
            let place = |point| point + centre(now.rules().pieces, own.ends[0]);
            picture.shapes.extend(token(now.rules().pieces, own).iter().map(|shape| shape.moved(&place, 1.0)));
        }
    }
    Ok(picture)
}

/// Shapes that point out a legal move.
pub(crate) fn mark(now: &GridPosition, chosen: GridMove) -> Option<Vec<Shape>> {
    let frame = frame(now.rules().pieces, chosen).dashed(Ink::Text, 0.035);
    now.owner(chosen).map(|_| [preview(now, chosen), vec![frame]].concat())
}
