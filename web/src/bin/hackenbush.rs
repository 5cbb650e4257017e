//! Finite Hackenbush alone, which keeps a Hackenbush post light.

use coppice_web::{boards, game};

coppice_web::bundle!(|host| game::mount(host, boards::HACKENBUSH_ONLY));
