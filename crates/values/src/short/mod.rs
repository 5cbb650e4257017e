//! Short games, up to equality.
//!
//! Every short game equals exactly one form with no dominated or reversible options (Conway, *On
//! Numbers and Games*, chapter 10). An [`Arena`] stores each such form once, so equal games are
//! the same [`Value`].

mod arena;
mod canonical;
mod evaluate;
mod non_dyadic;
mod operations;
mod order;
mod plain;
mod print;
mod read;
mod stops;
mod words;

pub use arena::{Arena, Options, Value};
pub use evaluate::Expression;
pub use non_dyadic::NonDyadic;
pub(crate) use operations::Task;
pub use plain::Plain;
pub use print::Typeset;
