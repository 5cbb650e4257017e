//! The element that a widget lives in. `js/host.js` is the other side.

use js_sys::Function;
use leptos::prelude::*;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    /// The node to mount into.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn frame(this: &Host) -> HtmlElement;

    /// The element's name, without `coppice-`.
    #[wasm_bindgen(method, getter, js_name = elementName)]
    pub fn element_name(this: &Host) -> String;

    #[wasm_bindgen(method)]
    pub(crate) fn attribute(this: &Host, name: &str) -> Option<String>;

    /// Adds a style sheet to the shadow root.
    #[wasm_bindgen(method)]
    pub(crate) fn adopt(this: &Host, css: &str);

    /// Starts to fetch the engine that goes with this bundle.
    #[wasm_bindgen(method)]
    pub(crate) fn warm(this: &Host);

    #[wasm_bindgen(method, js_name = emit)]
    fn emit_value(this: &Host, name: &str, detail: JsValue);

    /// Gives a function that withdraws the request.
    #[wasm_bindgen(method)]
    pub(crate) fn ask(
        this: &Host,
        is_for_browser: bool,
        name: &str,
        request: JsValue,
        budget_ms: f64,
        delay_ms: u32,
        then: &JsValue,
    ) -> Function;
}

impl Host {
    /// Fires an event once the page shows the change that it reports.
    pub(crate) fn emit(&self, name: &str, detail: &impl Serialize) {
        self.emit_value(name, serde_wasm_bindgen::to_value(detail).unwrap_or_default());
    }
}

/// The host, in a form that any closure can capture.
pub(crate) type HostHandle = StoredValue<Host, LocalStorage>;

pub(crate) fn use_host() -> HostHandle {
    expect_context()
}
