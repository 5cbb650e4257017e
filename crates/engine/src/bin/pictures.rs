//! The engine that draws.

use coppice_engine::{Job, pictures};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(skip_typescript)]
pub fn start(question: JsValue) -> Result<Job, JsValue> {
    Job::start(question, pictures::respond)
}

fn main() {}
