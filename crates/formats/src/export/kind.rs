//! The kinds of export, and the settings that each one takes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::error::{ExportError, list};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Kind {
    #[default]
    Picture,
    Texture,
    HeightPng,
    HeightR16,
    HeightTiff,
    HeightExr,
    Normal,
    Splat,
    Water,
    Glb,
    Stl,
    Unity,
    Unreal,
    Godot,
    Tiled,
    Csv,
}

/// A field of a [`Request`](super::Request) that only some kinds take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Size,
    Tiles,
    Seamless,
    EmbedMap,
    Green,
    Triangles,
    MaxErrorM,
    WidthMm,
    BaseMm,
    Exaggeration,
    Sky,
    TileSize,
}

impl Setting {
    /// As the command line spells it.
    pub fn flag(self) -> String {
        format!("--{}", serde_json::json!(self).as_str().unwrap_or_default().replace('_', "-"))
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct KindInfo {
    #[serde(rename = "kind")]
    pub name: &'static str,
    pub group: &'static str,
    pub label: &'static str,
    pub extension: &'static str,
    pub help: &'static str,
}

impl Kind {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Picture, Self::Texture, Self::HeightPng, Self::HeightR16, Self::HeightTiff, Self::HeightExr,
        Self::Normal, Self::Splat, Self::Water, Self::Glb, Self::Stl, Self::Unity, Self::Unreal, Self::Godot,
        Self::Tiled, Self::Csv,
    ];

    #[rustfmt::skip]
    pub fn info(self) -> KindInfo {
        let (name, group, label, extension, help) = match self {
            Self::Picture => ("picture", "Images", "Picture", "png", "The map as you see it, with light"),
            Self::Texture => ("texture", "Images", "Texture", "png", "The map's colors without light"),
            Self::HeightPng => ("height-png", "Heights", "16-bit PNG", "png", "Heights as 16-bit gray, north row first"),
            Self::HeightR16 => ("height-r16", "Heights", "R16", "r16", "Raw 16-bit heights, little-endian, north row first"),
            Self::HeightTiff => ("height-tiff", "Heights", "GeoTIFF", "tif", "Meters as 32-bit floats, with the map's scale"),
            Self::HeightExr => ("height-exr", "Heights", "EXR", "exr", "Meters as 32-bit floats in red, green and blue"),
            Self::Normal => ("normal", "Masks", "Normal map", "png", "The direction that the ground faces"),
            Self::Splat => ("splat", "Masks", "Splat map", "png", "Weights of the ground, covers and paint layers, four to a file"),
            Self::Water => ("water", "Masks", "Water mask", "png", "Sea, lakes and rivers in white"),
            Self::Glb => ("glb", "Meshes", "GLB", "glb", "A textured mesh in meters"),
            Self::Stl => ("stl", "Meshes", "STL", "stl", "A watertight solid for 3D printing"),
            Self::Unity => ("unity", "Engines", "Unity", "zip", "Heights, textures and import steps for a Unity Terrain"),
            Self::Unreal => ("unreal", "Engines", "Unreal", "zip", "Heights, textures and import steps for an Unreal Landscape"),
            Self::Godot => ("godot", "Engines", "Godot", "zip", "Heights, textures and import steps for Godot's Terrain3D"),
            Self::Tiled => ("tiled", "Levels", "Tiled", "zip", "A side-view level with its tileset, for the Tiled editor"),
            Self::Csv => ("csv", "Levels", "CSV", "csv", "A side-view level as tile numbers, top row first"),
        };
        KindInfo { name, group, label, extension, help }
    }

    /// Whether its files always travel together, as a zip.
    pub fn is_pack(self) -> bool {
        self.info().extension == "zip"
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.info().name)
    }
}

impl FromStr for Kind {
    type Err = ExportError;

    fn from_str(name: &str) -> Result<Self, ExportError> {
        let found = Self::ALL.into_iter().find(|kind| kind.info().name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            ExportError(format!("there is no export called {name:?}; choose {}", list(Self::ALL)))
        })
    }
}

impl TryFrom<String> for Kind {
    type Error = ExportError;

    fn try_from(name: String) -> Result<Self, ExportError> {
        name.parse()
    }
}

impl From<Kind> for String {
    fn from(kind: Kind) -> Self {
        kind.to_string()
    }
}
