//! Finite Hackenbush, chocolate and SubDivvy, without puzzles, which keeps a post with those light.

use coppice_web::{Host, Widget, boards, game};

fn mount_element(host: Host) -> Widget {
    game::mount(host, boards::THREE_GAMES)
}

coppice_web::bundle!(mount_element);
