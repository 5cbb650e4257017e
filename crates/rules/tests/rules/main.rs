//! The crate's tests, as one program.

mod reading;
mod spellings;
mod tables;
