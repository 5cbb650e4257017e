//! The crate's tests, as one program.

mod laws;
mod measures;
mod notation;
