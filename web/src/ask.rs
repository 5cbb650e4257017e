//! Putting requests to the engines.
//!
//! A request belongs to the effect that made it, and is withdrawn when that effect runs again or is
//! removed. If an engine cannot be reached, the request is made again when the reader asks or when
//! the network returns, so a caller never sees that kind of failure.

use crate::host::use_host;
use crate::ui::{effect, listen};
use coppice_protocol::{Failure, FailureKind, Request};
use js_sys::Function;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::prelude::*;

/// Declares requests that `js/share.js` answers, each with the type of its answer.
macro_rules! browser_requests {
    ($($request:ident -> $answer:ty;)*) => {$(
        impl coppice_protocol::Request for $request {
            type Answer = $answer;
            const NAME: &'static str = stringify!($request);
            const IS_FOR_BROWSER: bool = true;
        }
    )*};
}
pub(crate) use browser_requests;

const RETRY_EVERY: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    /// How long the engine may work.
    pub budget_ms: f64,
    /// The answer is held back until this long after the request.
    pub delay_ms: u32,
}

impl Timing {
    pub const USUAL: Self = Self::within(10_000.0);

    pub const fn within(budget_ms: f64) -> Self {
        Self { budget_ms, delay_ms: 0 }
    }
}

/// What keeps the element from getting its answers, if anything does.
#[derive(Clone, Copy)]
pub(crate) struct Outage {
    pub failure: RwSignal<Option<Failure>>,
    retries: Trigger,
}

impl Outage {
    pub fn provide() {
        let outage = Self { failure: RwSignal::new(None), retries: Trigger::new() };
        provide_context(outage);
        effect(move || {
            if outage.failure.read().as_ref().is_some_and(|failure| failure.kind == FailureKind::Unavailable) {
                listen(&window(), "online", move |_| outage.retry());
                if let Ok(timer) = set_timeout_with_handle(move || outage.retry(), RETRY_EVERY) {
                    on_cleanup(move || timer.clear());
                }
            }
        });
    }

    pub fn retry(self) {
        self.retries.notify();
    }
}

/// A request that is still open. Dropping it withdraws the request.
struct Pending {
    withdraw: Function,
    _then: Closure<dyn Fn(JsValue, JsValue)>,
}

impl Drop for Pending {
    fn drop(&mut self) {
        let _ = self.withdraw.call0(&JsValue::NULL);
    }
}

/// What to do with an answer that has not been read yet. Giving back a failure shows it as an outage.
type Receiver = Rc<dyn Fn(Result<JsValue, Failure>) -> Result<(), Failure>>;

fn send(is_for_browser: bool, name: &'static str, request: JsValue, timing: Timing, receive: Receiver) {
    let (host, outage) = (use_host(), expect_context::<Outage>());
    let has_failed = ArcStoredValue::new(false);
    let withdrawn = has_failed.clone();
    // An outage is over once nothing is waiting for it to end.
    on_cleanup(move || {
        if withdrawn.get_value() {
            outage.failure.try_set(None);
        }
    });
    Effect::new(move |open: Option<Pending>| {
        outage.retries.track();
        if let Some(open) = open.filter(|_| !has_failed.get_value()) {
            return open;
        }
        let (receive, has_failed) = (receive.clone(), has_failed.clone());
        let then = Closure::<dyn Fn(JsValue, JsValue)>::new(move |answer, failure| {
            let failure = match serde_wasm_bindgen::from_value::<Failure>(failure) {
                Ok(failure) if failure.kind == FailureKind::Unavailable => Some(failure),
                failure => untrack(|| receive(failure.map_or(Ok(answer), Err))).err(),
            };
            if failure.is_some() || has_failed.get_value() {
                has_failed.set_value(failure.is_some());
                outage.failure.set(failure);
            }
        });
        let Timing { budget_ms, delay_ms } = timing;
        let withdraw = host.read_value().ask(is_for_browser, name, request.clone(), budget_ms, delay_ms, then.as_ref());
        Pending { withdraw, _then: then }
    });
}

fn read<Answer: DeserializeOwned>(answer: JsValue) -> Result<Answer, Failure> {
    serde_wasm_bindgen::from_value(answer).map_err(|_| Failure {
        kind: FailureKind::Unavailable,
        cause: "the solver is from another release; reload the page".into(),
        offset: None,
        is_in_rules: false,
    })
}

fn send_typed<R: Request>(request: &R, timing: Timing, receive: Receiver) {
    send(R::IS_FOR_BROWSER, R::NAME, serde_wasm_bindgen::to_value(request).unwrap_or_default(), timing, receive);
}

/// Makes a request, and calls back with its answer or its refusal. Call it in an effect.
pub(crate) fn ask<R: Request>(request: &R, timing: Timing, then: impl Fn(Result<R::Answer, Failure>) + 'static) {
    let receive = move |answer: Result<JsValue, Failure>| {
        then(match answer {
            Ok(answer) => Ok(read(answer)?),
            Err(refusal) => Err(refusal),
        });
        Ok(())
    };
    send_typed(request, timing, Rc::new(receive));
}

/// As [`ask`], for an answer that the element cannot go on without. A refusal is shown as an outage.
pub(crate) fn insist<R: Request>(request: &R, timing: Timing, then: impl Fn(R::Answer) + 'static) {
    send_typed(request, timing, Rc::new(move |answer| read(answer?).map(&then)));
}

/// The answer to the request that `request` gives, which is `None` while it is awaited or while there
/// is no request. The engine is asked again only when the request changes.
pub(crate) fn use_answer<R: Request + PartialEq + Send + Sync>(
    timing: Timing,
    request: impl Fn() -> Option<R> + Send + Sync + 'static,
) -> ReadSignal<Option<Result<R::Answer, Failure>>> {
    let (request, (answer, set_answer)) = (Memo::new(move |_| request()), signal(None));
    effect(move || {
        set_answer.set(None);
        if let Some(request) = &*request.read() {
            ask(request, timing, move |found| set_answer.set(Some(found)));
        }
    });
    answer
}
