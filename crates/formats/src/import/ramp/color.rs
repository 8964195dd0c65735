//! The ways ramps spell a color. Opacity is read and dropped, since ground is opaque.

use super::draft::Rgb;
use crate::import::number;

/// A CSS color: a name, a function, or hex digits after `#`, `0x` or nothing.
pub(super) fn css(text: &str) -> Option<Rgb> {
    let hex = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"));
    // Without a `#`, "250" is a number and "bed" a word.
    let is_short_hex = text.len() != 6 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_short_hex && (text.len() != 8 || number::plain(text).is_some()) {
        return None;
    }
    csscolorparser::parse(hex.unwrap_or(text)).ok().map(opaque)
}

/// A color in a gdaldem ramp, where a few names mean other colors than in CSS.
pub(super) fn gdal(text: &str) -> Option<Rgb> {
    match text.to_ascii_lowercase().as_str() {
        "green" => Some([0, 255, 0]),
        "aqua" => Some([0, 191, 191]),
        "gray" | "grey" => Some([191, 191, 191]),
        "orange" => Some([255, 127, 0]),
        "brown" => Some([191, 127, 63]),
        "purple" | "violet" => Some([127, 0, 255]),
        "indigo" => Some([0, 127, 255]),
        _ => css(text),
    }
}

/// A color name in a GMT palette, which uses the X11 names.
pub(super) fn x11(text: &str) -> Option<Rgb> {
    let name = text.to_ascii_lowercase().replace("grey", "gray");
    match name.as_str() {
        "green" => Some([0, 255, 0]),
        "gray" => Some([190, 190, 190]),
        "maroon" => Some([176, 48, 96]),
        "purple" => Some([160, 32, 240]),
        _ => match name.strip_prefix("gray").and_then(number::plain) {
            Some(percent) => channels([percent * 2.55; 3], 255.0),
            None => css(text),
        },
    }
}

/// Three channels that each run from 0 to `full`.
pub(super) fn channels(values: [f64; 3], full: f64) -> Option<Rgb> {
    let scaled = values.map(|value| (value * 255.0 / full).round());
    scaled.iter().all(|value| (0.0..=255.0).contains(value)).then(|| scaled.map(|value| value as u8))
}

/// The value of a full channel in a ramp with these channels: plotting programs write 0..1.
pub(super) fn full_channel(all: impl Iterator<Item = f64> + Clone) -> f64 {
    let is_unit = all.clone().all(|value| value <= 1.0) && all.into_iter().any(|value| value > 0.0);
    if is_unit { 1.0 } else { 255.0 }
}

pub(super) fn opaque(color: csscolorparser::Color) -> Rgb {
    let [red, green, blue, _] = color.to_rgba8();
    [red, green, blue]
}
