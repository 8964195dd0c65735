//! What is built in: the schema, presets and themes.

use crate::convert::to_js;
use hypso_core::map::{presets, schema};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn schema() -> JsValue {
    to_js(schema::schema())
}

#[wasm_bindgen(unchecked_return_type = "{ name: string; about: string; kind: string }[]")]
pub fn presets() -> JsValue {
    let entry = |preset: &presets::Named<hypso_core::map::Map>| json!({ "name": preset.name, "about": preset.about, "kind": preset.value.kind });
    to_js(&presets::presets().iter().map(entry).collect::<Value>())
}

#[wasm_bindgen(unchecked_return_type = "{ name: string; about: string; theme: any }[]")]
pub fn themes() -> JsValue {
    let entries = presets::themes()
        .iter()
        .map(|theme| json!({ "name": theme.name, "about": theme.about, "theme": theme.value }));
    to_js(&entries.collect::<Value>())
}
