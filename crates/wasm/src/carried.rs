//! The map inside an exported picture.

use wasm_bindgen::prelude::*;

/// The project file that a PNG carries, if it does. The PNG may stop where its pixels start.
#[wasm_bindgen(js_name = carriedMap)]
pub fn carried_map(png: &[u8]) -> Result<Option<Vec<u8>>, JsError> {
    Ok(hypso_formats::export::carried_map(png)?)
}
