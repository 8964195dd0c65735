//! Color ramps and theme files.

use hypso_core::map::{Map, Theme};
use hypso_formats::import::{Choices, ramp};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = mostRampBytes)]
pub fn most_ramp_bytes() -> usize {
    ramp::MOST_RAMP_BYTES
}

/// JSON of `theme` with the file's colors, and of their `name`, `notes` and `guesses`. `answers` is a JSON object
/// of guesses' keys and values.
#[wasm_bindgen(js_name = readColors)]
pub fn read_colors(name: &str, file: &[u8], theme: &str, answers: &str) -> Result<String, JsError> {
    let (mut theme, mut choices): (Theme, Choices) = (Map::parse(theme)?, serde_json::from_str(answers)?);
    let colors = ramp::read(name, file, &mut choices)?;
    colors.apply_to(&mut theme);
    Ok(json!({ "theme": theme, "name": colors.name, "notes": colors.notes, "guesses": choices.guesses() })
        .to_string())
}
