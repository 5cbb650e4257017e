//! The insides of the custom elements, as Leptos components.
//!
//! [`game`] is everything that games share, and [`boards`] draws each shape of game. Each program
//! in `src/bin` is one bundle, which holds the elements of the bundle before it and some more.

// The light bundle uses only a part of what the elements share.
#![cfg_attr(not(feature = "every-game"), allow(dead_code, unused_imports))]

mod ask;
mod boards;
mod focus;
pub mod game;
mod host;
mod panels;
mod patience;
#[cfg(feature = "every-game")]
mod proof;
pub mod stills;
#[cfg(feature = "every-game")]
pub mod studio;
#[cfg(feature = "every-game")]
pub mod tools;
mod ui;
mod why;
mod widget;

pub use host::Host;
pub use widget::Widget;

/// It is smaller and faster than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
