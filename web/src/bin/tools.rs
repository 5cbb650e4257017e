//! Every element: the games, the tools and the studio.

use coppice_web::{Host, Widget, boards, game, studio, tools};

fn mount_element(host: Host) -> Widget {
    match host.element_name().as_str() {
        "surreal" => tools::calculator::mount(host),
        "number-tree" => tools::number_tree::mount(host),
        "closure" => tools::closure::mount(host),
        "conjecture" => tools::conjecture::mount(host),
        "studio" => studio::mount(host),
        _ => game::mount(host, boards::EVERY_GAME),
    }
}

coppice_web::bundle!(mount_element);
