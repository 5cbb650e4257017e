//! The insides of the custom elements. Each program in `src/bin` is one element's bundle.
//!
//! [`table`] is everything that games share, and [`boards`] draws each game.

pub mod boards;
mod button;
mod derivation;
pub mod dom;
mod host;
mod readout;
mod settings;
mod share;
pub mod studio;
pub mod table;
pub mod tools;
mod widget;

pub use host::Host;
pub use widget::Widget;

/// Writes a bundle's entry points, for a function that makes its [`Widget`].
#[macro_export]
macro_rules! bundle {
    ($make:expr) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(host: $crate::Host) -> $crate::Widget {
            $make(host)
        }

        fn main() {}
    };
}
