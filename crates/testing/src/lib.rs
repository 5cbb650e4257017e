//! What the tests of several crates share.

mod definition;
mod graphs;

pub use definition::*;
pub use graphs::*;
