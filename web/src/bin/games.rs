//! Every game of the catalogue, with equations and diagrams of them.

use coppice_web::{Host, Widget, stills};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(host: Host) -> Widget {
    stills::mount_game_or_still(host)
}

fn main() {}
