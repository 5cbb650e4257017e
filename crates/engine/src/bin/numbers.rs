//! The engine for surreal numbers, infinite Hackenbush, closed sets and claims.

use coppice_engine::{Job, surreal};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(skip_typescript)]
pub fn start(question: JsValue) -> Result<Job, JsValue> {
    Job::start(question, surreal::respond)
}

fn main() {}
