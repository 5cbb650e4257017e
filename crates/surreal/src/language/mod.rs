//! The calculator's notation: reading it, working it out, and writing the results.

mod evaluate;
mod identity;
mod syntax;
mod written;

pub use syntax::Formula;
pub(crate) use syntax::{Kind, Node, Operator};
pub use written::Written;
