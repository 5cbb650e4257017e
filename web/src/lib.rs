//! The insides of the custom elements, as Leptos components.
//!
//! [`game`] is everything that games share, and [`boards`] draws each shape of game. Each program
//! in `src/bin` is one bundle, which holds the elements of the bundle before it and some more.

mod ask;
pub mod boards;
mod focus;
pub mod game;
mod host;
mod panels;
pub mod stills;
pub mod studio;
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

/// Writes a bundle's entry point, for a function that mounts any of its elements.
#[macro_export]
macro_rules! bundle {
    ($mount:ident) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(host: $crate::Host) -> $crate::Widget {
            $mount(host)
        }

        fn main() {}
    };
}

/// Lets the loader ask a bundle for the markup of a caption that has mathematics in it.
#[macro_export]
macro_rules! captions {
    () => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn typeset(caption: &str) -> String {
            $crate::stills::caption_markup(caption)
        }
    };
}
