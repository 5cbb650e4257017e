//! Every game of the catalogue.

use coppice_web::{boards, game};

coppice_web::bundle!(|host| game::mount(host, boards::EVERY_GAME));
