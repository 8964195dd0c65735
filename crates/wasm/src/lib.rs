//! The typed boundary between the core and the page. It holds no logic of its own.
//!
//! Maps and edits come in as JSON text, because `serde-wasm-bindgen` would drop unknown fields.

mod carried;
mod catalog;
mod convert;
mod curve;
mod editor;
mod import;
mod level;
mod renderer;
mod snapshot;
mod solver;
mod surprise;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
