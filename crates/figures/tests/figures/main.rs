//! The crate's tests, as one program.

mod board;
mod chocolate_layout;
mod composed;
mod count_layout;
mod draft;
mod grid;
mod hackenbush_layout;
mod labels;
mod notes;
