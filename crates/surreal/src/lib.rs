//! Surreal numbers, exactly where they lie in the field of quotients of finite sums of terms r·ω^y,
//! and by leading terms with proved error bounds where they do not.
//!
//! ```
//! use coppice_surreal::{Effort, Formula, Signs};
//!
//! let effort = Effort::new();
//! let number = Formula::read("(w^2 - 1)/(w + 1)")?.number(&effort)?;
//! assert_eq!(number.written()?.text, "w-1");
//! assert_eq!(Signs::of(number.finite_sum()?)?.to_string(), "l^wr");
//! # Ok::<(), coppice_values::Fault>(())
//! ```
#![no_std]

extern crate alloc;

mod doubling;
mod field;
mod language;
mod ring;
mod roots;
mod signs;
mod unfold;

pub use doubling::Number;
pub use field::{Normal, Quotient, Real, Sum, Term};
pub use language::{Formula, Written};
pub use ring::{Effort, Rational, Ring};
pub use roots::{Corner, Polynomial, Root};
pub use signs::{Item, Ordinal, Signs, Stretch};
pub use unfold::{Growth, Unfolding, Working};
