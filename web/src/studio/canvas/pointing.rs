//! Drawing with a mouse, a pen or a finger.

use crate::studio::Studio;
use crate::ui::shapes::{PicturePoint, point_of};
use leptos::prelude::*;
use leptos::svg::Svg;
use web_sys::{Element, Event, PointerEvent};

/// A press that moves less than this many pixels is a tap.
const WOBBLE: f64 = 7.0;
/// How many pixels from a vertex or an edge a press may be, and still pick it.
const FINGER_REACH: f64 = 22.0;
const MOUSE_REACH: f64 = 15.4;

/// Finds where the event is, and sets the pointer's reach to suit the device.
fn locate(studio: Studio, svg: NodeRef<Svg>, event: &PointerEvent) -> Option<PicturePoint> {
    let place = point_of(svg.get_untracked()?.as_ref(), event).filter(|_| event.is_primary())?;
    let pixels = if event.pointer_type() == "mouse" { MOUSE_REACH } else { FINGER_REACH };
    studio.pointer.write().reach = pixels / place.pixels_per_unit;
    Some(place)
}

pub(super) fn press(studio: Studio, svg: NodeRef<Svg>, event: &PointerEvent) {
    if let Some(place) = locate(studio, svg, event).filter(|_| event.button() == 0) {
        let _ = event_target::<Element>(event).set_pointer_capture(event.pointer_id());
        studio.pointer.write().press(place.point);
    }
}

pub(super) fn follow(studio: Studio, svg: NodeRef<Svg>, event: &PointerEvent) {
    if let Some(place) = locate(studio, svg, event) {
        studio.pointer.write().move_to(place.point, WOBBLE / place.pixels_per_unit);
    }
}

pub(super) fn release(studio: Studio, event: &PointerEvent) {
    if event.is_primary() {
        finish_gesture(studio);
    }
}

pub(super) fn finish_gesture(studio: Studio) {
    let gesture = studio.pointer.write().release(&studio.work.read().draft);
    if let Some(gesture) = gesture {
        studio.edit_draft(|draft| *draft = gesture.apply(draft));
    }
}

/// Keeps the page from scrolling under a finger that has something to do.
pub(super) fn claim_touch(studio: Studio, event: &Event) {
    if studio.pointer.read().needs_finger(&studio.work.read().draft) {
        event.prevent_default();
    }
}

/// A canvas also loses the focus when the whole studio is removed, and its signals may be gone by then.
pub(super) fn hide_cursor(studio: Studio) {
    studio.pointer.try_update(|pointer| pointer.cursor = None);
}
