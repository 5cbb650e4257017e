//! `<coppice-surreal>`

coppice_web::bundle!(coppice_web::tools::calculator::mount);
