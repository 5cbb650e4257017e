//! The crate's tests, as one program.

mod budgets;
mod derivation;
mod equations;
mod tools;
mod typed;
mod values;
