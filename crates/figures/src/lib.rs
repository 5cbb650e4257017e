//! A position's geometry as plain data, which boards and exported pictures both draw.
//!
//! ```
//! use coppice_figures::{Layout, Look, hackenbush::HackenbushLayout};
//! use coppice_solver::Game;
//! use coppice_hackenbush::Hackenbush;
//!
//! let position = Hackenbush::read("l(r;rl)")?;
//! assert_eq!(HackenbushLayout::new(&position, Look::default())?.targets(&position).len(), 4);
//! # Ok::<(), coppice_values::Fault>(())
//! ```
#![no_std]

extern crate alloc;

mod any_game;
pub mod automaton;
pub mod board;
mod caption;
pub mod chocolate;
pub mod chomp;
pub mod counts;
pub mod equation;
pub mod excerpt;
pub mod game_tree;
mod geometry;
pub mod grid;
pub mod hackenbush;
pub mod infinite;
pub mod labels;
mod layout;
mod legible;
mod look;
pub mod make_it_more;
pub mod math;

pub mod options;
mod picture;
mod plain;
mod presentation;
mod shape;
mod subdivvy;
mod sum;
mod svg;
pub mod thermograph;
mod tikz;

pub use any_game::{mark, picture, squares};
pub use board::{Note, Tag};
pub use geometry::{Curve, Point, Rect};
pub use layout::{Layout, Piece, Square, Target, Trace, Underlay};
pub use legible::legible;
pub use look::{Ink, Look};
pub use picture::{Label, Picture};
pub use plain::plain;
pub use presentation::{Presentation, read_names};
pub use shape::{Paint, Path, Shape};
