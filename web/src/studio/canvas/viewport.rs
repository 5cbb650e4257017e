//! The part of the plane that the canvas shows.

use crate::studio::Studio;
use crate::ui::shapes::point_at;
use coppice_figures::hackenbush::Draft;
use coppice_figures::{Point, Rect};
use leptos::prelude::*;
use leptos::svg::Svg;
use web_sys::Element;

/// The drawing, the ground, and space to draw on.
fn framing(draft: &Draft) -> Rect {
    let drawn = draft.bounds();
    let margin = (3.0 - drawn.size().x / 2.0).max(1.2);
    Rect {
        min: Point::new(drawn.min.x - margin, drawn.min.y.min(0.0) - 0.85),
        max: Point::new(drawn.max.x + margin, (drawn.max.y + (drawn.max.y / 5.0).max(1.2)).max(4.0)),
    }
}

fn is_in_sight(draft: &Draft, svg: &Element) -> Option<bool> {
    let (drawn, screen) = (draft.bounds().padded(0.45, 0.6), svg.get_bounding_client_rect());
    let min = point_at(svg, [screen.left(), screen.bottom()])?.point;
    let max = point_at(svg, [screen.right(), screen.top()])?.point;
    Some(min.x <= drawn.min.x && min.y <= drawn.min.y && drawn.max.x <= max.x && drawn.max.y <= max.y)
}

/// The viewport holds still while the drawing fits it, so that nothing moves from under the pen.
pub(super) fn follow_the_drawing(studio: Studio, svg: NodeRef<Svg>) -> ReadSignal<Rect> {
    let (viewport, set_viewport) = signal(framing(&studio.work.read_untracked().draft));
    let id = Memo::new(move |_| studio.workspace.read().id().to_string());
    Effect::new(move |previous_id: Option<String>| {
        let (id, draft) = (id.get(), &studio.work.read().draft);
        let (now, wanted) = (viewport.get_untracked().size(), framing(draft));
        let fits =
            draft.strokes().is_empty() || svg.get_untracked().and_then(|svg| is_in_sight(draft, &svg)) == Some(true);
        let is_too_wide = now.x > 1.8 * wanted.size().x || now.y > 1.8 * wanted.size().y;
        if previous_id.as_ref() != Some(&id) || !fits || is_too_wide {
            set_viewport.set(wanted);
        }
        id
    });
    viewport
}
