//! The crate's tests, as one program.

mod calculator;
mod identities;
mod signs;
