//! `<coppice-hackenbush>`, when its position is infinite.

coppice_web::bundle!(coppice_web::table::mount::<coppice_games::infinite::Forest>);
