//! A finished picture, ready to be written out.

use crate::board::place_notes;
use crate::{Ink, Layout, Look, Note, Paint, Point, Rect, Shape, Tag, Target, Underlay};
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::MoveName;
use coppice_values::Fault;

/// Text, centred on a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub at: Point,
    pub text: String,
    pub size: f64,
    pub ink: Ink,
}

impl Label {
    /// A label that shows only the two ends of a text with more than `most` characters.
    pub(crate) fn abridged(at: Point, text: &str, most: usize, size: f64, ink: Ink) -> Self {
        let (count, end) = (text.chars().count(), most / 2);
        let ends = text.chars().take(end).chain(['…']).chain(text.chars().skip(count.saturating_sub(end) + 1));
        Self { at, text: if count > most { ends.collect() } else { text.into() }, size, ink }
    }

    /// About the room that the text takes.
    pub fn bounds(&self) -> Rect {
        Rect::around([self.at]).padded(0.28 * self.size * self.text.chars().count() as f64, 0.55 * self.size)
    }

    pub fn baseline(&self) -> Point {
        self.at - Point::UP * (0.34 * self.size)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub bounds: Rect,
    pub shapes: Vec<Shape>,
    /// Drawn over the shapes.
    pub labels: Vec<Label>,
    /// The values on the moves, which are drawn last.
    pub tags: Vec<Tag>,
    /// The picture as a screen reader says it.
    pub description: String,
}

impl Picture {
    /// The most characters in a caption.
    pub const MAX_CAPTION: usize = 2_000;

    /// What a board of that layout shows at the end of `trail`.
    pub fn of<L: Layout>(trail: &[L::Game], look: Look) -> Result<Self, Fault> {
        let Some((start, now)) = trail.first().zip(trail.last()) else { return Ok(Self::default()) };
        let layout = L::new(start, look)?;
        let pieces = layout.pieces().into_iter().zip(layout.present(now)).filter(|&(_, present)| present);
        let Underlay { shapes, labels } = layout.underlay(now, true);
        let shapes =
            layout.backdrop().into_iter().chain(shapes).chain(pieces.flat_map(|(piece, _)| piece.shapes)).collect();
        Ok(Self {
            bounds: layout.bounds(),
            shapes,
            labels: [layout.labels(), labels].concat(),
            tags: Vec::new(),
            description: layout.describe(now),
        })
    }

    /// Writes each note on its move, in text of that size, and grows to hold them all.
    pub fn annotate(&mut self, notes: &[Note], targets: &[Target<MoveName>], size: f64) {
        self.tags = place_notes(notes, targets, size, &self.labels);
        self.bounds = self.bounds.holding(self.tags.iter().map(|tag| tag.bounds().padded(0.05, 0.05)));
    }

    /// The shapes to draw, with those of the tags.
    pub(crate) fn all_shapes(&self) -> Vec<Shape> {
        self.shapes.iter().cloned().chain(self.tags.iter().flat_map(Tag::shapes)).collect()
    }

    pub(crate) fn all_labels(&self) -> Vec<Label> {
        self.labels.iter().cloned().chain(self.tags.iter().map(Tag::label)).collect()
    }

    /// The factor that gives a unit the length `unit`, or less if the picture would not fit `room`.
    pub(crate) fn scale_to_fit(&self, unit: f64, room: f64) -> f64 {
        unit.min(room / self.bounds.size().x.max(self.bounds.size().y))
    }

    /// Adds another picture, enlarged by `scale` and then moved by `shift`. The bounds stay as they are.
    pub(crate) fn add(&mut self, other: &Self, scale: f64, shift: Point) {
        let place = |point: Point| point * scale + shift;
        self.shapes.extend(other.shapes.iter().map(|shape| shape.moved(&place, scale)));
        self.labels.extend(other.labels.iter().map(|label| Label {
            at: place(label.at),
            size: label.size * scale,
            ..label.clone()
        }));
        self.tags.extend(other.tags.iter().map(|tag| Tag {
            at: place(tag.at),
            size: tag.size * scale,
            foot: tag.foot.map(place),
            ..tag.clone()
        }));
    }

    /// The upright strip between two places, with whatever starts in it.
    pub(crate) fn between(&self, left: f64, right: f64) -> Self {
        let is_inside = |point: &Point| (left..right).contains(&point.x);
        Self {
            bounds: Rect { min: Point { x: left, ..self.bounds.min }, max: Point { x: right, ..self.bounds.max } },
            shapes: self.shapes.iter().filter(|shape| shape.points().first().is_some_and(is_inside)).cloned().collect(),
            labels: self.labels.iter().filter(|label| is_inside(&label.at)).cloned().collect(),
            ..Self::default()
        }
    }

    /// The same picture, with bounds that hold all that is drawn and this much more.
    pub fn cropped(self, margin: f64) -> Self {
        let boxes = self.labels.iter().map(Label::bounds).chain(self.tags.iter().map(Tag::bounds));
        let corners = boxes.flat_map(|Rect { min, max }| [min, max]);
        let inked = self.shapes.iter().flat_map(|shape| {
            let reach = if let Paint::Stroke { width, .. } = shape.paint { width / 2.0 } else { 0.0 };
            let reach = Point::new(reach, reach);
            shape.points().into_iter().flat_map(move |point| [point - reach, point + reach])
        });
        Self { bounds: Rect::around(inked.chain(corners)).padded(margin, margin), ..self }
    }
}
