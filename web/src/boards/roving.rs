//! The keyboard on a board: its buttons, which each have a `data-key`, are one tab stop, and arrow
//! keys go from one to the next.

use crate::dom::{El, html};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// The key of the button that an event happened in.
pub(crate) fn key_of(event: &Event) -> Option<String> {
    event.target()?.unchecked_into::<Element>().closest("[data-key]").ok()??.get_attribute("data-key")
}

/// The second click of a double click would play whatever move has taken the first one's place.
pub(super) fn is_repeat(click: &Event) -> bool {
    click.unchecked_ref::<web_sys::UiEvent>().detail() > 1
}

pub(crate) struct Roving {
    pub group: El,
    /// Which button has the tab stop.
    stop: Cell<usize>,
    /// Whether no pointer has been used since the last key, so that the focus should go on to the next.
    by_keyboard: Cell<bool>,
}

impl Roving {
    /// An empty group, which calls `choose` with the key of a button pressed by keyboard.
    pub fn new(choose: impl Fn(&str) + 'static) -> Rc<Self> {
        let group = html("div", "roving").attr("role", "group").attr("tabindex", "-1");
        let roving = Rc::new(Self { group: group.clone(), stop: Cell::new(0), by_keyboard: Cell::new(true) });
        let (keys, pointer) = (roving.clone(), roving.clone());
        group
            .on("keydown", move |event: KeyboardEvent| keys.press(&event, &choose))
            .on("pointerdown", move |_: Event| pointer.by_keyboard.set(false));
        roving
    }

    /// A group that also calls `choose` for a click on a button.
    pub fn clickable(choose: impl Fn(&str) + Clone + 'static) -> Rc<Self> {
        let roving = Self::new(choose.clone());
        roving.group.clone().on("click", move |event: Event| {
            key_of(&event).filter(|_| !is_repeat(&event)).into_iter().for_each(|key| choose(&key))
        });
        roving
    }

    /// Replaces the buttons in `holder`. While there are none, the focus waits on the group.
    pub fn redraw(&self, holder: &El, children: Vec<El>) {
        if !self.group.all("[data-key]:focus").is_empty() {
            self.group.focus();
        }
        holder.set_children(children);
        self.settle(self.by_keyboard.get() && self.group.matches(":focus"));
    }

    fn settle(&self, focus: bool) {
        let buttons = self.group.all("[data-key]");
        let stop = self.stop.get().min(buttons.len().saturating_sub(1));
        for (i, button) in buttons.iter().enumerate() {
            button.set("tabindex", Some(if i == stop { "0" } else { "-1" }));
            if focus && i == stop {
                button.focus();
            }
        }
    }

    fn press(&self, event: &KeyboardEvent, choose: &dyn Fn(&str)) {
        let buttons = self.group.all("[data-key]");
        let here = buttons.iter().position(|button| button.matches(":focus"));
        if event.ctrl_key() || event.meta_key() || event.alt_key() || (here.is_none() && !self.group.matches(":focus"))
        {
            return;
        }
        let (here, count) = (here.unwrap_or(self.stop.get()), buttons.len().max(1));
        let key = event.key();
        self.stop.set(match key.as_str() {
            // While the other side moves, these keys must not scroll the page away.
            "ArrowRight" | "ArrowUp" | "ArrowLeft" | "ArrowDown" | "Home" | "End" if buttons.is_empty() => here,
            "ArrowRight" | "ArrowUp" => (here + 1) % count,
            "ArrowLeft" | "ArrowDown" => (here + count - 1) % count,
            "Home" => 0,
            "End" => count - 1,
            "Enter" | " " => here,
            _ => return,
        });
        event.prevent_default();
        self.by_keyboard.set(true);
        match key_of(event) {
            Some(name) if key == "Enter" || key == " " => choose(&name),
            _ => self.settle(true),
        }
    }
}
