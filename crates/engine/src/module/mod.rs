//! What makes a WebAssembly module of an engine: requests arrive as JavaScript values, and each
//! becomes a [`Job`] that `runner.js` works on a slice at a time.

pub mod sizes;

use coppice_protocol::{Failure, Request};
use coppice_solver::{Knowledge, Study};
use coppice_values::{Arena, Fault, Meter};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::prelude::*;

/// It is smaller and faster than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static KNOWLEDGE: RefCell<Rc<RefCell<Knowledge>>> = RefCell::default();
}

/// What has been learnt so far, unless it is nearly full. Jobs under way keep the old knowledge
/// alive, so their values stay valid.
fn knowledge() -> Rc<RefCell<Knowledge>> {
    KNOWLEDGE.with_borrow_mut(|knowledge| {
        if knowledge.borrow().arena.bytes() > Arena::MAX_BYTES * 3 / 4 {
            *knowledge = Rc::default();
        }
        knowledge.clone()
    })
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Answer(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue),
    Failure(Failure),
}

/// A request being worked on. Freeing it cancels the request.
#[wasm_bindgen]
pub struct Job {
    study: Rc<Study>,
    work: Pin<Box<dyn Future<Output = Result<JsValue, Fault>>>>,
}

/// A request as it arrives.
pub struct Order {
    /// The name of its type.
    pub name: String,
    pub request: JsValue,
    pub budget_ms: f64,
}

impl Order {
    /// Starts on the request. If this size of engine has no answerer for it, the job fails by saying so.
    pub fn start_in(self, size: fn(&Self) -> Option<Job>) -> Job {
        size(&self).unwrap_or_else(|| {
            let refusal = Fault::left_out(&self.name);
            Job { study: Rc::new(Study::unlimited()), work: Box::pin(async { Err(refusal) }) }
        })
    }

    /// `None` if the request is not of the kind that `answerer` takes.
    fn start<R: Request<Answer: Serialize> + DeserializeOwned>(
        &self,
        answerer: impl AsyncFn(R, &Study) -> Result<R::Answer, Fault> + 'static,
    ) -> Option<Job> {
        if self.name != R::NAME {
            return None;
        }
        let request = serde_wasm_bindgen::from_value(self.request.clone());
        let study = Rc::new(Study::new(knowledge(), Meter::new(now, self.budget_ms)));
        let own_study = study.clone();
        let work = async move {
            let request = request.map_err(|_| Fault::input("the solver cannot read the request; reload the page"))?;
            let answer = answerer(request, &own_study).await;
            // A mistake in typed rules is the reason for whatever else is wrong or missing.
            let answer = own_study.check().and(answer)?;
            let serializer = Serializer::new().serialize_missing_as_null(true);
            answer.serialize(&serializer).map_err(|_| Fault::limit("the answer is too large to send"))
        };
        Some(Job { study, work: Box::pin(work) })
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for about `length` milliseconds. Gives `{answer}`, `{failure}`, or nothing yet.
    pub fn work(&mut self, length: f64) -> Result<JsValue, JsValue> {
        let ending = match self.study.work(length, self.work.as_mut()) {
            Poll::Pending => return Ok(JsValue::UNDEFINED),
            Poll::Ready(Ok(answer)) => Ending::Answer(answer),
            Poll::Ready(Err(fault)) => Ending::Failure(fault.into()),
        };
        Ok(serde_wasm_bindgen::to_value(&ending)?)
    }
}
