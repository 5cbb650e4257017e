//! `<coppice-studio>`

coppice_web::bundle!(coppice_web::studio::mount);
