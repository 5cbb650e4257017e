//! The element that a widget lives in. `js/host.js` is the other side.

use crate::dom::{El, keep, nested};
use coppice_protocol::Question;
use js_sys::Function;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    /// The node to mount into.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn frame(this: &Host) -> HtmlElement;

    #[wasm_bindgen(method)]
    pub(crate) fn attribute(this: &Host, name: &str) -> Option<String>;

    /// Adds a style sheet to the shadow root.
    #[wasm_bindgen(method)]
    pub(crate) fn adopt(this: &Host, css: &str);

    /// Starts to fetch an engine that is likely to be needed.
    #[wasm_bindgen(method)]
    pub(crate) fn warm(this: &Host, engine: &str);

    #[wasm_bindgen(method, js_name = emit)]
    fn emit_value(this: &Host, name: &str, detail: JsValue);

    #[wasm_bindgen(method, js_name = ask)]
    fn ask_value(this: &Host, engine: &str, question: JsValue, delay_ms: u32, then: &JsValue) -> Function;
}

/// Something that has a position, and puts questions about it to an engine.
#[derive(Clone)]
pub(crate) struct Subject {
    pub host: Host,
    /// The question for a call. Used in an effect, it runs the effect again when the position changes.
    pub question: Rc<dyn Fn(&str) -> Question>,
}

/// A question that is still open. Dropping it withdraws the question.
struct Pending {
    withdraw: Function,
    _then: Closure<dyn FnMut(JsValue, Option<String>)>,
}

impl Drop for Pending {
    fn drop(&mut self) {
        let _ = self.withdraw.call0(&JsValue::NULL);
    }
}

impl Host {
    /// An element to put inside this one, that looks as this one does.
    pub(crate) fn kin(&self, name: &str) -> El {
        let element = nested(name);
        ["palette", "ground", "site"].into_iter().for_each(|name| element.set(name, self.attribute(name).as_deref()));
        element
    }

    /// Fires an event once the page shows the change that it reports.
    pub(crate) fn emit(&self, name: &str, detail: &impl Serialize) {
        self.emit_value(name, serde_wasm_bindgen::to_value(detail).unwrap_or_default());
    }

    /// Asks an engine, and calls back with its answer or its refusal, no sooner than `delay_ms`.
    /// The question is withdrawn when the effect that asked it runs again or is removed.
    pub(crate) fn ask<T: DeserializeOwned>(
        &self,
        engine: &str,
        question: &Question,
        delay_ms: u32,
        then: impl Fn(Result<T, String>) + 'static,
    ) {
        const MISMATCH: &str = "The engine is from another release. Reload the page.";
        let then: Box<dyn FnMut(JsValue, Option<String>)> = Box::new(move |answer, refusal| {
            then(refusal.map_or_else(|| serde_wasm_bindgen::from_value(answer).map_err(|_| MISMATCH.into()), Err));
        });
        let then = Closure::wrap(then);
        let question = serde_wasm_bindgen::to_value(question).unwrap_or_default();
        keep(Pending { withdraw: self.ask_value(engine, question, delay_ms, then.as_ref()), _then: then });
    }
}
