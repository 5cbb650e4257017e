//! `<coppice-closure>`

coppice_web::bundle!(coppice_web::tools::closure::mount);
