//! The engine for every finite game.

use coppice_engine::{Job, insights};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(skip_typescript)]
pub fn start(question: JsValue) -> Result<Job, JsValue> {
    Job::start(question, insights::respond)
}

fn main() {}
