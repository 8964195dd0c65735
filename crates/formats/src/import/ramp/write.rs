//! A theme as text that other programs, and Hypso itself, read.

use crate::text::lowercase;
use hypso_core::map::{Interpolation, STOP_SCALE, Stop, Theme};
use serde_json::Value;

/// The land stops as `forest_theme = {0:(82, 210, 106), 30:(138, 202, 86)}`.
pub fn typed_list(name: &str, theme: &Theme) -> String {
    let stop =
        |Stop { height, color }: &Stop| format!("{height}:({}, {}, {})", color.0[0], color.0[1], color.0[2]);
    format!(
        "{} = {{{}}}\n",
        identifier(name),
        Stop::sorted(&theme.stops).iter().map(stop).collect::<Vec<_>>().join(", ")
    )
}

/// The whole theme, with its water, grain and covers.
pub fn json(name: &str, theme: &Theme) -> String {
    let mut fields = serde_json::Map::from_iter([("name".to_owned(), name.into())]);
    if let Ok(Value::Object(settings)) = serde_json::to_value(theme) {
        fields.extend(settings);
    }
    format!("{:#}\n", Value::Object(fields))
}

/// The land stops for `gdaldem color-relief`, in percent so that they fit any terrain.
pub fn gdaldem(theme: &Theme) -> String {
    let row = |height: f64, Stop { color, .. }: &Stop| {
        let percent = (height / f64::from(STOP_SCALE) * 1e10).round() / 1e8;
        format!("{percent}% {} {} {}\n", color.0[0], color.0[1], color.0[2])
    };
    let stops = Stop::sorted(&theme.stops);
    let mut text = String::new();
    for (index, stop) in stops.iter().enumerate() {
        // gdaldem always blends, so a step needs its color at both ends.
        if theme.interpolation == Interpolation::Steps && index > 0 {
            text += &row(stop.height, &stops[index - 1]);
        }
        text += &row(stop.height, stop);
    }
    text
}

/// A name that is valid in code, whatever the designer called the theme.
fn identifier(name: &str) -> String {
    let lower = lowercase(name);
    let words =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && *word != "theme");
    let name: String = words.flat_map(|word| [word, "_"]).collect();
    format!("{}{name}theme", if name.starts_with(char::is_alphabetic) { "" } else { "my_" })
}
