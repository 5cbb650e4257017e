//! `<coppice-conjecture>`

coppice_web::bundle!(coppice_web::tools::conjecture::mount);
