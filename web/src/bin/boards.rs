//! Every game of the catalogue, with equations and diagrams of them.

use coppice_web::{Host, Widget, stills};

fn mount_element(host: Host) -> Widget {
    stills::mount_game_or_still(host)
}

coppice_web::bundle!(mount_element);
coppice_web::captions!();
