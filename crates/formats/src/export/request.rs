//! What a user asks of an export. All but the kind may be left out.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::ExportError;
use super::kind::{Kind, Setting};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    pub kind: Kind,
    /// Of the whole, when there are tiles.
    pub size: Option<Size>,
    /// Columns and rows of tiles.
    pub tiles: Option<[u32; 2]>,
    /// Leaves out the last row and column, which repeat the first on a wrapping map.
    pub seamless: Option<bool>,
    pub embed_map: Option<bool>,
    pub green: Option<Green>,
    pub triangles: Option<u32>,
    pub max_error_m: Option<f64>,
    pub width_mm: Option<f64>,
    pub base_mm: Option<f64>,
    pub exaggeration: Option<f64>,
    pub sky: Option<bool>,
    /// In pixels, for a tileset.
    pub tile_size: Option<u32>,
}

impl Request {
    pub fn from_json(text: &str) -> Result<Self, ExportError> {
        // Through a value, so that messages name no line of a text that the user never saw.
        serde_json::from_str(text)
            .and_then(serde_json::from_value)
            .map_err(|error| ExportError(error.to_string()))
    }

    /// The settings that were not left out.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        let given = [
            (Setting::Size, self.size.is_some()),
            (Setting::Tiles, self.tiles.is_some()),
            (Setting::Seamless, self.seamless.is_some()),
            (Setting::EmbedMap, self.embed_map.is_some()),
            (Setting::Green, self.green.is_some()),
            (Setting::Triangles, self.triangles.is_some()),
            (Setting::MaxErrorM, self.max_error_m.is_some()),
            (Setting::WidthMm, self.width_mm.is_some()),
            (Setting::BaseMm, self.base_mm.is_some()),
            (Setting::Exaggeration, self.exaggeration.is_some()),
            (Setting::Sky, self.sky.is_some()),
            (Setting::TileSize, self.tile_size.is_some()),
        ];
        given.into_iter().filter_map(|(setting, is_given)| is_given.then_some(setting))
    }
}

/// Which way a normal map's green points on the image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Green {
    /// OpenGL, Unity, Godot and Blender.
    Up,
    /// DirectX and Unreal.
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Size {
    /// The other side follows the map's shape.
    LongSide(u32),
    Exact([u32; 2]),
}

/// Reads `640x480`.
pub fn parse_pair(text: &str) -> Option<[u32; 2]> {
    let (first, second) = text.split_once(['x', 'X', '×'])?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

impl FromStr for Size {
    type Err = ExportError;

    fn from_str(text: &str) -> Result<Self, ExportError> {
        let size = text.trim().parse().ok().map(Self::LongSide).or_else(|| parse_pair(text).map(Self::Exact));
        size.ok_or_else(|| ExportError(format!("expected a size such as 2049 or 1920x1080, found {text:?}")))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LongSide(side) => write!(formatter, "{side}"),
            Self::Exact([width, height]) => write!(formatter, "{width}x{height}"),
        }
    }
}

impl TryFrom<String> for Size {
    type Error = ExportError;

    fn try_from(text: String) -> Result<Self, ExportError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}
