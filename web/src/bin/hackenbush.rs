//! `<coppice-hackenbush>`

coppice_web::bundle!(coppice_web::table::mount::<coppice_games::hackenbush::Hackenbush>);
