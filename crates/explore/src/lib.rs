//! The questions that are not about one position: families and claims about them, closed sets of integers, and the
//! lines of the calculator.

#![no_std]

extern crate alloc;

pub mod closure;
pub mod families;
pub mod worksheet;
