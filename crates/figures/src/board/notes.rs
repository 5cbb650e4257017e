//! Places for the labels that are written on moves, so that no two overlap.

use crate::{Label, Path, Point, Rect, Target};
use alloc::vec::Vec;

/// Half the width and half the height of a rounded label with that text.
pub fn note_size(text: &str, size: f64) -> Point {
    Point::new(0.32 * size * (text.chars().count() as f64 - 1.0) + 0.8 * size, 0.8 * size)
}

/// The size of text that suits the notes on a picture of those bounds.
pub fn note_size_for(bounds: Rect) -> f64 {
    (bounds.size().y / 24.0).max(bounds.size().x / 36.0).clamp(0.17, 0.3)
}

/// The line that, drawn thick, is the rounded label behind that text.
pub fn note_line(at: Point, text: &str, size: f64) -> Path {
    let half = note_size(text, size);
    Path::line([-1.0, 1.0].map(|side| at + Point::new(side * (half.x - half.y), 0.0)))
}

/// A place for each note, in order. A note goes at its move's anchor or else along the move, or
/// beside it. It has no place if all of those are taken, by an earlier note or by a fixed label.
pub fn place_notes<Move>(notes: &[(&Target<Move>, &str)], size: f64, fixed: &[Label]) -> Vec<Option<Point>> {
    let around = |at: Point, half: Point| Rect { min: at - half, max: at + half };
    let mut taken: Vec<_> =
        fixed.iter().map(|label| around(label.at, note_size(&label.text, label.size) * 0.7)).collect();
    let place = |&(target, text): &(&Target<Move>, &str)| {
        let half = note_size(text, size);
        let (&from, &to) = target.spine.first().zip(target.spine.last())?;
        let along = [0.9, 0.1, 0.75, 0.25, 0.6, 0.4].map(|fraction| from.toward(to, fraction));
        let beside = [-2.1, 2.1].map(|widths| target.anchor + Point::new(widths * half.x, 0.0));
        // Only a straight groove has room along it. A place along a short edge would be at another's end.
        let mut places = [target.anchor]
            .into_iter()
            .chain(if target.spine.len() == 2 { &along[..] } else { &beside }.iter().copied());
        let free = places.find(|&at| !taken.iter().rev().any(|&other| around(at, half).overlaps(other)))?;
        taken.push(around(free, half));
        Some(free)
    };
    notes.iter().map(place).collect()
}
