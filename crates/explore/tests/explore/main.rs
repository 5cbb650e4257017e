//! The crate's tests, as one program.

mod claims;
mod closure;
mod families;
mod proofs;
mod worksheet;
