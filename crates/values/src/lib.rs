//! Exact values of combinatorial games, read and printed in the field's notation.
//!
//! ```
//! use coppice_values::{Arena, Expression, Meter, Outcome};
//!
//! let (mut arena, mut meter) = (Arena::new(), Meter::unlimited());
//! let value = Expression::read("{0|*} + ^ + *")?.evaluate(&mut arena, &mut meter)?;
//! assert_eq!(arena.print(value).as_deref(), Some("^2*"));
//! assert_eq!(arena.outcome(value, &mut meter)?, Outcome::Left);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]

extern crate alloc;

mod characters;
mod dyadic;
mod fault;
mod latex;
mod meter;
mod numbers;
mod player;
mod reader;
mod short;
mod source;

pub use characters::{is_invisible, plain_char, plain_word};
pub use dyadic::Dyadic;
pub use fault::{Fault, FaultKind, Grouped};
pub use meter::{Halt, Meter};
pub use numbers::{Numeral, Setting, Whole, check_thousands, read_whole};
pub use player::{Outcome, Player};
pub use reader::{Reader, is_minus, is_space};
pub use short::{
    Arena, AtomicWeights, Birthdays, Cooling, Corner, Expression, Flaw, NonDyadic, Operands, Options, Plain,
    Simplification, Thermograph, Thermographs, Typeset, Value, Wall,
};
pub use source::Source;

/// Hash tables with a hasher that is small, and quick on 32-bit WebAssembly.
pub type HashMap<K, V> = hashbrown::HashMap<K, V, rustc_hash::FxBuildHasher>;
pub type HashSet<K> = hashbrown::HashSet<K, rustc_hash::FxBuildHasher>;
