//! The classic games, each stated as data. One on heaps is written in the language of typed rules, so a reader can
//! open it and change it, and its theorems only make it faster. One on a grid is a few patterns.

pub mod clobber;
pub mod cutcake;
pub mod domineering;
pub mod euclid;
pub mod fibonacci_nim;
pub mod grundy;
pub mod nim;
pub mod octal;
pub mod toads_and_frogs;
pub mod wythoff;
