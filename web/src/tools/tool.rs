//! What joins a tool's state to the page and to the engine.

use super::footer::Footer;
use crate::ask::{Timing, ask};
use crate::boards::{CHOCOLATE_STYLE, STAGE_STYLE, TEXT_STYLE};
use crate::host::{HostHandle, use_host};
use crate::stills::{self, LiveAttributes};
use crate::ui::{ErrorMessage, Refusal, effect, reveal};
use crate::widget::Controller;
use crate::{Host, Widget};
use coppice_protocol::{Attributes, Failure, Request};
use coppice_values::Fault;
use leptos::html::Div;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

const STYLE: &str = include_str!("../../styles/tools.css");

pub(super) trait ToolState: Send + Sync + 'static {
    /// The element's name, without `coppice-`.
    const ELEMENT: &'static str;

    /// Each `view` of the element as a still, with what people call it. The usual one is first.
    const STILLS: &'static [(&'static str, &'static str)] = &[];

    /// The words that the attribute `mode` may have.
    const MODES: &'static [&'static str] = &["tool", "figure"];
    /// Attributes that only a still reads, and those that only the tool does.
    const ONLY_IN: [&'static [&'static str]; 2] = [&[], &[]];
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

    /// The attributes of an element that opens as this one is now.
    fn attributes(&self) -> Vec<(String, String)> {
        vec![("position".into(), self.position())]
    }

    fn refusal(&self) -> Option<Refusal>;

    fn save(&self) -> Self::Saved;

    fn restore(&mut self, saved: Self::Saved);
}

pub(super) struct Tool<S> {
    pub state: RwSignal<S>,
    /// What is in the field, which may not have been submitted yet.
    pub draft: RwSignal<String>,
    pub given: LiveAttributes,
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
        Self::mount_with_still(host, style, state, body, |_| ().into_any())
    }

    /// `still` is shown in the place of the tool, while the mode is `figure`.
    pub fn mount_with_still<V: IntoView + 'static>(
        host: Host,
        style: &'static str,
        state: S,
        body: fn(Self) -> V,
        still: fn(Self) -> AnyView,
    ) -> Widget {
        Widget::new(host, &[STAGE_STYLE, TEXT_STYLE, CHOCOLATE_STYLE, stills::STYLE, STYLE, style], move || {
            let tool = Self {
                state: RwSignal::new(state),
                draft: RwSignal::default(),
                given: LiveAttributes::new(),
                is_readers: StoredValue::new(false),
                host: use_host(),
            };
            tool.report_changes();
            let is_still = Memo::new(move |_| !S::STILLS.is_empty() && tool.given.says("mode", "figure"));
            let card = view! {
                {move || tool.unhonoured(is_still.get()).map(|fault| view! { <div class="table"><ErrorMessage failure=fault.into() /></div> })}
                <Show when=move || !is_still.get() fallback=move || untrack(|| still(tool))>
                    <div class="table live">
                        <div class="tool" part="table" data-region="" tabindex="-1">{untrack(|| body(tool))}<Footer tool /></div>
                    </div>
                </Show>
            };
            (tool, card.into_any())
        })
    }

    /// A setting that the element cannot honour, if it has been given one.
    fn unhonoured(self, is_still: bool) -> Option<Fault> {
        let get = |name: &str| self.given.get(name);
        let mut attributes = Attributes::new(&get);
        attributes.find_word("mode", S::MODES);
        let stray = S::ONLY_IN[usize::from(is_still)].iter().find(|name| attributes.text(name).is_some());
        let place = if is_still { "has no use with mode=\"figure\"" } else { "needs mode=\"figure\"" };
        attributes.mistake.or(stray.map(|name| Fault::input(format!("the attribute {name} {place}"))))
    }

    /// Fires `coppice-change` whenever the element would be shared differently.
    fn report_changes(self) {
        #[derive(Serialize)]
        struct Changed {
            position: String,
            attributes: Vec<(String, String)>,
        }
        let attributes = self.select(S::attributes);
        Effect::watch(
            move || attributes.get(),
            move |attributes, _, _| {
                let changed =
                    Changed { position: self.state.read_untracked().position(), attributes: attributes.clone() };
                self.host.read_value().emit("coppice-change", &changed);
            },
            false,
        );
    }

    /// The attributes that say what a still of the tool is of.
    pub fn still_subject(self) -> Signal<Vec<(String, String)>> {
        // A table has its view in its own state.
        let view = move || self.given.among(if S::STILLS.len() > 1 { &["view"] } else { &[] });
        Signal::derive(move || {
            [self.state.read().attributes(), self.given.among(&["mode", "depth", "columns"]), view()].concat()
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
        self.given.notify();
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
