//! Turns the presses and movements of a mouse, a finger or the keyboard's cursor into gestures.

use coppice_figures::Point;
use coppice_figures::hackenbush::{Draft, Gesture, Tool};
use coppice_hackenbush::Colour;

/// Enough to reach any point from the nearest that the arrow keys visit.
pub const KEY_REACH: f64 = 0.36;

#[derive(Clone, Debug, PartialEq)]
pub struct Pointer {
    pub tool: Tool,
    pub cursor: Option<Point>,
    /// How far from a vertex or an edge the cursor may be and still pick it.
    pub reach: f64,
    /// Where the pointer has been since it was pressed.
    pub trail: Vec<Point>,
    /// A tap that is waiting for a second, to say where to.
    pub first_tap: Option<Point>,
}

impl Default for Pointer {
    fn default() -> Self {
        Self { tool: Tool::Pen(Colour::Left), cursor: None, reach: KEY_REACH, trail: Vec::new(), first_tap: None }
    }
}

impl Pointer {
    pub fn gesture(&self, trail: Vec<Point>) -> Gesture {
        Gesture { tool: self.tool, trail, reach: self.reach }
    }

    pub fn is_dragging(&self) -> bool {
        self.trail.len() > 1
    }

    /// The gesture that would be made, were it finished now.
    pub fn under_way(&self) -> Option<Gesture> {
        if self.is_dragging() {
            return Some(self.gesture(self.trail.clone()));
        }
        let (from, to) = self.first_tap.zip(self.cursor)?;
        ((to - from).length() > KEY_REACH).then(|| self.gesture(vec![from, to]))
    }

    pub fn press(&mut self, point: Point) {
        (self.cursor, self.trail) = (Some(point), vec![point]);
    }

    /// A press that moves less than `wobble` is still a tap.
    pub fn move_to(&mut self, point: Point, wobble: f64) {
        self.cursor = Some(point);
        match self.trail[..] {
            [] => {}
            [start] if (point - start).length() < wobble => {}
            // A drag has three points or more, so that it cannot be taken for two taps.
            [_] => self.trail.extend([point; 2]),
            _ => self.trail.push(point),
        }
    }

    /// Gives the gesture that this completes, unless it is the first of two taps.
    pub fn release(&mut self, draft: &Draft) -> Option<Gesture> {
        let trail = std::mem::take(&mut self.trail);
        let last = *trail.last()?;
        let first_tap = self.first_tap.take().filter(|_| trail.len() == 1);
        let gesture = self.gesture(first_tap.into_iter().chain(trail).collect());
        if gesture.takes_hold(draft) {
            self.first_tap = Some(last);
            return None;
        }
        Some(gesture)
    }

    pub fn cancel(&mut self) {
        (self.trail, self.first_tap) = (Vec::new(), None);
    }

    /// Whether the finger that has just landed has something to do here. If not, it may scroll.
    pub fn needs_finger(&self, draft: &Draft) -> bool {
        let is_on_something = |&point: &Point| draft.hit(point, self.reach).is_some() || point.y < self.reach;
        matches!(self.tool, Tool::Select | Tool::Erase) || self.trail.first().is_some_and(is_on_something)
    }
}
