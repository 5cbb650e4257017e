//! The engine for finite Hackenbush and chocolate. It is built without the feature `every-game`.

use coppice_engine::module::{Job, Order, sizes};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start(name: String, request: JsValue, budget_ms: f64) -> Job {
    Order { name, request, budget_ms }.start_in(sizes::light)
}

fn main() {}
