//! Elements that are one picture: equations, diagrams of options, and the stills of tools.

mod card;
mod equation;
mod options;

pub(crate) use card::{Illustration, StillCard};

use crate::boards::{CHOCOLATE_STYLE, STAGE_STYLE, TEXT_STYLE};
use crate::host::{HostHandle, use_host};
use crate::widget::Controller;
use crate::{Host, Widget, game};
use coppice_figures::math::Text;
use coppice_games::catalogue::Variant;
use coppice_protocol::elements::DIAGRAM;
use coppice_protocol::is_switched_on;
use coppice_values::Fault;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

pub(crate) const STYLE: &str = include_str!("../../styles/still.css");

pub fn mount_game_or_still(host: Host) -> Widget {
    let body = match host.element_name().as_str() {
        "equation" => equation::equation,
        "options" => options::options,
        _ => return game::mount(host),
    };
    Widget::new(host, &[STAGE_STYLE, TEXT_STYLE, CHOCOLATE_STYLE, STYLE], move || {
        let still =
            Still { position: RwSignal::new(None), toggled: RwSignal::new(None), attributes: LiveAttributes::new() };
        (still, body(still))
    })
}

/// A caption with its formulas as MathML. One with a mistake stays as it was typed, and is followed by the reason.
#[wasm_bindgen]
pub fn typeset(caption: &str) -> String {
    Text::read(caption).unwrap_or_else(|fault| Text::read_if(false, &format!("{caption} ({fault})"))).html()
}

/// An element's attributes, which tell their readers when any of them changes.
#[derive(Clone, Copy)]
pub(crate) struct LiveAttributes {
    host: HostHandle,
    changes: Trigger,
}

impl LiveAttributes {
    pub fn new() -> Self {
        Self { host: use_host(), changes: Trigger::new() }
    }

    pub fn get(self, name: &str) -> Option<String> {
        self.changes.track();
        self.host.read_value().attribute(name)
    }

    /// Whether the attribute is that word.
    pub fn says(self, name: &str, word: &str) -> bool {
        self.get(name).is_some_and(|given| given.trim().eq_ignore_ascii_case(word))
    }

    pub fn notify(self) {
        self.changes.notify();
    }

    /// Those of them that are set.
    pub fn among(self, names: &[&str]) -> Vec<(String, String)> {
        names.iter().filter_map(|&name| Some((name.into(), self.get(name)?))).collect()
    }
}

#[derive(Clone, Copy)]
struct Still {
    position: RwSignal<Option<String>>,
    /// In a diagram, what the reader has made of the attribute `toggled`.
    toggled: RwSignal<Option<String>>,
    attributes: LiveAttributes,
}

impl Still {
    fn variant(self) -> Result<Variant, Fault> {
        let rules = self.attributes.get("rules");
        let name = self
            .attributes
            .get("game")
            .unwrap_or_else(|| if rules.is_some() { Variant::TYPED } else { "hackenbush" }.into());
        Ok(Variant::find(&name, rules.as_deref())?.with_misere(is_switched_on(self.attributes.get("misere"))))
    }

    /// The attributes of an element that opens as this one is, even in a release that has another `example`.
    fn shared(self, example: Option<String>) -> Vec<(String, String)> {
        let position = self.position.get().or(example).map(|text| ("position".into(), text));
        [self.attributes.among(DIAGRAM), Vec::from_iter(position)].concat()
    }
}

impl Controller for Still {
    fn configure(&self) {
        self.attributes.notify();
    }

    fn open(&self, position: Option<String>, _: bool) {
        self.position.set(position);
    }

    fn position(&self) -> Option<String> {
        self.position.get()
    }

    fn save(&self) -> JsValue {
        serde_wasm_bindgen::to_value(&(self.position.get(), self.toggled.get())).unwrap_or_default()
    }

    fn restore(&self, saved: JsValue) -> bool {
        let Ok((position, toggled)) = serde_wasm_bindgen::from_value(saved) else { return false };
        self.position.set(position);
        self.toggled.set(toggled);
        true
    }
}
