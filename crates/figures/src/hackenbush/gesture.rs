//! What a drag does to a draft. Two taps, or two presses of a key, are a drag from one to the other.

use super::draft::{Draft, Stroke, is_foot, rounded, spot};
use super::edits::GRID;
use crate::{Point, Rect};
use alloc::vec::Vec;
use coppice_hackenbush::{Colour, Length, Pen, Spot};

/// An edge attracts an end from this far. It is less than the grid's step, so an end can be put beside an edge.
const EDGE_PULL: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen(Colour),
    Move,
    Select,
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Vertex(Spot),
    Edge(usize),
}

impl Draft {
    /// What lies within `reach` of a point. An edge's middle belongs to the edge, however short it is.
    pub fn hit(&self, point: Point, reach: f64) -> Option<Hit> {
        let curves = self.curves();
        let edge = nearest(curves.iter().enumerate().map(|(i, curve)| (point.distance_to(&curve.samples()), i)), reach);
        let reach = edge.map_or(reach, |i| reach.min((curves[i].at(0.5) - point).length()));
        self.vertex_near(point, reach, None).map(Hit::Vertex).or(edge.map(Hit::Edge))
    }

    fn vertex_near(&self, point: Point, reach: f64, except: Option<Spot>) -> Option<Spot> {
        let ends = self.0.iter().flat_map(|stroke| stroke.pen.ends).filter(|&end| Some(end) != except);
        nearest(ends.map(|end| ((point - end.into()).length(), end)), reach)
    }

    /// Where an end that is put down at a point goes: to a vertex, the ground, an edge or the grid.
    pub fn snap(&self, point: Point, reach: f64, except: Option<Spot>) -> Spot {
        let height = if point.y < reach.clamp(0.2, 0.36) { 0.0 } else { point.y };
        let on_grid = spot(Point::new(point.x, height), GRID);
        let on_edge = || self.spot_on_edge(point, reach.min(EDGE_PULL), except).filter(|_| !is_foot(on_grid));
        self.vertex_near(point, reach, except).or_else(on_edge).unwrap_or(on_grid)
    }
}

pub(super) fn nearest<T>(candidates: impl Iterator<Item = (f64, T)>, reach: f64) -> Option<T> {
    candidates.filter(|(distance, _)| *distance < reach).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, found)| found)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gesture {
    pub tool: Tool,
    /// The points that the pointer has passed through. A tap has only one.
    pub trail: Vec<Point>,
    /// How far from a vertex or an edge the pointer may be and still pick it.
    pub reach: f64,
}

impl Gesture {
    /// Whether it is a tap that takes hold of something, and waits for a second to say where to.
    pub fn takes_hold(&self, draft: &Draft) -> bool {
        let [point] = self.trail[..] else { return false };
        match (self.tool, draft.hit(point, self.reach)) {
            (Tool::Pen(_), hit) => !matches!(hit, Some(Hit::Edge(_))),
            (Tool::Move, hit) => hit.is_some(),
            _ => false,
        }
    }

    /// The box that it selects by, if it does.
    pub fn lasso(&self, draft: &Draft) -> Option<Rect> {
        let [from, .., to] = self.trail[..] else { return None };
        (self.tool == Tool::Select && !self.grips_selection(draft)).then(|| Rect::around([from, to]))
    }

    fn grips_selection(&self, draft: &Draft) -> bool {
        let selected = |i: usize| draft.0[i].selected;
        self.trail.len() > 1
            && match draft.hit(self.trail[0], self.reach) {
                Some(Hit::Edge(i)) => selected(i),
                Some(Hit::Vertex(end)) => {
                    self.tool == Tool::Select
                        && draft.0.iter().any(|stroke| stroke.selected && stroke.pen.ends.contains(&end))
                }
                None => false,
            }
    }

    pub fn apply(&self, before: &Draft) -> Draft {
        let mut draft = before.clone();
        let (Some(&from), Some(&to)) = (self.trail.first(), self.trail.last()) else { return draft };
        let is_tap = self.trail.len() == 1;
        match (self.tool, before.hit(from, self.reach)) {
            (Tool::Pen(colour), Some(Hit::Edge(i))) if is_tap => draft.0[i].colour = colour,
            (Tool::Pen(_) | Tool::Move, _) if is_tap => {}
            (Tool::Pen(colour), _) => {
                draft.0.extend(self.pen(before).map(|pen| Stroke { pen, colour, selected: false }))
            }
            (Tool::Move | Tool::Select, _) if self.grips_selection(before) => draft.shift(to - from, self.reach),
            (Tool::Move, Some(Hit::Vertex(old))) => {
                let new = before.snap(to, self.reach, Some(old));
                draft
                    .0
                    .iter_mut()
                    .flat_map(|stroke| &mut stroke.pen.ends)
                    .filter(|end| **end == old)
                    .for_each(|end| *end = new);
            }
            (Tool::Move, Some(Hit::Edge(i))) => draft.0[i].pen.bend = bend_through(before.0[i].pen.ends, to),
            (Tool::Move, None) => {}
            (Tool::Select, _) if let Some(Rect { min, max }) = self.lasso(before) => {
                let middles: Vec<_> = before.curves().iter().map(|curve| curve.at(0.5)).collect();
                draft.select(|i| (min.x..=max.x).contains(&middles[i].x) && (min.y..=max.y).contains(&middles[i].y));
            }
            (Tool::Select, Some(Hit::Edge(i))) => draft.0[i].selected ^= true,
            (Tool::Select, Some(Hit::Vertex(end))) => {
                let touches = |piece: &Vec<usize>| piece.iter().any(|&i| before.0[i].pen.ends.contains(&end));
                let pieces: Vec<_> = before.pieces().into_iter().filter(touches).flatten().collect();
                draft.select(|i| pieces.contains(&i));
            }
            (Tool::Select, None) => draft.select(|_| false),
            (Tool::Erase, hit) => {
                let mut crossed = before.curves().into_iter().enumerate().map(|(i, curve)| {
                    let rubbed = |&point: &Point| point.distance_to(&self.trail) < 0.1;
                    hit == Some(Hit::Edge(i)) || curve.samples()[1..8].iter().any(rubbed)
                });
                draft.0.retain(|_| crossed.next() == Some(false));
            }
        }
        if self.tool != Tool::Erase {
            draft.join_new_contacts(before);
        }
        draft
    }

    /// A new edge, which bows as the trail clearly does. A trail that comes back makes a loop.
    fn pen(&self, draft: &Draft) -> Option<Pen> {
        let ends = [self.trail.first()?, self.trail.last()?].map(|&end| draft.snap(end, self.reach, None));
        let bows = self.trail.iter().map(|&point| {
            if ends[0] == ends[1] { rounded((point - ends[0].into()).length(), 50) } else { bend_through(ends, point) }
        });
        let bow = bows.max_by_key(|bow| bow.0.abs())?;
        let is_clear = bow.units().abs() > self.reach.max(0.25) && self.trail.len() > 2;
        (ends[0] != ends[1] || is_clear || self.trail.len() == 2)
            .then_some(Pen { ends, bend: if is_clear { bow } else { Length(0) } })
    }
}

/// The bend that brings an edge's middle level with a point.
fn bend_through(ends: [Spot; 2], point: Point) -> Length {
    let [from, to] = ends.map(Point::from);
    rounded(
        if from == to { (point - from).length().max(0.4) } else { (point - from).dot((to - from).unit().left()) },
        50,
    )
}
