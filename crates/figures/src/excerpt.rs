//! One piece of a Hackenbush picture by itself, so that there is room to write on it.

use crate::hackenbush::{HackenbushLayout, marks};
use crate::infinite::InfiniteLayout;
use crate::{Ink, Label, Layout, Look, Note, Picture, Point, Rect, Target};
use alloc::vec::Vec;
use coppice_games::catalogue::{MoveName, Position};
use coppice_hackenbush::Hackenbush;
use coppice_hackenbush::infinite::Forest;
use coppice_values::Fault;

/// The room at each side of a piece, which its values and leaves reach into.
const MARGIN: Point = Point::new(0.42, 0.32);

#[derive(Clone, Debug, Default)]
pub struct Excerpt {
    pub picture: Picture,
    /// The edges in the picture.
    pub targets: Vec<Target<MoveName>>,
}

impl Excerpt {
    /// A picture for each list of edges, shaped as the board is at the end of the trail. An infinite position is not
    /// taken apart, and gives one picture.
    pub fn of_pieces(trail: &[Position], pieces: &[Vec<MoveName>], look: Look) -> Result<Vec<Self>, Fault> {
        let forests = Vec::from_iter(trail.iter().filter_map(Position::typed::<Forest>).cloned());
        if let Some(now) = forests.last() {
            let drawn = &forests[InfiniteLayout::drawn_from(&forests)..];
            let targets = InfiniteLayout::new(&drawn[0], look)?.targets(now).into_iter().map(Target::named).collect();
            return Ok([Self { picture: Picture::of::<InfiniteLayout>(drawn, look)?, targets }].into());
        }
        let [Some(start), Some(now)] = [trail.first(), trail.last()].map(|end| end?.typed::<Hackenbush>()) else {
            return Ok(Vec::new());
        };
        let layout = HackenbushLayout::new(start, look)?;
        let (stems, targets) = (layout.pieces(), layout.targets(now));
        let excerpt = |edges: &Vec<MoveName>| {
            let own = Vec::from_iter(targets.iter().filter(|target| edges.contains(&MoveName::of(target.chosen))));
            let bounds =
                Rect::around(own.iter().flat_map(|target| target.spine.iter().copied())).padded(MARGIN.x, MARGIN.y);
            let mut shapes = if look.root { marks::root(Point::default()) } else { marks::ground(bounds) };
            shapes.extend(own.iter().flat_map(|target| stems[target.chosen.index()].shapes.clone()));
            let targets = own.into_iter().cloned().map(Target::named).collect();
            Self { picture: Picture { bounds, shapes, ..Picture::default() }, targets }
        };
        Ok(pieces.iter().map(excerpt).collect())
    }

    /// The picture, with each value on its edge in text of that size.
    pub fn annotated(&self, values: &[Note], size: f64) -> Picture {
        let mut picture = self.picture.clone();
        picture.annotate(values, &self.targets, size);
        picture
    }

    pub fn target(&self, edge: &str) -> Option<&Target<MoveName>> {
        self.targets.iter().find(|target| target.chosen.as_str() == edge)
    }
}

/// Pieces side by side, each over its value, with plus signs between them and their total at the end.
pub fn in_a_row(pieces: &[(Picture, &str)], total: Option<&str>) -> Picture {
    const SIZE: f64 = 0.3;
    let label =
        |x: f64, y: f64, text: &str| Label { at: Point::new(x, y), text: text.into(), size: SIZE, ink: Ink::Text };
    let width_of = |text: &str| label(0.0, 0.0, text).bounds().size().x;
    let line = pieces.iter().map(|(piece, _)| piece.bounds.min.y).fold(0.0, f64::min) - SIZE;
    let (mut row, mut end) = (Picture::default(), 0.0);
    for (index, (piece, value)) in pieces.iter().enumerate() {
        row.labels.extend((index > 0).then(|| label(end - SIZE, line, "+")));
        let width = piece.bounds.size().x.max(width_of(value));
        let middle = end + width / 2.0;
        row.add(piece, 1.0, Point::new(middle - piece.bounds.min.toward(piece.bounds.max, 0.5).x, 0.0));
        row.labels.push(label(middle, line, value));
        end += width + 2.0 * SIZE;
    }
    if let Some(total) = total {
        row.labels.extend([label(end - SIZE, line, "="), label(end + SIZE + width_of(total) / 2.0, line, total)]);
    }
    row.cropped(0.2)
}
