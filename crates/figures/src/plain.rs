//! The look of a textbook: strokes with no leaves, and no shading.

use crate::shape::Segment;
use crate::{Ink, Paint, Shape};
use alloc::vec::Vec;

/// A Hackenbush edge is one curve in a player's colour. Its leaf or its thorns follow it, filled in that colour.
fn is_stem(shape: &Shape, next: Option<&Shape>) -> bool {
    matches!(shape.ink, Ink::Left | Ink::Right)
        && matches!(shape.path.0[..], [Segment::Move(_), Segment::Curve(_)])
        && next.is_some_and(|mark| mark.ink == shape.ink && mark.paint == Paint::Fill)
}

/// Left's edges become solid lines and Right's hollow ones, so that they can be told apart in black and white.
pub fn plain(shapes: Vec<Shape>) -> Vec<Shape> {
    let (mut shapes, mut redrawn) = (shapes.into_iter().peekable(), Vec::new());
    while let Some(shape) = shapes.next() {
        if is_stem(&shape, shapes.peek()) {
            shapes.next();
            let hollow = (shape.ink == Ink::Right).then(|| shape.path.clone().stroke(Ink::Paper, 0.045));
            redrawn.push(shape.path.stroke(shape.ink, if hollow.is_some() { 0.105 } else { 0.08 }));
            redrawn.extend(hollow);
            continue;
        }
        let ink = match shape.ink {
            Ink::Soil | Ink::Shine => continue,
            Ink::Chocolate | Ink::Shade => Ink::Paper,
            Ink::Groove | Ink::Ground => Ink::Text,
            other => other,
        };
        redrawn.push(Shape { ink, ..shape });
    }
    redrawn
}
