//! The classic games. Each is written in the language of typed rules, so a reader can open it and change it. Its
//! theorems only make it faster.

pub mod cutcake;
pub mod euclid;
pub mod fibonacci_nim;
pub mod grundy;
pub mod nim;
pub mod octal;
pub mod on_boards;
pub mod on_strips;
pub mod wythoff;
