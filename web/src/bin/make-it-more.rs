//! `<coppice-make-it-more>`

coppice_web::bundle!(coppice_web::table::mount::<coppice_games::make_it_more::MakeItMore>);
