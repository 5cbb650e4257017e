//! What joins a tool's state to the page and to the engine.

use crate::ask::{Timing, ask};
use crate::boards::{STAGE_STYLE, TEXT_STYLE};
use crate::host::{HostHandle, use_host};
use crate::ui::{effect, reveal};
use crate::widget::Controller;
use crate::{Host, Widget};
use coppice_protocol::{Failure, Request};
use leptos::html::Div;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

const STYLE: &str = include_str!("../../styles/tools.css");

/// A failure, with the text that its offset points into.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Refusal {
    pub failure: Failure,
    pub text: String,
}

impl Refusal {
    pub fn new(failure: impl Into<Failure>, text: &str) -> Self {
        Self { failure: failure.into(), text: text.into() }
    }
}

pub(super) trait ToolState: Send + Sync + 'static {
    /// The position of an element that is given none.
    const EXAMPLE: &'static str;

    /// All that is kept of an element that leaves the page.
    type Saved: Serialize + DeserializeOwned;

    /// The page has changed an attribute other than the position.
    fn configure(&mut self, _attribute: &dyn Fn(&str) -> Option<String>) {}

    /// The page has given a position.
    fn open(&mut self, position: String);

    /// The reader has submitted the field.
    fn submit(&mut self, text: String) {
        self.open(text);
    }

    /// What belongs in the field.
    fn text(&self) -> &str;

    /// The last good position, or else the one that was asked for.
    fn position(&self) -> String;

    fn refusal(&self) -> Option<Refusal>;

    fn save(&self) -> Self::Saved;

    fn restore(&mut self, saved: Self::Saved);
}

pub(super) struct Tool<S> {
    pub state: RwSignal<S>,
    /// What is in the field, which may not have been submitted yet.
    pub draft: RwSignal<String>,
    /// Whether the last change was the reader's. The page's own changes never scroll it.
    is_readers: StoredValue<bool>,
    host: HostHandle,
}

impl<S> Clone for Tool<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Tool<S> {}

impl<S: ToolState> Tool<S> {
    pub fn mount<V: IntoView + 'static>(host: Host, style: &'static str, state: S, body: fn(Self) -> V) -> Widget {
        Widget::new(host, &[STAGE_STYLE, TEXT_STYLE, STYLE, style], move || {
            let tool = Self {
                state: RwSignal::new(state),
                draft: RwSignal::default(),
                is_readers: StoredValue::new(false),
                host: use_host(),
            };
            let card = view! {
                <div class="table live">
                    <div class="tool" part="table" data-region="" tabindex="-1">{body(tool)}</div>
                </div>
            };
            (tool, card.into_any())
        })
    }

    /// Makes a change that the reader asked for, and brings the field up to date with it.
    pub fn change(self, change: impl FnOnce(&mut S)) {
        self.apply(true, change);
    }

    fn apply(self, is_readers: bool, change: impl FnOnce(&mut S)) {
        self.is_readers.set_value(is_readers);
        self.state.update(change);
        self.draft.set(self.state.read_untracked().text().into());
    }

    pub fn submit(self, text: String) {
        self.change(|state| state.submit(text));
    }

    /// A fact about the state, which tells its readers only when it changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(self, fact: fn(&S) -> T) -> Memo<T> {
        Memo::new(move |_| fact(&self.state.read()))
    }

    /// Asks the engine whatever the state is waiting for, and withdraws the request when it no longer is.
    pub fn keep_asking<R: Request + Clone + PartialEq + Send + Sync>(
        self,
        timing: Timing,
        request: fn(&S) -> Option<R>,
        receive: fn(&mut S, Result<R::Answer, Failure>),
    ) {
        let awaited = self.select(request);
        effect(move || {
            let Some(asked) = awaited.get() else { return };
            ask(&asked.clone(), timing, move |answer| {
                if awaited.read().as_ref() == Some(&asked) {
                    self.state.update(|state| receive(state, answer));
                }
            });
        });
    }

    /// A node that is scrolled onto the screen when the reader's action changes what it shows.
    pub fn revealed<T: Send + Sync + 'static>(self, shown: Memo<Option<T>>) -> NodeRef<Div> {
        let node = NodeRef::<Div>::new();
        effect(move || {
            if shown.read().is_some() && self.is_readers.get_value() {
                // By the next frame the node has its new size.
                request_animation_frame(move || {
                    if let Some(node) = node.try_get_untracked().flatten() {
                        reveal(&node);
                    }
                });
            }
        });
        node
    }
}

impl<S: ToolState> Controller for Tool<S> {
    fn configure(&self) {
        let before = self.state.read().text().to_string();
        self.state.update(|state| state.configure(&|name| self.host.read_value().attribute(name)));
        // What the reader is typing stays, unless the page has given other text.
        if self.state.read().text() != before {
            self.apply(false, |_| ());
        }
    }

    fn open(&self, position: Option<String>, _: bool) {
        self.apply(false, |state| state.open(position.unwrap_or_else(|| S::EXAMPLE.into())));
    }

    fn position(&self) -> Option<String> {
        Some(self.state.read().position())
    }

    fn save(&self) -> JsValue {
        serde_wasm_bindgen::to_value(&self.state.read().save()).unwrap_or_default()
    }

    fn restore(&self, saved: JsValue) -> bool {
        serde_wasm_bindgen::from_value(saved).map(|saved| self.apply(false, |state| state.restore(saved))).is_ok()
    }
}
