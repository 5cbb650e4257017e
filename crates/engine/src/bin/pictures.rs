//! The engine that draws.

mod wasm;

wasm::serve!(coppice_engine::pictures::draw_figure);
