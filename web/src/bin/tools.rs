//! Every element: the games, the tools, the studio and the laboratory.

use coppice_web::{Host, Widget, stills, studio, tools};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(host: Host) -> Widget {
    match host.element_name().as_str() {
        "surreal" => tools::calculator::mount(host),
        "number-tree" => tools::number_tree::mount(host),
        "closure" => tools::closure::mount(host),
        "conjecture" => tools::conjecture::mount(host),
        "table" => tools::table::mount(host),
        "value" => tools::value::mount(host),
        "sheet" => tools::sheet::mount(host),
        "lab" => studio::mount(host, studio::Kind::Laboratory),
        "studio" => studio::mount(host, studio::Kind::Studio),
        _ => stills::mount_game_or_still(host),
    }
}

fn main() {}
