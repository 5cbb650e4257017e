//! Every element: the games, the tools, the studio and the laboratory.

use coppice_web::{Host, Widget, boards, game, studio, tools};

fn mount_element(host: Host) -> Widget {
    match host.element_name().as_str() {
        "surreal" => tools::calculator::mount(host),
        "number-tree" => tools::number_tree::mount(host),
        "closure" => tools::closure::mount(host),
        "conjecture" => tools::conjecture::mount(host),
        "table" => tools::table::mount(host),
        "value" => tools::value::mount(host),
        "lab" => studio::mount(host, studio::Kind::Laboratory),
        "studio" => studio::mount(host, studio::Kind::Studio),
        _ => game::mount(host, boards::EVERY_GAME),
    }
}

coppice_web::bundle!(mount_element);
