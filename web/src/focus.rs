//! Keeps the keyboard's place while an element redraws.
//!
//! A browser drops the focus when the focused node is removed, as every move's button is once the
//! move is made. The focus is then handed on, within the nearest node that has `data-region`.

use crate::ui::{assign_tab_stop, listen};
use js_sys::Array;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

/// Who takes over the focus in a region, best first. A board's own buttons, such as Zoom, never do.
const HEIRS: [&str; 5] = [
    "[data-move][tabindex='0']",
    "[data-key][tabindex='0']",
    "input",
    ".roving",
    "button:not([aria-disabled], .zoom *), [tabindex='0']",
];

pub(crate) fn find_all(within: &Element, selector: &str) -> Vec<HtmlElement> {
    let found = within.query_selector_all(selector).ok();
    let nodes = found.iter().flat_map(|found| (0..found.length()).filter_map(|i| found.get(i)));
    nodes.map(JsCast::unchecked_into).collect()
}

pub(crate) fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

struct Keeper {
    frame: HtmlElement,
    /// The node that last had the focus, and the groups and regions round it, the nearest first.
    place: RefCell<Vec<Element>>,
    /// After a click or a touch the focus stays in the element, but no button is picked out.
    is_by_keyboard: Cell<bool>,
}

impl Keeper {
    fn note_place(&self, focused: Element) {
        let outer = |inner: &Element| inner.parent_element()?.closest(".roving, [data-region]").ok()?;
        self.place.replace(std::iter::successors(Some(focused), outer).collect());
    }

    /// Hands the focus on if it has been dropped, or if it was only waiting for something to take it.
    fn hand_on(&self) {
        let place = self.place.borrow().clone();
        let Some(focused) = place.first() else { return };
        let is_dropped = !focused.is_connected() && document().active_element() == document().body().map(Into::into);
        if !is_dropped && !is(focused, ":is(.roving, [data-region]):focus") {
            return;
        }
        let Some(region) = place.iter().find(|outer| outer.is_connected() && is(outer, "[data-region]")) else {
            return;
        };
        let own_group = place.iter().find(|outer| outer.is_connected() && is(outer, ".roving"));
        let first_in = |within: &Element, selector: &str| find_all(within, selector).into_iter().next();
        let heir = own_group
            .and_then(|group| first_in(group, HEIRS[1]))
            .or_else(|| HEIRS.iter().find_map(|selector| first_in(region, selector)))
            .filter(|_| self.is_by_keyboard.get());
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(heir.is_none());
        let _ = heir.unwrap_or_else(|| region.clone().unchecked_into()).focus_with_options(&options);
    }
}

/// Stops watching when it is dropped.
struct Watch {
    observer: MutationObserver,
    _callback: Closure<dyn Fn(Array)>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

pub(crate) fn keep_focus(frame: &HtmlElement) {
    let keeper = Rc::new(Keeper { frame: frame.clone(), place: RefCell::default(), is_by_keyboard: Cell::new(true) });
    let own = keeper.clone();
    listen(frame, "focusin", move |event| own.note_place(event_target(&event)));
    for (name, is_by_keyboard) in [("keydown", true), ("pointerdown", false)] {
        let own = keeper.clone();
        listen(frame, name, move |_| own.is_by_keyboard.set(is_by_keyboard));
    }
    // A reader who has clicked on the page's text has left, though no other node has the focus.
    let own = keeper.clone();
    listen(&document(), "pointerdown", move |event| {
        if !event.composed_path().includes(&own.frame, 0) {
            own.place.take();
        }
    });
    let callback = Closure::<dyn Fn(Array)>::new(move |_| {
        find_all(&keeper.frame, ".roving").iter().for_each(assign_tab_stop);
        keeper.hand_on();
    });
    let Ok(observer) = MutationObserver::new(callback.as_ref().unchecked_ref()) else { return };
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    options.set_attribute_filter(&Array::of1(&"data-hinted".into()));
    let _ = observer.observe_with_options(frame, &options);
    StoredValue::new_local(Watch { observer, _callback: callback });
}
