//! Drawing with the keyboard, and saying what is at its cursor.

use super::pointing::finish_gesture;
use crate::studio::Studio;
use crate::studio::model::{KEY_REACH, Pointer};
use coppice_figures::hackenbush::{Draft, Gesture, Hit, Tool};
use coppice_figures::{Look, Point, Rect};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

const STEP: f64 = 0.5;

/// `spoken` is set to what is at the cursor afterwards.
pub(super) fn press(studio: Studio, viewport: Rect, spoken: RwSignal<String>, event: &KeyboardEvent) {
    let middle = Point::new((viewport.min.x + viewport.size().x / 2.0).round(), 0.0);
    let here = studio.pointer.read().cursor.unwrap_or(middle);
    let point_at = |point| {
        studio.pointer.write().cursor = Some(point);
        spoken.set(describe(&studio.pointer.read(), &studio.work.read().draft, point));
    };
    let step = if event.shift_key() { STEP / 2.0 } else { STEP };
    let go = |right: f64, up: f64| {
        let on_grid = |along: f64, steps: f64| ((along / step).round() + steps) * step;
        let x = on_grid(here.x, right).clamp(viewport.min.x, viewport.max.x);
        point_at(Point::new(x, on_grid(here.y, up).clamp(0.0, viewport.max.y)));
    };
    let has_selection = studio.work.read().draft.has_selection();
    studio.pointer.write().reach = KEY_REACH;
    match (event.ctrl_key() || event.meta_key(), event.key().to_ascii_lowercase().as_str()) {
        _ if event.alt_key() => return,
        (true, "a") => studio.edit_draft(|draft| draft.select(|_| true)),
        (true, _) => return,
        (_, "arrowleft") => go(-1.0, 0.0),
        (_, "arrowright") => go(1.0, 0.0),
        (_, "arrowup") => go(0.0, 1.0),
        (_, "arrowdown") => go(0.0, -1.0),
        (_, key @ ("n" | "p")) => point_at(next_stop(&studio.work.get().draft, here, key == "n").unwrap_or(here)),
        (_, "enter" | " ") => {
            studio.pointer.write().press(here);
            finish_gesture(studio);
            point_at(here);
        }
        (_, "delete" | "backspace") if has_selection => studio.edit_draft(Draft::delete),
        (_, "delete" | "backspace") => {
            let erase = Gesture { tool: Tool::Erase, trail: vec![here], reach: KEY_REACH };
            studio.edit_draft(|draft| *draft = erase.apply(draft));
            point_at(here);
        }
        (_, "escape") => {
            studio.pointer.write().cancel();
            studio.edit_draft(|draft| draft.select(|_| false));
        }
        _ => return,
    }
    event.prevent_default();
}

/// The next vertex or middle of an edge, from left to right or back, and then round again.
fn next_stop(draft: &Draft, here: Point, is_forward: bool) -> Option<Point> {
    let order =
        |point: &Point| [point.x, point.y].map(|along| Point::svg_length(along) * if is_forward { 1 } else { -1 });
    let curves = draft.curves();
    let stops = || curves.iter().flat_map(|curve| [0.0, 0.5, 1.0].map(|t| curve.at(t)));
    stops().filter(|stop| order(stop) > order(&here)).min_by_key(order).or_else(|| stops().min_by_key(order))
}

fn describe(pointer: &Pointer, draft: &Draft, point: Point) -> String {
    let spot = draft.snap(point, KEY_REACH, None);
    let what = match draft.hit(point, KEY_REACH) {
        Some(Hit::Edge(index)) => {
            let stroke = draft.strokes()[index];
            let selected = if stroke.selected { ", selected," } else { "" };
            format!("{} edge{selected}", Look::default().colour_name(stroke.colour.owner()))
        }
        _ if spot.y.0 == 0 => "Ground".into(),
        Some(Hit::Vertex(_)) => "Vertex".into(),
        None => "Empty".into(),
    };
    let holding = if pointer.first_tap.is_some() { " Holding." } else { "" };
    format!("{what} at {}, height {}.{holding}", spot.x, spot.y)
}
