//! Ramps in and out, and the last step of importing heights. Height files are decoded in the other module.

use crate::convert::to_js;
use crate::editor::Editor;
use crate::snapshot::Snapshot;
use hypso_core::map::assets::Assets;
use hypso_core::map::{Map, Theme};
use hypso_formats::import::Choices;
use hypso_formats::import::heights::{self, Placing};
use hypso_formats::import::ramp::{self, write};
use hypso_formats::{patch, project};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Guess { key: string; label: string; value: string; options: { value: string; label: string }[] }
export interface ColorsRead { theme: unknown; name: string | null; notes: string[]; guesses: Guess[] }
"#;

/// Whether a file that starts with `head` holds heights, and not a map or a ramp.
#[wasm_bindgen(js_name = isHeightFile)]
pub fn is_height_file(name: &str, head: &[u8]) -> bool {
    heights::recognizes(name, head)
}

#[wasm_bindgen(js_name = mostRampBytes)]
pub fn most_ramp_bytes() -> usize {
    ramp::MOST_RAMP_BYTES
}

/// `theme` with the colors of a ramp or a theme file. `answers` is a JSON object of guesses' keys and values.
#[wasm_bindgen(js_name = readColors, unchecked_return_type = "ColorsRead")]
pub fn read_colors(name: &str, file: &[u8], theme: &str, answers: &str) -> Result<JsValue, JsError> {
    let (mut theme, mut choices): (Theme, Choices) = (Map::parse(theme)?, Map::parse(answers)?);
    let colors = ramp::read(name, file, &mut choices)?;
    colors.apply_to(&mut theme);
    Ok(to_js(
        &json!({ "theme": theme, "name": colors.name, "notes": colors.notes, "guesses": choices.guesses() }),
    ))
}

#[wasm_bindgen(js_name = writeColors)]
pub fn write_colors(
    #[wasm_bindgen(unchecked_param_type = "\"json\" | \"list\" | \"gdaldem\"")] form: &str,
    name: &str,
    theme: &str,
) -> Result<String, JsError> {
    let theme: Theme = Map::parse(theme)?;
    Ok(match form {
        "list" => write::typed_list(name, &theme),
        "gdaldem" => write::gdaldem(&theme),
        _ => write::json(name, &theme),
    })
}

#[wasm_bindgen]
impl Editor {
    /// Takes what `readHeights` gave, as one undo step.
    #[wasm_bindgen(js_name = importHeights)]
    pub fn import_heights(
        &mut self,
        patch: &[u8],
        packed: String,
        #[wasm_bindgen(unchecked_param_type = "\"new\" | \"replace\" | \"layer\"")] placing: &str,
    ) -> Result<(), JsError> {
        let alone = patch::apply(&Map::default(), patch)?;
        let (_, asset) = alone.assets.iter().next().ok_or_else(|| JsError::new("no heights were read"))?;
        asset.packed.get_or_init(|| packed);
        let placing = match placing {
            "replace" => Placing::ReplaceLand,
            "layer" => Placing::AddLayer,
            _ => {
                self.0.open(alone);
                return Ok(());
            }
        };
        self.0.replace(placing.place(asset, &alone.world, self.0.map())?);
        Ok(())
    }
}

/// A project file in two parts, so that autosave needn't write megabytes of heights after every stroke.
#[wasm_bindgen]
impl Snapshot {
    #[wasm_bindgen(js_name = projectWithoutAssets)]
    pub fn project_without_assets(&self) -> String {
        project::write(&Map { assets: Assets::default(), ..Map::clone(&self.map) })
    }

    /// The JSON of the project's `assets` field.
    pub fn assets(&self) -> String {
        project::assets::write(&self.map.assets).to_string()
    }
}
