//! The crate's tests, as one program.

mod history;
mod opponent;
mod puzzle;
