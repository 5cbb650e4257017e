//! A position's geometry as plain data, which boards and exported pictures both draw.
//!
//! ```
//! use coppice_figures::{Layout, Look, hackenbush::HackenbushLayout};
//! use coppice_games::{Rules, hackenbush::Hackenbush};
//!
//! let position = Hackenbush::read("l(r;rl)")?;
//! assert_eq!(HackenbushLayout::new(&position, Look::default())?.targets(&position).len(), 4);
//! # Ok::<(), coppice_values::Fault>(())
//! ```
#![no_std]

extern crate alloc;

mod any_game;
pub mod board;
pub mod chocolate;
pub mod chomp;
pub mod counts;
pub mod game_tree;
mod geometry;
pub mod grid;
pub mod hackenbush;
pub mod infinite;
mod layout;
mod look;
pub mod make_it_more;
mod old_names;
mod picture;
mod shape;
mod subdivvy;
mod sum;
mod svg;
pub mod thermograph;
mod tikz;

pub use geometry::{Curve, Point, Rect};
pub use layout::{Layout, Piece, Target};
pub use look::{Ink, Look};
pub use picture::{Depict, Label, Picture};
pub use shape::{Paint, Path, Shape};
