//! The crate's tests, as one program.

mod guesses;
mod session;
