//! Every game of the catalogue.

use coppice_web::{Host, Widget, boards, game};

fn mount_element(host: Host) -> Widget {
    game::mount(host, boards::EVERY_GAME)
}

coppice_web::bundle!(mount_element);
