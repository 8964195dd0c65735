//! Stops as lists and tables state them, with the checks that need the whole ramp.

use super::color;
use super::draft::{Entry, Level, Rgb};
use crate::import::error::{ImportError, Result};

#[derive(Clone, Copy, Debug)]
pub(super) enum StatedColor {
    Known(Rgb),
    /// Out of 255 or out of 1: only the other stops can tell.
    Channels([f64; 3]),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stated {
    pub level: Level,
    pub color: StatedColor,
    pub line: usize,
}

pub(super) fn entries(stops: &[Stated]) -> Result<Vec<Entry>> {
    let full = color::full_channel(stops.iter().flat_map(|stop| match stop.color {
        StatedColor::Channels(values) => values,
        StatedColor::Known(_) => [0.0; 3],
    }));
    let entry = |stop: &Stated| {
        let color = match stop.color {
            StatedColor::Known(color) => color,
            StatedColor::Channels(values @ [red, green, blue]) => {
                color::channels(values, full).ok_or_else(|| {
                    let found = format!("{red}, {green}, {blue}");
                    ImportError::expected(stop.line, "red, green and blue from 0 to 255", &found)
                })?
            }
        };
        Ok(Entry { level: stop.level, color, line: stop.line })
    };
    stops.iter().map(entry).collect()
}

/// What a column or a key holds, going by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Height,
    Red,
    Green,
    Blue,
    Color,
}

impl Role {
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        name.split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
            "height" | "elevation" | "elev" | "altitude" | "value" | "level" | "z" | "position" | "pos"
            | "offset" | "stop" | "percent" | "meters" | "metres" | "quantity" => Some(Self::Height),
            "r" | "red" => Some(Self::Red),
            "g" | "green" => Some(Self::Green),
            "b" | "blue" => Some(Self::Blue),
            "color" | "colour" | "hex" | "rgb" | "rgba" if !name.contains("name") => Some(Self::Color),
            _ => None,
        })
    }
}
