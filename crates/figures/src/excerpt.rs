//! One piece of a Hackenbush picture by itself, so that there is room to write on it.

use crate::hackenbush::{HackenbushLayout, marks};
use crate::infinite::InfiniteLayout;
use crate::{Layout, Look, Picture, Point, Rect, Target};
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

    pub fn target(&self, edge: &str) -> Option<&Target<MoveName>> {
        self.targets.iter().find(|target| target.chosen.as_str() == edge)
    }
}
