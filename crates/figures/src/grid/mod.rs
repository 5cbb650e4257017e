//! A board of squares, for every game on a grid or a strip. Its pieces move, so they are drawn by [`token`], and the
//! layout itself has none.

mod aim;
mod previews;
mod regions;
mod style;
mod tokens;

pub use aim::{aim, is_picked_up, steps};
pub use previews::{pattern_pictures, preview, preview_of_steps};
pub use regions::{outline, tag_place};
pub use style::{Style, square_at};
pub use tokens::token;

use crate::{Ink, Layout, Look, Path, Picture, Piece, Point, Rect, Shape, Target, Trace};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use coppice_games::grid::{Cell, GridMove, GridPosition, Pieces, Square};
use coppice_solver::Game;
use coppice_values::{Fault, Player};
use style::{handle, heading};

#[derive(Clone, Debug)]
pub struct GridLayout {
    start: GridPosition,
    look: Look,
}

impl GridLayout {
    fn style(&self) -> Style {
        Style::of(self.start.rules())
    }

    fn target(&self, now: &GridPosition, chosen: GridMove, player: Option<Player>) -> Target<GridMove> {
        let style = self.style();
        let ends = [chosen.from, chosen.to].map(|square| style.centre(square));
        let (handle, ahead) = (handle(now, chosen), heading(now, chosen));
        let round = |width, height| Path::rounded(Rect::around([handle]).padded(width, height), 0.12);
        let width = if chosen.rival.is_some() { 0.22 } else { 0.44 };
        let (area, anchor) = match style.pieces {
            Pieces::Standing => (round(0.23, 0.7), handle + Point::UP * 0.85),
            Pieces::Frogs | Pieces::Crates => (round(width, 0.46), handle + Point::UP * 0.72),
            _ if chosen.from == chosen.to => (round(width, 0.44), handle),
            Pieces::Dominoes => {
                let along = ahead * if (ends[1] - ends[0]).length() < 1.5 { 0.5 } else { 0.14 };
                (
                    Path::polygon(
                        [along, along.left(), along * -1.0, along.left() * -1.0].map(|corner| handle + corner),
                    ),
                    handle,
                )
            }
            Pieces::Stones | Pieces::Paint | Pieces::Queens => (Path::circle(handle, 0.1), handle + ahead.left() * 0.2),
        };
        let owner = player.map_or("A".into(), |player| format!("{}’s", player.of(self.look.names())));
        let (noun, words) = (now.noun_of(chosen), now.move_in_words(chosen).unwrap_or_default());
        let spoken = match style.pieces {
            Pieces::Standing => {
                let way = if ahead.x < 0.0 { "left" } else { "right" };
                format!("{owner} {noun} on {}, toppled to the {way}", now.square_in_words(chosen.from))
            }
            _ if chosen.from == chosen.to => format!("{owner} {noun} on {words}"),
            _ => format!("{owner} {noun} from {words}"),
        };
        let spine = if style.has_lines { vec![ends[0], handle] } else { ends.into() };
        Target { chosen, spine, area, anchor, spoken }
    }

    fn square_in_words(&self, now: &GridPosition, cell: Cell) -> String {
        let noun = now.game().noun(cell);
        cell.owner().map_or(noun.into(), |owner| format!("{}’s {noun}", owner.of(self.look.names())))
    }

    /// What pieces that stand upright stand on. It has a slab for each square.
    fn floor(&self) -> Vec<Shape> {
        let (mut slabs, mut top) = (Path::default(), Path::default());
        for middle in self.start.squares().map(|square| self.style().centre(square) + Point::UP * tokens::FLOOR) {
            slabs = slabs.and(Path::rounded(Rect::around([middle - Point::UP * 0.15]).padded(0.485, 0.15), 0.04));
            top = top.and(Path::line([-0.485, 0.485].map(|x| middle + Point::new(x, 0.0))));
        }
        vec![slabs.fill(Ink::Soil), top.stroke(Ink::Ground, 0.035)]
    }
}

impl Layout for GridLayout {
    type Game = GridPosition;

    fn new(start: &GridPosition, look: Look) -> Result<Self, Fault> {
        Ok(Self { start: start.clone(), look })
    }

    fn bounds(&self) -> Rect {
        let margin = if self.start.rules().is_strip { 1.1 } else { 0.75 };
        Rect::around(self.start.squares().map(|square| self.style().centre(square))).padded(0.75, margin)
    }

    /// Where tiles are laid, a square that was blocked from the start is a hole.
    fn backdrop(&self) -> Vec<Shape> {
        let style = self.style();
        if style.has_lines && matches!(style.pieces, Pieces::Standing | Pieces::Crates) {
            return self.floor();
        }
        let is_hole =
            |&square: &Square| style.pieces == Pieces::Dominoes && self.start.cell(square) == Some(Cell::Blocked);
        let tiles =
            self.start.squares().filter(|square| !is_hole(square)).map(|square| style.covering([square; 2], 0.035));
        let open = tiles.fold(Path::default(), |path, tile| path.and(Path::rounded(tile, 0.11)));
        let shapes = [open.clone().fill(Ink::Soil), open.stroke(Ink::Ground, 0.012)];
        shapes.into_iter().filter(|shape| shape.path != Path::default()).collect()
    }

    fn pieces(&self) -> Vec<Piece> {
        Vec::new()
    }

    fn present(&self, _: &GridPosition) -> Vec<bool> {
        Vec::new()
    }

    fn targets(&self, now: &GridPosition) -> Vec<Target<GridMove>> {
        now.all_moves().map(|(chosen, player)| self.target(now, chosen, player)).collect()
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

    /// Dominoes that were toppled are shown as they fell.
    fn trace(&self, before: Option<&GridPosition>, chosen: GridMove) -> Trace {
        let style = self.style();
        let fallen = before.filter(|_| style.pieces == Pieces::Standing).map(|before| {
            let after = before.play(chosen);
            let gone = before.squares().filter(|&square| before.cell(square) != after.cell(square));
            gone.fold(Path::default(), |path, square| {
                path.and(tokens::toppled(style.centre(square), heading(before, chosen).x))
            })
        });
        Trace { outline: fallen.unwrap_or_else(|| style.frame(chosen)), cut: None }
    }
}

/// The last position of the trail.
pub fn picture(trail: &[GridPosition], look: Look) -> Result<Picture, Fault> {
    let mut picture = Picture::of::<GridLayout>(trail, look)?;
    if let Some(now) = trail.last() {
        let style = Style::of(now.rules());
        for own in now.tokens() {
            let place = |point| point + style.centre(own.square);
            picture.shapes.extend(token(style.pieces, own.kind).iter().map(|shape| shape.moved(&place, 1.0)));
        }
    }
    Ok(picture)
}

/// Shapes that point out a legal move.
pub(crate) fn mark(now: &GridPosition, chosen: GridMove) -> Option<Vec<Shape>> {
    let frame = Style::of(now.rules()).frame(chosen).dashed(Ink::Text, 0.035);
    now.all_moves().any(|(own, _)| own == chosen).then(|| [preview(now, chosen), vec![frame]].concat())
}
