//! Small components that every element uses.

mod button;
mod entry;
mod error;
pub(crate) mod icons;
mod roving;
pub(crate) mod shapes;

pub(crate) use button::{Button, Toggle};
pub(crate) use entry::{Entry, on_enter};
pub(crate) use error::{ErrorMessage, OutageMessage, Refusal};
pub(crate) use roving::{Roving, assign_tab_stop, ignore_second_click, is_second_click};

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, ResizeObserver, ScrollIntoViewOptions, ScrollLogicalPosition};

/// An [`Effect`] whose function is boxed, so that a bundle holds Leptos's code for effects only once.
pub(crate) fn effect(run: impl FnMut() + 'static) {
    let boxed: Box<dyn FnMut()> = Box::new(run);
    Effect::new(boxed);
}

/// Makes the current effect run again when the memo changes. `track` will not do: a memo that nobody
/// has read does not yet know what it depends on.
pub(crate) fn follow<T: Send + Sync + 'static>(memo: Memo<T>) {
    memo.with(|_| ());
}

struct Listener {
    target: EventTarget,
    name: &'static str,
    callback: Closure<dyn Fn(Event)>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.target.remove_event_listener_with_callback(self.name, self.callback.as_ref().unchecked_ref());
    }
}

/// Listens to a node that is not in any view, for as long as the current component or effect lasts.
pub(crate) fn listen(target: &EventTarget, name: &'static str, handle: impl Fn(Event) + 'static) {
    let listener = Listener { target: target.clone(), name, callback: Closure::new(handle) };
    let _ = target.add_event_listener_with_callback(name, listener.callback.as_ref().unchecked_ref());
    StoredValue::new_local(listener);
}

struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The call waits for the next frame, since a browser reports an error if an observer itself changes a size.
pub(crate) fn on_resize(node: &Element, then: impl Fn() + Copy + 'static) {
    let callback = Closure::<dyn Fn()>::new(move || request_animation_frame(then));
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(node);
        StoredValue::new_local(SizeWatch { observer, _callback: callback });
    }
}

/// Scrolls the page as little as will bring the node onto the screen.
pub(crate) fn reveal(node: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    node.scroll_into_view_with_scroll_into_view_options(&options);
}

/// A number from 0 up to `limit`, which is left out.
pub(crate) fn random_below(limit: u32) -> u32 {
    (js_sys::Math::random() * f64::from(limit)) as u32
}

/// The position of the table that has fired `coppice-choose`.
pub(crate) fn chosen_position(event: &Event) -> Option<String> {
    js_sys::Reflect::get(&event.target()?.into(), &"position".into()).ok()?.as_string()
}

/// Words of a notation, each with its meaning.
pub(crate) fn glossary<Words: Into<String>>(meanings: impl IntoIterator<Item = (Words, &'static str)>) -> AnyView {
    let entry =
        |(words, meaning): (Words, &'static str)| view! { <dt><code>{words.into()}</code></dt> <dd>{meaning}</dd> };
    view! { <dl class="glossary">{meanings.into_iter().map(entry).collect_view()}</dl> }.into_any()
}
