//! The presets and themes that come with Hypso. Links name them, so a released one never changes.

use super::{Map, MapError, Theme};
use serde_json::Value;
use std::sync::LazyLock;

const DEFAULT_PRESET: &str = "greece";

macro_rules! data_files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../data/", $folder, "/", $name, ".json")))),*]
    };
}

const PRESET_FILES: &[(&str, &str)] = data_files!("presets":
    "greece", "alps", "archipelago", "game-island", "canyons", "fjords", "volcano", "atlas", "endless", "classic", "blank",
    "caverns", "mesa-mines", "frost-hollows", "sky-isles",
);

const THEME_FILES: &[(&str, &str)] = data_files!("themes":
    "mediterranean", "alpine", "hills", "tropical", "forest", "desert", "arctic", "volcanic", "atlas", "rainbow", "gray",
);

/// A built-in preset or theme.
pub struct Named<T> {
    pub name: &'static str,
    /// One line that says what it looks like.
    pub about: String,
    pub value: T,
}

fn load<T>(files: &[(&'static str, &str)], read: impl Fn(Value) -> Result<T, MapError>) -> Vec<Named<T>> {
    let named = |&(name, text): &(&'static str, &str)| {
        let mut file: serde_json::Map<String, Value> =
            serde_json::from_str(text).expect("data files are JSON");
        let about =
            file.shift_remove("about").and_then(|about| about.as_str().map(String::from)).unwrap_or_default();
        Named { name, about, value: read(file.into()).unwrap_or_else(|error| panic!("{name}.json: {error}")) }
    };
    files.iter().map(named).collect()
}

pub fn presets() -> &'static [Named<Map>] {
    static PRESETS: LazyLock<Vec<Named<Map>>> = LazyLock::new(|| {
        load(PRESET_FILES, |mut file| {
            if let Some(name) = file["theme"].as_str() {
                file["theme"] = serde_json::to_value(theme(name)?).expect("a theme is plain data");
            }
            Map::from_json(&file.to_string())
        })
    });
    &PRESETS
}

pub fn themes() -> &'static [Named<Theme>] {
    static THEMES: LazyLock<Vec<Named<Theme>>> =
        LazyLock::new(|| load(THEME_FILES, |file| Map::parse(&file.to_string())));
    &THEMES
}

pub fn preset(name: &str) -> Result<Map, MapError> {
    find(presets(), "preset", name)
}

pub fn theme(name: &str) -> Result<Theme, MapError> {
    find(themes(), "theme", name)
}

pub fn default_map() -> Map {
    preset(DEFAULT_PRESET).expect("the default preset is built in")
}

fn find<T: Clone>(list: &[Named<T>], what: &str, name: &str) -> Result<T, MapError> {
    let found = list.iter().find(|entry| entry.name.eq_ignore_ascii_case(name.trim()));
    found.map(|entry| entry.value.clone()).ok_or_else(|| {
        let names: Vec<&str> = list.iter().map(|entry| entry.name).collect();
        MapError(format!("there is no {what} named {name:?}; choose from {}", names.join(", ")))
    })
}
