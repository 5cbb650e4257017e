//! `<coppice-chocolate>`

coppice_web::bundle!(coppice_web::table::mount::<coppice_games::chocolate::Chocolate>);
