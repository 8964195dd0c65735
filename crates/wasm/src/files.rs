//! Which files hold a map, and what files are called.

use wasm_bindgen::prelude::*;

/// The project file that a PNG carries, if it does. The PNG may stop where its pixels start.
#[wasm_bindgen(js_name = carriedMap)]
pub fn carried_map(png: &[u8]) -> Result<Option<Vec<u8>>, JsError> {
    Ok(hypso_formats::export::carried_map(png)?)
}

/// Whether a file that starts with `head` is meant as a project file.
#[wasm_bindgen(js_name = isProject)]
pub fn is_project(head: &[u8]) -> bool {
    hypso_formats::project::recognizes(head)
}

#[wasm_bindgen(js_name = mostFileBytes)]
pub fn most_file_bytes() -> f64 {
    hypso_formats::MOST_FILE_BYTES as f64
}

/// A title as the start of a file name that every system takes.
#[wasm_bindgen(js_name = safeName)]
pub fn safe_name(title: &str) -> String {
    hypso_formats::export::safe_name(title, "map")
}
