//! Short games, up to equality.
//!
//! Every short game equals exactly one form with no dominated or reversible options (Conway, *On
//! Numbers and Games*, chapter 10). An [`Arena`] stores each such form once, so equal games are
//! the same [`Value`].

mod arena;
mod atomic_weight;
mod birthday;
mod canonical;
mod cooling;
mod evaluate;
mod induction;
mod names;
mod non_dyadic;
mod operations;
mod order;
mod plain;
mod print;
mod read;
mod simplification;
mod stops;
mod thermograph;
mod typeset;
mod wall;
mod words;
mod yardsticks;

pub use arena::{Arena, Options, Value};
pub use atomic_weight::AtomicWeights;
pub use birthday::Birthdays;
pub use cooling::Cooling;
pub use evaluate::Expression;
pub use non_dyadic::NonDyadic;
pub(crate) use operations::Task;
pub use plain::Plain;
pub use read::Operands;
pub use simplification::{Flaw, Simplification};
pub use thermograph::{Thermograph, Thermographs};
pub use typeset::Typeset;
pub use wall::{Corner, Wall};
