//! Changes to a draft's selected strokes or, where none is selected, to all of them.

use super::draft::{Draft, Stroke, is_foot, rounded, spot};
use crate::Point;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use coppice_hackenbush::{Colour, Length, Spot};

/// Spots that the pen makes are multiples of this, in thousandths.
pub(super) const GRID: i32 = 250;
const GAP: f64 = 1.0;

impl Draft {
    pub fn has_selection(&self) -> bool {
        self.0.iter().any(|stroke| stroke.selected)
    }

    pub fn select(&mut self, wanted: impl Fn(usize) -> bool) {
        self.0.iter_mut().enumerate().for_each(|(i, stroke)| stroke.selected = wanted(i));
    }

    fn chosen(&mut self) -> impl Iterator<Item = &mut Stroke> {
        let all = !self.has_selection();
        self.0.iter_mut().filter(move |stroke| all || stroke.selected)
    }

    fn chosen_part(&mut self) -> Self {
        Self(self.chosen().map(|stroke| *stroke).collect())
    }

    pub fn recolour(&mut self, colour: Colour) {
        self.chosen().for_each(|stroke| stroke.colour = colour);
    }

    pub fn swap_colours(&mut self) {
        self.chosen().for_each(|stroke| stroke.colour = stroke.colour.swapped());
    }

    pub fn delete(&mut self) {
        let any = self.has_selection();
        self.0.retain(|stroke| any && !stroke.selected);
    }

    /// Stands a copy to the right of everything. The copy takes over any selection.
    pub fn copy(&mut self) {
        let copy = self.chosen_part();
        self.select(|_| false);
        self.append(copy);
    }

    /// Stands another draft to the right of this one.
    pub fn append(&mut self, mut other: Self) {
        if !self.0.is_empty() {
            let shift = self.bounds().max.x + GAP - other.bounds().min.x;
            other.slide(rounded(shift, GRID));
        }
        self.0.extend(other.0);
    }

    fn slide(&mut self, by: Length) {
        let ends = self.0.iter_mut().flat_map(|stroke| &mut stroke.pen.ends);
        ends.for_each(|end| end.x = rounded(end.x.units() + by.units(), 1));
    }

    /// Stands the pieces in a row, in the order in which they lie.
    pub fn arrange(&mut self) {
        let mut pieces: Vec<_> = self.pieces().iter().map(|piece| self.part(piece)).collect();
        pieces.sort_by_cached_key(|piece| rounded(piece.bounds().min.x, 1));
        self.0.clear();
        pieces.into_iter().for_each(|piece| self.append(piece));
    }

    /// Turns the strokes over: about the one vertex that holds them on, or else about their middle.
    pub fn mirror(&mut self) {
        let before = self.has_selection().then(|| self.clone());
        let (own, held) = self.joints();
        let axis = match Vec::from_iter(own.intersection(&held).filter(|&&joint| !is_foot(joint)))[..] {
            [joint] => 2 * joint.x.0,
            _ => own.first().zip(own.last()).map_or(0, |(first, last)| first.x.0 + last.x.0),
        };
        self.chosen()
            .filter(|stroke| stroke.pen.ends[0] != stroke.pen.ends[1])
            .for_each(|stroke| stroke.pen.bend.0 *= -1);
        self.carry(|end| Spot { x: rounded(Length(axis - end.x.0).units(), 1), ..end });
        if let Some(before) = before {
            self.join_new_contacts(&before);
        }
    }

    /// Drags the strokes. They stay on the ground unless clearly lifted, never sink below it, and
    /// join a vertex that they come within `reach` of.
    pub(super) fn shift(&mut self, by: Point, reach: f64) {
        let (own, held) = self.joints();
        let lowest = own.iter().map(|end| end.y.units()).fold(f64::INFINITY, f64::min);
        let mut by = Point::from(spot(by, GRID));
        if lowest + by.y < 0.4 && lowest >= 0.0 {
            by.y = -lowest;
        }
        let pairs =
            own.iter().flat_map(|&end| held.difference(&own).map(move |&other| Point::from(other) - end.into()));
        let joins = pairs.filter(|&way| (way - by).length() < reach && (way.y == by.y || lowest + by.y > 0.0));
        let by = joins.min_by(|&a, &b| (a - by).length().total_cmp(&(b - by).length())).unwrap_or(by);
        self.carry(|end| spot(Point::from(end) + by, 1));
    }

    /// The ends of the chosen strokes, and of the others.
    fn joints(&self) -> (BTreeSet<Spot>, BTreeSet<Spot>) {
        let all = !self.has_selection();
        let ends = |chosen| {
            self.0.iter().filter(move |stroke| (all || stroke.selected) == chosen).flat_map(|stroke| stroke.pen.ends)
        };
        (ends(true).collect(), ends(false).collect())
    }

    /// Moves the chosen strokes' ends. Other strokes stretch, so as to stay joined to them.
    fn carry(&mut self, to: impl Fn(Spot) -> Spot) {
        let (own, all) = (self.joints().0, !self.has_selection());
        for Stroke { pen, selected, .. } in &mut self.0 {
            for end in pen.ends.iter_mut().filter(|end| all || *selected || (own.contains(end) && !is_foot(**end))) {
                *end = to(*end);
            }
        }
    }
}
