//! Finite Hackenbush and chocolate. It is built without the feature `every-game`.

use coppice_web::{Host, Widget, game};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(host: Host) -> Widget {
    game::mount(host)
}

fn main() {}
