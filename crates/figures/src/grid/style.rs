//! Where the squares of a board lie, and where each move is made.

use crate::{Path, Point, Rect};
use coppice_games::grid::{BoardRules, GridMove, GridPosition, Pieces, Square};

/// A strip goes on in further lines of this many squares, this far apart.
const LINE: usize = 10;
const LINE_GAP: f64 = 1.9;

/// All that a picture takes from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub pieces: Pieces,
    /// Whether it is a strip that is set in lines. One that tiles are laid on is not, since a tile cannot bend.
    pub has_lines: bool,
}

impl Style {
    pub fn of(rules: &BoardRules) -> Self {
        Self { pieces: rules.pieces, has_lines: rules.is_strip && rules.pieces != Pieces::Dominoes }
    }

    pub fn centre(self, Square { row, column }: Square) -> Point {
        if self.has_lines {
            Point::new((column % LINE) as f64, -LINE_GAP * (column / LINE) as f64)
        } else {
            Point::new(column as f64, -(row as f64))
        }
    }

    /// The box round those squares, less a margin.
    pub fn covering(self, squares: [Square; 2], margin: f64) -> Rect {
        Rect::around(squares.map(|square| self.centre(square))).padded(0.5 - margin, 0.5 - margin)
    }

    /// A frame round the squares of a move. Where they do not lie along one line, each end has its own.
    pub(super) fn frame(self, GridMove { from, to, arrow, .. }: GridMove) -> Path {
        let round = |squares| Path::rounded(self.covering(squares, 0.02), 0.18);
        if arrow.is_some() || (self.has_lines && from.column / LINE != to.column / LINE) {
            [from, to].into_iter().chain(arrow).fold(Path::default(), |path, square| path.and(round([square; 2])))
        } else {
            round([from, to])
        }
    }
}

/// The square of the board that a point is in.
pub fn square_at(board: &GridPosition, at: Point) -> Option<Square> {
    let style = Style::of(board.rules());
    let height = if style.has_lines { 0.9 } else { 0.5 };
    let away = |square| at - style.centre(square);
    board.squares().find(|&square| away(square).x.abs() <= 0.5 && away(square).y.abs() <= height)
}

/// The way that a move's line goes from its first square.
pub(super) fn heading(now: &GridPosition, chosen: GridMove) -> Point {
    let [down, across] = now.direction(chosen).map_or([0, 0], |direction| direction.step());
    Point::new(across as f64, -down as f64)
}

/// The point that stands for a move. Moves that share a square have different parts of it.
pub(super) fn handle(now: &GridPosition, chosen: GridMove) -> Point {
    let style = Style::of(now.rules());
    let [from, to] = [chosen.from, chosen.to].map(|square| style.centre(square));
    let has_middle_square = (chosen.from.row + chosen.from.column + chosen.to.row + chosen.to.column).is_multiple_of(2);
    let ahead = heading(now, chosen);
    let place = match style.pieces {
        Pieces::Standing => from + ahead * 0.25,
        _ if chosen.from == chosen.to => from,
        Pieces::Dominoes => from.toward(to, 0.5) + ahead * if has_middle_square { 0.2 } else { 0.0 },
        Pieces::Frogs | Pieces::Crates => from + ahead * 0.05,
        Pieces::Queens if let Some(arrow) = chosen.arrow => style.centre(arrow),
        Pieces::Stones | Pieces::Paint | Pieces::Queens => from + ahead * 0.39,
    };
    let sides = [(-0.22, 0.0), (0.22, 0.0), (0.0, 0.28), (0.0, -0.28)];
    let side = |rival: u8| match b'a'.saturating_add(rival) {
        b'l' => sides[0],
        b'r' => sides[1],
        _ => sides[usize::from(rival) % 4],
    };
    chosen.rival.map(side).map_or(place, |(x, y)| place + Point::new(x, y))
}
