//! `<coppice-sum>`

coppice_web::bundle!(coppice_web::table::mount::<coppice_games::sum::Sum>);
