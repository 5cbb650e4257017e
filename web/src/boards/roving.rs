//! The keyboard on a board: its moves are one tab stop, and arrow keys go from one to the next.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, SvgElement};

/// The name of the move whose button an event happened in.
pub(super) fn move_of(event: &Event) -> Option<String> {
    event.target()?.dyn_into::<Element>().ok()?.closest("[data-move]").ok()??.get_attribute("data-move")
}

/// Wraps a board. `changed` must read whatever its `[data-move]` buttons depend on.
pub(super) fn view(board: AnyView, label: Signal<String>, changed: Signal<()>) -> AnyView {
    let group = NodeRef::<Div>::new();
    // The button that has the tab stop, and whether the focus should come back to it after a move.
    let place = StoredValue::new((0u32, false));
    let settle = move |focus: bool| -> Option<()> {
        let buttons = group.try_get_untracked()??.query_selector_all("[data-move]").ok()?;
        let stop = place.get_value().0.min(buttons.length().checked_sub(1)?);
        for i in 0..buttons.length() {
            // `focus` is the same method on SVG and HTML elements.
            let button: SvgElement = buttons.get(i)?.unchecked_into();
            button.set_attribute("tabindex", if i == stop { "0" } else { "-1" }).ok()?;
            if focus && i == stop {
                button.focus().ok()?;
            }
        }
        Some(())
    };
    Effect::new(move |_| {
        changed.get();
        // The buttons are redrawn by effects that may run after this one.
        leptos::task::spawn_local(async move {
            leptos::task::tick().await;
            let parked = group.try_get_untracked().flatten().is_some_and(|group| group.matches(":focus").unwrap_or(false));
            settle(parked && place.get_value().1);
        });
    });
    let on_key = move |event: KeyboardEvent| -> Option<()> {
        let group = group.get_untracked().filter(|_| !(event.ctrl_key() || event.meta_key() || event.alt_key()))?;
        let buttons = group.query_selector_all("[data-move]").ok()?;
        let (count, target) = (buttons.length(), event.target()?.unchecked_into::<Element>());
        let Some(here) = (0..count).find(|&i| buttons.get(i).is_some_and(|button| button == *target)) else {
            // While the other side moves, the space bar must not scroll the page away.
            return (target == **group && event.key() == " ").then(|| event.prevent_default());
        };
        let next = match event.key().as_str() {
            "ArrowRight" | "ArrowUp" => (here + 1) % count,
            "ArrowLeft" | "ArrowDown" => (here + count - 1) % count,
            "Home" => 0,
            "End" => count - 1,
            "Enter" | " " => {
                event.prevent_default();
                place.set_value((here, true));
                // The button is about to go, so the focus waits on the board for the next moves.
                group.focus().ok()?;
                let click = web_sys::MouseEventInit::new();
                click.set_bubbles(true);
                return target.dispatch_event(&MouseEvent::new_with_mouse_event_init_dict("click", &click).ok()?.into()).ok().map(drop);
            }
            _ => return None,
        };
        event.prevent_default();
        place.set_value((next, true));
        settle(true)
    };
    view! {
        <div
            class="roving"
            role="group"
            tabindex="-1"
            aria-label=move || label.get()
            node_ref=group
            on:keydown=move |event| { on_key(event); }
            on:pointerdown=move |_| place.update_value(|place| place.1 = false)
        >
            {board}
        </div>
    }
    .into_any()
}
