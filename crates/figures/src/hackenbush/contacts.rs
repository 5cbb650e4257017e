//! A vertex that lies on the middle of an edge looks joined to it, so the edge is split there.

use super::draft::{Draft, Stroke, is_foot, rounded, spot};
use super::edits::GRID;
use super::gesture::nearest;
use crate::{Curve, Point, Rect};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use coppice_hackenbush::{Pen, Spot};

/// A vertex's dot overlaps an edge that is nearer than this.
const TOUCHING: f64 = 0.1;
const SEGMENTS: u32 = 32;

/// How far along a curve its nearest point to `point` is, from 0 to 1, if that is within `reach`.
fn place_on(curve: &Curve, point: Point, reach: f64) -> Option<f64> {
    // A Bézier curve stays inside the box of its control points.
    let Rect { min, max } = Rect::around(curve.0).padded(reach, reach);
    if !(min.x..=max.x).contains(&point.x) || !(min.y..=max.y).contains(&point.y) {
        return None;
    }
    let on_segment = |index: u32| {
        let [from, to] = [index, index + 1].map(|end| curve.at(f64::from(end) / f64::from(SEGMENTS)));
        let fraction = ((point - from).dot(to - from) / (to - from).dot(to - from).max(1e-12)).clamp(0.0, 1.0);
        ((point - from.toward(to, fraction)).length(), (f64::from(index) + fraction) / f64::from(SEGMENTS))
    };
    nearest((0..SEGMENTS).map(on_segment), reach)
}

/// Where a vertex touches a curve, away from the curve's ends and from the ground.
fn contact(curve: &Curve, vertex: Spot) -> Option<f64> {
    let is_clear_of = |end: Point| (end - vertex.into()).length() > TOUCHING;
    place_on(curve, vertex.into(), TOUCHING)
        .filter(|_| !is_foot(vertex) && is_clear_of(curve.0[0]) && is_clear_of(curve.0[3]))
}

/// The strokes that follow a curve from one stop to the next.
fn split(stroke: Stroke, curve: &Curve, mut stops: Vec<(f64, Spot)>) -> Vec<Stroke> {
    stops.sort_by(|a, b| a.0.total_cmp(&b.0));
    stops.insert(0, (0.0, stroke.pen.ends[0]));
    stops.push((1.0, stroke.pen.ends[1]));
    let part = |pair: &[(f64, Spot)]| {
        let [from, middle, to] = [pair[0].0, pair[0].0.midpoint(pair[1].0), pair[1].0].map(|t| curve.at(t));
        let bend = rounded((middle - from).dot((to - from).unit().left()), 10);
        Stroke { pen: Pen { ends: [pair[0].1, pair[1].1], bend }, ..stroke }
    };
    stops.windows(2).map(part).collect()
}

impl Draft {
    /// The spot on an edge that is nearest to a point, or a spot of the grid if the edge passes through one there.
    /// Edges that end at `except` are left out.
    pub(super) fn spot_on_edge(&self, point: Point, reach: f64, except: Option<Spot>) -> Option<Spot> {
        let curves = self.curves();
        let others = curves.iter().zip(&self.0).filter(|(_, stroke)| !stroke.pen.ends.map(Some).contains(&except));
        let places = others.filter_map(|(curve, _)| {
            let place = curve.at(place_on(curve, point, reach)?);
            Some(((place - point).length(), (curve, place)))
        });
        let (curve, place) = nearest(places, reach)?;
        let on_grid = spot(place, GRID);
        Some(if place_on(curve, on_grid.into(), 0.02).is_some() { on_grid } else { spot(place, 10) })
    }

    /// Splits each edge at the vertices that have come to touch it. `before` has the same strokes in the same order,
    /// but for any new ones at the end. What already touched there was typed that way, and is left alone.
    pub(super) fn join_new_contacts(&mut self, before: &Self) {
        let (curves, old_curves) = (self.curves(), before.curves());
        // Each vertex, with where it was.
        let mut vertices = BTreeMap::new();
        for (index, stroke) in self.0.iter().enumerate() {
            for (side, end) in stroke.pen.ends.into_iter().enumerate() {
                vertices.entry(end).or_insert(before.0.get(index).map(|old| old.pen.ends[side]));
            }
        }
        let moved: BTreeMap<_, _> = vertices.clone().into_iter().filter(|&(now, old)| old != Some(now)).collect();
        for (index, curve) in curves.iter().enumerate() {
            let old_curve = old_curves.get(index);
            let candidates = if old_curve == Some(curve) { &moved } else { &vertices };
            let new_contact = |(&vertex, &old_vertex): (&Spot, &Option<Spot>)| {
                let place = contact(curve, vertex)?;
                let was_touching = old_curve.zip(old_vertex).is_some_and(|(curve, old)| contact(curve, old).is_some());
                (!was_touching).then_some((place, vertex))
            };
            let stops: Vec<_> = candidates.iter().filter_map(new_contact).collect();
            if !stops.is_empty() {
                let parts = split(self.0[index], curve, stops);
                self.0[index] = parts[0];
                self.0.extend(&parts[1..]);
            }
        }
    }
}
