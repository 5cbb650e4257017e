//! `<coppice-subdivvy>`

coppice_web::bundle!(coppice_web::table::mount::<coppice_games::subdivvy::SubDivvy>);
