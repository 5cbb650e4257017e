//! A group of buttons that is one tab stop. The arrow keys go from each button to the next.
//!
//! Its buttons are the nodes that have `data-key`. Enter and Space click the one that has the focus.

use crate::focus::{find_all, is};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, MouseEvent, MouseEventInit};

/// Buttons that stand in rows, so that Up and Down go from row to row. Elsewhere they go through the buttons in order.
const IN_ROWS: &str = ":is(.cells, .grid, .chomp, .heaps, .painter, .diagram, tbody) *";

#[component]
pub(crate) fn Roving(#[prop(into)] label: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="roving" role="group" tabindex="-1" aria-label=move || label.get() on:keydown=press>
            {children()}
        </div>
    }
}

/// The second click of a double click would play whatever move has taken the first one's place.
pub(crate) fn is_second_click(click: &MouseEvent) -> bool {
    click.detail() > 1
}

/// For a group in which a click removes something. The second click of a double click would remove whatever has taken
/// its place.
pub(crate) fn ignore_second_click(click: MouseEvent) {
    if is_second_click(&click) {
        click.stop_propagation();
    }
}

/// The place of the tab stop among the buttons. It is kept on the group, since buttons come and go.
fn stop_of(group: &HtmlElement, count: usize) -> usize {
    group.get_attribute("data-stop").and_then(|stop| stop.parse().ok()).unwrap_or(0).min(count.saturating_sub(1))
}

/// Makes one of the group's buttons its tab stop. It is called after every redrawing.
pub(crate) fn assign_tab_stop(group: &HtmlElement) {
    for button in find_all(group, "[data-key]:not([tabindex='-1'])") {
        let _ = button.set_attribute("tabindex", "-1");
    }
    let remembered = || {
        let buttons = group.query_selector_all("[data-key]").ok()?;
        buttons.get(stop_of(group, buttons.length() as usize) as u32).map(JsCast::unchecked_into)
    };
    if let Some(stop) = ["[data-key]:focus", "[data-key][data-hinted]"]
        .iter()
        .find_map(|selector| find_all(group, selector).pop())
        .or_else(remembered)
    {
        let _ = stop.set_attribute("tabindex", "0");
    }
}

fn press(event: KeyboardEvent) {
    let Some(group) = event.current_target().map(JsCast::unchecked_into::<HtmlElement>) else { return };
    let buttons = find_all(&group, "[data-key]");
    let focused = buttons.iter().position(|button| is(button, ":focus"));
    if event.ctrl_key() || event.meta_key() || event.alt_key() || (focused.is_none() && !is(&group, ":focus")) {
        return;
    }
    let (here, count, key) = (focused.unwrap_or(stop_of(&group, buttons.len())), buttons.len().max(1), event.key());
    let is_grid = buttons.get(here).is_some_and(|button| is(button, IN_ROWS));
    let stop = match key.as_str() {
        "ArrowUp" if is_grid => nearest_in_line(&buttons, here, -1.0),
        "ArrowDown" if is_grid => nearest_in_line(&buttons, here, 1.0),
        "ArrowRight" | "ArrowUp" => (here + 1) % count,
        "ArrowLeft" | "ArrowDown" => (here + count - 1) % count,
        "Home" => 0,
        "End" => count - 1,
        "Enter" | " " => here,
        _ => return,
    };
    // Even while there are no buttons, these keys must not scroll the page away.
    event.prevent_default();
    let Some(button) = buttons.get(stop) else { return };
    let _ = group.set_attribute("data-stop", &stop.to_string());
    let _ = button.focus();
    assign_tab_stop(&group);
    // A key that is held down repeats, and would go on to make the other side's moves.
    if focused.is_some() && matches!(key.as_str(), "Enter" | " ") && !event.repeat() {
        click(button);
    }
}

/// The nearest button above the one at `here`, or below it if `down` is positive. Without any, the focus stays.
fn nearest_in_line(buttons: &[HtmlElement], here: usize, down: f64) -> usize {
    let middle = |button: &HtmlElement| {
        let bounds = button.get_bounding_client_rect();
        [bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0]
    };
    let from = middle(&buttons[here]);
    let distance = |(index, button): (usize, &HtmlElement)| {
        let [x, y] = middle(button);
        let (aside, ahead) = ((x - from[0]).abs(), down * (y - from[1]));
        (ahead > 4.0).then_some((ahead + 3.0 * aside, index))
    };
    buttons.iter().enumerate().filter_map(distance).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(here, |(_, index)| index)
}

/// An SVG node has no `click()` of its own.
fn click(button: &HtmlElement) {
    let options = MouseEventInit::new();
    options.set_bubbles(true);
    if let Ok(click) = MouseEvent::new_with_mouse_event_init_dict("click", &options) {
        let _ = button.dispatch_event(&Event::from(click));
    }
}
