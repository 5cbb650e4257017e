//! The crate's tests, as one program.

mod cycles;
mod infinite;
mod mixed;
mod notation;
mod solver;
mod stalks;
