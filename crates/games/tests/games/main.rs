//! The crate's tests, as one program.

mod catalogue;
mod chocolate;
mod counts;
mod grid;
mod grid_rules;
mod make_it_more;
mod misere;
mod subdivvy;
mod sum;
