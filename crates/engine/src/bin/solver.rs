//! The engine for Hackenbush alone, which keeps a Hackenbush post light.

use coppice_engine::{Job, solver};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(skip_typescript)]
pub fn start(question: JsValue) -> Result<Job, JsValue> {
    Job::start(question, solver::respond)
}

fn main() {}
