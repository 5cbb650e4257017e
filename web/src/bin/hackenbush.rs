//! Finite Hackenbush alone, without puzzles, which keeps a Hackenbush post light.

use coppice_web::{Host, Widget, boards, game};

fn mount_element(host: Host) -> Widget {
    game::mount(host, boards::HACKENBUSH_ONLY)
}

coppice_web::bundle!(mount_element);
