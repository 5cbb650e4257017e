//! The picture of a bar, with a handle on each side that can be dragged.

use super::typed_position;
use crate::studio::model::{Editor, Source};
use crate::studio::use_studio;
use crate::ui::shapes::{PicturePoint, Tag, paths, point_of};
use coppice_figures::chocolate::ChocolateLayout;
use coppice_figures::{Layout, Look, Point, Rect};
use coppice_games::chocolate::Chocolate;
use leptos::prelude::*;
use leptos::svg::Svg;
use web_sys::PointerEvent;

/// A finger further than this many pixels from every handle is scrolling the page.
const FINGER_REACH: f64 = 24.0;

fn layout_of(bar: &Chocolate) -> Option<ChocolateLayout> {
    ChocolateLayout::new(bar, Look::default()).ok()
}

fn handle_at([side, step]: [Point; 2]) -> Point {
    side + step.unit() * 0.5
}

/// A handle that is being dragged.
#[derive(Clone, Copy)]
struct Drag {
    start: Chocolate,
    direction: usize,
    from: Point,
    /// The movement that adds one groove.
    step: Point,
}

impl Drag {
    /// Takes the nearest handle, if it is within `reach` pixels.
    fn begin(start: Chocolate, press: PicturePoint, reach: f64) -> Option<Self> {
        let pixels_to = |side| (handle_at(side) - press.point).length() * press.pixels_per_unit;
        let sides = layout_of(&start)?.sides(&start).into_iter().enumerate();
        let (direction, side) = sides.min_by(|a, b| pixels_to(a.1).total_cmp(&pixels_to(b.1)))?;
        (pixels_to(side) <= reach).then_some(Self { start, direction, from: press.point, step: side[1] })
    }

    fn bar_at(self, point: Point) -> Option<Chocolate> {
        let added = (point - self.from).dot(self.step) / self.step.dot(self.step);
        let count = *self.start.counts().get(self.direction)? as f64 + added;
        Some(self.start.resized(self.direction, count.round() as u64)).filter(ChocolateLayout::can_draw)
    }
}

#[component]
pub(super) fn ResizableBar() -> impl IntoView {
    let studio = use_studio();
    let bar = typed_position::<Chocolate>(studio);
    let (svg, drag) = (NodeRef::<Svg>::new(), RwSignal::new(None::<Drag>));
    // The view holds still during a drag.
    let bounds = Memo::new(move |_| {
        let framed = drag.get().map(|drag| drag.start).or(bar.get())?;
        Some(layout_of(&framed)?.bounds().padded(1.2, 1.2))
    });
    let press = move |event: PointerEvent| {
        let Some(svg) = svg.get().filter(|_| event.is_primary() && event.button() == 0) else { return };
        let reach = if event.pointer_type() == "mouse" { f64::INFINITY } else { FINGER_REACH };
        drag.set(bar.get().zip(point_of(&svg, &event)).and_then(|(bar, press)| Drag::begin(bar, press, reach)));
        if drag.read().is_some() {
            studio.edit(Editor::end_run);
            let _ = svg.set_pointer_capture(event.pointer_id());
        }
    };
    let follow = move |event: PointerEvent| {
        let resized =
            || drag.get().filter(|_| event.is_primary())?.bar_at(point_of(svg.get()?.as_ref(), &event)?.point);
        if let Some(resized) = resized().filter(|resized| Some(*resized) != bar.get()) {
            studio.edit(|editor| editor.set_position(Some(Source::Handle), resized.to_string()));
        }
    };
    let cancel = move |_| {
        if drag.read().is_some() {
            studio.edit(|editor| editor.cancel_run(Source::Handle));
        }
    };
    let advice = move || match bounds.get() {
        Some(_) => "Drag a letter outward or inward to size the bar, as far as its shape allows.",
        None => "This bar is too large to draw, and is played by its counts.",
    };
    view! {
        <Show when=move || bounds.read().is_some()>
            <svg
                node_ref=svg
                class="sized"
                role="img"
                aria-label=move || bar.get().and_then(|bar| Some(layout_of(&bar)?.describe(&bar)))
                viewBox=move || bounds.get().unwrap_or_default().view_box()
                on:pointerdown=press
                on:pointermove=follow
                on:pointercancel=cancel
                on:lostpointercapture=move |_| drag.set(None)
                on:touchstart=move |event| {
                    if drag.read().is_some() {
                        event.prevent_default();
                    }
                }
            >
                {move || bar.get().zip(bounds.get()).map(|(bar, bounds)| view! { <BarWithHandles bar bounds /> })}
            </svg>
        </Show>
        <p class="advice">{advice}</p>
    }
}

#[component]
fn BarWithHandles(bar: Chocolate, bounds: Rect) -> impl IntoView {
    let layout = layout_of(&bar)?;
    let size = (bounds.size().y / 17.0).max(bounds.size().x / 24.0);
    let sides = layout.sides(&bar).into_iter().zip(bar.bar().letters().chars());
    let handle = |(side, letter): (_, char)| view! { <Tag at=handle_at(side) size label=letter.into() is_gold=true /> };
    Some(view! {
        <g>{layout.pieces().iter().map(|piece| paths(&piece.shapes)).collect_view()}</g>
        <g class="notes">{sides.map(handle).collect_view()}</g>
    })
}
