//! The engine that answers every request.

use coppice_engine::module::{Job, Order, sizes};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start(name: String, request: JsValue, budget_ms: f64) -> Job {
    Order { name, request, budget_ms }.start_in(sizes::tools)
}

fn main() {}
