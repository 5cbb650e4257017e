//! Heaps as rows of counters. Pointing at a counter takes it, with all those to its right.

use crate::board::{BoardLayout, Trace};
use crate::picture::target;
use crate::{Depict, Ink, Label, Layout, Look, Path, Picture, Piece, Point, Rect, Shape, Target};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use coppice_games::heaps::{HeapMove, Heaps};
use coppice_values::{Fault, Grouped};

const COUNTER_GAP: f64 = 0.8;
const ROW_GAP: f64 = 1.0;
const RADIUS: f64 = 0.32;

#[derive(Clone, Debug)]
pub struct HeapLayout {
    sizes: Vec<u64>,
}

impl HeapLayout {
    /// A position with a larger heap, or with more heaps, is played by its counts.
    pub const MAX_SIZE: u64 = 24;
    pub const MAX_HEAPS: usize = 12;

    pub fn can_draw(heaps: &Heaps) -> bool {
        heaps.sizes().len() <= Self::MAX_HEAPS && heaps.sizes().iter().all(|&size| size <= Self::MAX_SIZE)
    }

    /// The position that a game is laid out from: the first that can be drawn, since the last split.
    pub fn drawn_from(trail: &[Heaps]) -> Option<usize> {
        let rows = trail.last()?.sizes().len();
        trail.iter().position(|heaps| heaps.sizes().len() == rows && Self::can_draw(heaps))
    }

    /// Each counter's heap, and its place in that heap.
    fn counters(&self) -> impl Iterator<Item = (usize, u64)> {
        self.sizes.iter().enumerate().flat_map(|(heap, &size)| (0..size).map(move |index| (heap, index)))
    }
}

fn centre(heap: usize, index: u64) -> Point {
    Point::new(COUNTER_GAP * index as f64, -ROW_GAP * heap as f64)
}

fn listed(heaps: &Heaps) -> String {
    heaps.sizes().iter().map(u64::to_string).collect::<Vec<_>>().join(", ")
}

impl Layout for HeapLayout {
    type Game = Heaps;

    fn new(start: &Heaps, _: Look) -> Result<Self, Fault> {
        if !Self::can_draw(start) {
            return Err(Fault::limit("these heaps are too many, or too large, to draw"));
        }
        Ok(Self { sizes: start.sizes().into() })
    }

    fn bounds(&self) -> Rect {
        let widest = self.sizes.iter().copied().max().unwrap_or(0).max(3);
        let rows =
            Rect::around([centre(0, 0), centre(self.sizes.len().saturating_sub(1), widest - 1)]).padded(0.6, 0.6);
        Rect { min: rows.min - Point::new(1.1, 0.0), ..rows }
    }

    /// A tray under each heap.
    fn backdrop(&self) -> Vec<Shape> {
        let tray = |(heap, &size): (usize, &u64)| {
            Path::line([centre(heap, 0), centre(heap, size.saturating_sub(1))]).stroke(Ink::Soil, 2.0 * RADIUS + 0.18)
        };
        self.sizes.iter().enumerate().map(tray).collect()
    }

    fn labels(&self) -> Vec<Label> {
        let label = |heap: usize| Label {
            at: centre(heap, 0) - Point::new(1.05, 0.0),
            text: format!("Heap {}", heap + 1),
            size: 0.27,
            ink: Ink::Text,
        };
        (0..self.sizes.len()).map(label).collect()
    }

    fn pieces(&self) -> Vec<Piece> {
        let counter = |(heap, index)| {
            let centre = centre(heap, index);
            let shapes = vec![
                Path::circle(centre, RADIUS).fill(Ink::Ground),
                Path::circle(centre, 0.68 * RADIUS).stroke(Ink::Paper, 0.018),
            ];
            Piece { shapes, centre }
        };
        self.counters().map(counter).collect()
    }

    fn present(&self, now: &Heaps) -> Vec<bool> {
        self.counters().map(|(heap, index)| now.sizes().get(heap).is_some_and(|&size| index < size)).collect()
    }

    /// A move that splits a heap has no one counter to point at, so it has no target.
    fn targets(&self, now: &Heaps) -> Vec<Target<HeapMove>> {
        let mut moves: Vec<_> = (0..now.sizes().len()).flat_map(|heap| now.moves_in(heap)).collect();
        moves.retain(|chosen| chosen.remains[1] == 0);
        moves.sort_unstable();
        let target = |chosen: HeapMove| {
            let (left, at) = (chosen.remains[0], centre(chosen.heap, chosen.remains[0]));
            let taken = now.sizes()[chosen.heap] - left;
            Target {
                chosen,
                spine: vec![at, at],
                area: Path::circle(at, COUNTER_GAP / 2.0),
                anchor: at,
                spoken: format!("Take {taken} from heap {}, leaving {left}", chosen.heap + 1),
            }
        };
        moves.into_iter().map(target).collect()
    }

    fn describe(&self, now: &Heaps) -> String {
        format!("Heaps of counters, of sizes {}.", listed(now))
    }
}

impl BoardLayout for HeapLayout {
    /// The outlines of the counters that were taken.
    fn trace(&self, before: Option<&Heaps>, HeapMove { heap, remains: [left, _] }: HeapMove) -> Trace {
        let size = before.and_then(|before| before.sizes().get(heap)).map_or(left, |&size| size);
        let outlines = (left..size).map(|index| Path::circle(centre(heap, index), RADIUS - 0.03));
        Trace { outline: outlines.fold(Path::default(), Path::and), cut: None }
    }
}

impl Depict for Heaps {
    fn picture(trail: &[Self], look: Look) -> Result<Picture, Fault> {
        if let Some(first) = HeapLayout::drawn_from(trail) {
            return Picture::of::<HeapLayout>(&trail[first..], look);
        }
        let Some(now) = trail.last() else { return Ok(Picture::default()) };
        let line = |(heap, &size): (usize, &u64)| Label {
            at: Point::new(0.0, -0.55 * heap as f64),
            text: format!("Heap {}: {}", heap + 1, Grouped(size)),
            size: 0.36,
            ink: Ink::Text,
        };
        let labels: Vec<_> = now.sizes().iter().enumerate().map(line).collect();
        let card = Rect::around(labels.iter().map(|label| label.at)).padded(3.5, 0.6);
        Ok(Picture {
            bounds: card.padded(0.3, 0.3),
            shapes: vec![Path::rectangle(card).fill(Ink::Soil)],
            labels,
            description: format!("Heaps too large to draw, of sizes {}.", listed(now)),
        })
    }

    fn mark(trail: &[Self], chosen: HeapMove, look: Look) -> Option<Vec<Shape>> {
        let first_taken = target::<HeapLayout>(&trail[HeapLayout::drawn_from(trail)?..], chosen, look)?;
        Some(vec![first_taken.area.stroke(Ink::Text, 0.045)])
    }
}
