//! Elements kept in step with Leptos signals.
//!
//! `view!` compiles a separate renderer for every piece of markup and every closure in it, which a
//! blog post's weight cannot afford (see `docs/performance.md`). These few functions box their
//! closures instead, so that a bundle holds one copy of the effect machinery.

use leptos::prelude::*;
use std::any::Any;
use std::fmt::Display;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement};

/// Keeps a value until the effect or the widget that is being built runs again or is removed.
pub(crate) fn keep(value: impl Any) {
    StoredValue::<Box<dyn Any>, _>::new_local(Box::new(value));
}

/// Runs now, and again whenever a signal that it read changes.
pub(crate) fn watch(effect: impl FnMut() + 'static) {
    fn boxed(mut effect: Box<dyn FnMut()>) {
        keep(RenderEffect::new(move |_| effect()));
    }
    boxed(Box::new(effect));
}

#[derive(Clone)]
pub struct El(pub(crate) Element);

pub(crate) fn html(tag: &str, class: &str) -> El {
    create("http://www.w3.org/1999/xhtml", tag, class)
}

pub(crate) fn svg(tag: &str, class: &str) -> El {
    create("http://www.w3.org/2000/svg", tag, class)
}

fn create(namespace: &str, tag: &str, class: &str) -> El {
    let element = El(document().create_element_ns(Some(namespace), tag).unwrap_throw());
    element.set("class", Some(class).filter(|class| !class.is_empty()));
    element
}

/// A public element inside this one. Its events stay inside.
pub(crate) fn nested(name: &str) -> El {
    let keep_in = |element: El, event| element.on(event, |event: Event| event.stop_propagation());
    ["coppice-move", "coppice-end", "coppice-answer", "coppice-error"]
        .into_iter()
        .fold(html(&format!("coppice-{name}"), ""), keep_in)
}

/// A field for notation, which a phone must not correct.
pub(crate) fn notation_field(tag: &str, label: &str) -> El {
    let field = html(tag, "").attr("aria-label", label).attr("spellcheck", "false");
    ["autocapitalize", "autocomplete", "autocorrect"].into_iter().fold(field, |field, help| field.attr(help, "off"))
}

/// A field and a button that submits its text.
pub(crate) fn entry(field: El, action: &str, submit: impl Fn(String) + 'static) -> El {
    let form = html("form", "entry").child(field.clone()).child(html("button", "plain").text(action));
    form.on("submit", move |event: Event| {
        event.prevent_default();
        submit(field.value());
    })
}

struct Listener(Element, &'static str, Closure<dyn FnMut(Event)>);

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.0.remove_event_listener_with_callback(self.1, self.2.as_ref().unchecked_ref());
    }
}

impl El {
    /// Sets an attribute, or removes it.
    pub(crate) fn set(&self, name: &str, value: Option<&str>) {
        let _ = match value {
            Some(value) => self.0.set_attribute(name, value),
            None => self.0.remove_attribute(name),
        };
    }

    /// Sets a style through the object model, which a strict `style-src` allows.
    pub(crate) fn set_style(&self, name: &str, value: &str) {
        let _ = self.0.unchecked_ref::<web_sys::HtmlElement>().style().set_property(name, value);
    }

    pub(crate) fn set_children(&self, children: Vec<El>) {
        let held_keyboard = !self.all(".roving:focus-visible, .roving :focus-visible").is_empty();
        self.0.set_text_content(None);
        children.into_iter().for_each(|child| drop(self.0.append_child(&child.0)));
        // A board that is built anew in the middle of a game takes over the keyboard.
        if held_keyboard {
            let heirs = [self.all(".roving [tabindex='0']"), self.all(".roving")].concat();
            heirs.first().into_iter().for_each(El::focus);
        }
    }

    pub(crate) fn focus(&self) {
        let _ = self.0.unchecked_ref::<web_sys::HtmlElement>().focus();
    }

    /// The text of a field. Like the next two, it is the same call on `input` and `textarea`.
    pub(crate) fn value(&self) -> String {
        self.0.unchecked_ref::<HtmlInputElement>().value()
    }

    pub(crate) fn set_value(&self, value: &str) {
        self.0.unchecked_ref::<HtmlInputElement>().set_value(value);
    }

    pub(crate) fn select(&self) {
        self.0.unchecked_ref::<HtmlInputElement>().select();
    }

    /// Scrolls sideways to bring a child to the middle, and leaves the page where it is.
    pub(crate) fn centre_on(&self, child: &El) {
        let offset = child.0.unchecked_ref::<web_sys::HtmlElement>().offset_left();
        self.0.set_scroll_left(offset + (child.0.client_width() - self.0.client_width()) / 2);
    }

    pub(crate) fn matches(&self, selector: &str) -> bool {
        self.0.matches(selector).unwrap_or(false)
    }

    pub(crate) fn all(&self, selector: &str) -> Vec<El> {
        let found = self.0.query_selector_all(selector).unwrap_throw();
        (0..found.length()).filter_map(|i| found.get(i)).map(|node| El(node.unchecked_into())).collect()
    }

    pub(crate) fn attr(self, name: &str, value: &str) -> Self {
        self.set(name, Some(value));
        self
    }

    /// An attribute that is a number, a path or the like.
    pub(crate) fn show(self, name: &str, value: &dyn Display) -> Self {
        self.attr(name, &value.to_string())
    }

    /// Adds text, which is never read as markup.
    pub(crate) fn text(self, text: &str) -> Self {
        let _ = self.0.append_with_str_1(text);
        self
    }

    /// Fills the element with markup that an engine wrote.
    pub(crate) fn markup(self, markup: &str) -> Self {
        self.0.set_inner_html(markup);
        self
    }

    pub(crate) fn child(self, child: El) -> Self {
        let _ = self.0.append_child(&child.0);
        self
    }

    pub(crate) fn children(self, children: impl IntoIterator<Item = El>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Updates the element now, and whenever a signal that `update` read changes.
    pub(crate) fn live(self, update: impl Fn(&El) + 'static) -> Self {
        let element = self.clone();
        watch(move || update(&element));
        self
    }

    pub(crate) fn shown(self, shown: impl Fn() -> bool + 'static) -> Self {
        self.live(move |element| element.set("hidden", (!shown()).then_some("")))
    }

    /// Keeps a field's text, without moving the caret of someone who has just typed that text.
    pub(crate) fn live_value(self, value: impl Fn() -> String + 'static) -> Self {
        self.live(move |field| {
            Some(value()).filter(|value| *value != field.value()).iter().for_each(|value| field.set_value(value))
        })
    }

    /// Calls back with a field's text at each such event.
    pub(crate) fn on_value(self, name: &'static str, handle: impl Fn(String) + 'static) -> Self {
        let field = self.clone();
        self.on(name, move |_: Event| handle(field.value()))
    }

    pub(crate) fn live_text(self, text: impl Fn() -> String + 'static) -> Self {
        self.live(move |element| {
            // A live region would speak again, were the same text written anew.
            let text = Some(text());
            if element.0.text_content() != text {
                element.0.set_text_content(text.as_deref());
            }
        })
    }

    pub(crate) fn live_children(self, children: impl Fn() -> Vec<El> + 'static) -> Self {
        self.live(move |element| element.set_children(children()))
    }

    /// Listens for an event, of a type that the caller knows it to have.
    pub(crate) fn on<E: JsCast>(self, name: &'static str, handle: impl Fn(E) + 'static) -> Self {
        self.listen(name, Box::new(move |event| untrack(|| handle(event.unchecked_into()))))
    }

    fn listen(self, name: &'static str, handle: Box<dyn FnMut(Event)>) -> Self {
        let listener = Listener(self.0.clone(), name, Closure::wrap(handle));
        let _ = self.0.add_event_listener_with_callback(name, listener.2.as_ref().unchecked_ref());
        keep(listener);
        self
    }
}

/// A signal that follows a computation, and tells its readers only of real changes.
pub(crate) fn settled<T: PartialEq + Send + Sync + 'static>(compute: impl Fn() -> T + 'static) -> RwSignal<T> {
    let signal = RwSignal::new(untrack(&compute));
    watch(move || {
        let next = compute();
        if *signal.read_untracked() != next {
            signal.set(next);
        }
    });
    signal
}
