//! One question being worked on, as JavaScript holds it.

use coppice_games::{Knowledge, Study};
use coppice_protocol::Question;
use coppice_values::{Arena, Fault, FaultKind, Meter};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::prelude::*;

const DEFAULT_BUDGET_MS: f64 = 10_000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static KNOWLEDGE: RefCell<Rc<RefCell<Knowledge>>> = RefCell::default();
}

pub type Answer = Result<JsValue, Fault>;

pub fn answer(value: &impl Serialize) -> Answer {
    value
        .serialize(&Serializer::new().serialize_missing_as_null(true))
        .map_err(|_| Fault::limit("the answer is too large to send"))
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Answer(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue),
    Fault { kind: &'static str, message: String, offset: Option<usize> },
}

/// A question being worked on. Freeing it cancels the question.
#[wasm_bindgen(skip_typescript)]
pub struct Job {
    study: Rc<Study>,
    work: Pin<Box<dyn Future<Output = Answer>>>,
}

impl Job {
    /// Fails only if the question is not of a shape that this build knows.
    pub fn start(
        question: JsValue,
        respond: impl AsyncFn(&Question, &Study) -> Answer + 'static,
    ) -> Result<Self, JsValue> {
        let question: Question = serde_wasm_bindgen::from_value(question)?;
        // Jobs under way keep the old knowledge alive, so their values stay valid.
        let knowledge = KNOWLEDGE.with_borrow_mut(|knowledge| {
            if knowledge.borrow().arena.bytes() > Arena::MAX_BYTES * 3 / 4 {
                *knowledge = Rc::default();
            }
            knowledge.clone()
        });
        let meter = Meter::new(now, question.budget_ms.unwrap_or(DEFAULT_BUDGET_MS));
        let study = Rc::new(Study::new(knowledge, meter));
        Ok(Self { study: study.clone(), work: Box::pin(async move { respond(&question, &study).await }) })
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for about `length` milliseconds. Gives `{answer}`, `{fault}`, or nothing yet.
    #[wasm_bindgen(skip_typescript)]
    pub fn work(&mut self, length: f64) -> Result<JsValue, JsValue> {
        let ending = match self.study.work(length, self.work.as_mut()) {
            Poll::Pending => return Ok(JsValue::UNDEFINED),
            Poll::Ready(Ok(answer)) => Ending::Answer(answer),
            Poll::Ready(Err(fault)) => Ending::Fault {
                kind: if fault.kind == FaultKind::Input { "input" } else { "limit" },
                message: fault.to_string(),
                offset: fault.offset,
            },
        };
        Ok(serde_wasm_bindgen::to_value(&ending)?)
    }
}
