//! A finished picture, ready to be written out.

use crate::{Ink, Layout, Look, Paint, Point, Rect, Shape};
use alloc::string::String;
use alloc::vec::Vec;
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
        let shapes = layout.backdrop().into_iter().chain(pieces.flat_map(|(piece, _)| piece.shapes)).collect();
        Ok(Self { bounds: layout.bounds(), shapes, labels: layout.labels(), description: layout.describe(now) })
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
    }

    /// The same picture, with bounds that hold all that is drawn and this much more.
    pub fn cropped(self, margin: f64) -> Self {
        let corners = self.labels.iter().flat_map(|label| [label.bounds().min, label.bounds().max]);
        let inked = self.shapes.iter().flat_map(|shape| {
            let reach = if let Paint::Stroke { width, .. } = shape.paint { width / 2.0 } else { 0.0 };
            let reach = Point::new(reach, reach);
            shape.points().into_iter().flat_map(move |point| [point - reach, point + reach])
        });
        Self { bounds: Rect::around(inked.chain(corners)).padded(margin, margin), ..self }
    }
}
