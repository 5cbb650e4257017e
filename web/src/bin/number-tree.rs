//! `<coppice-number-tree>`

coppice_web::bundle!(coppice_web::tools::number_tree::mount);
