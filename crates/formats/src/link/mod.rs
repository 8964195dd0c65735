//! Links: `#preset=greece&seed=9`, then `&theme=NAME` and `&m=PACKED` where the map differs further.

mod bits;
mod difference;
mod packed;
mod strokes;

use hypso_core::map::presets;
use hypso_core::map::{Map, MapError};
use serde_json::Value;
use std::sync::LazyLock;

const PARTS: [&str; 4] = ["preset", "seed", "theme", "m"];
/// The page's own addresses for maps that don't fit in a link.
const LOCAL: &str = "local";
/// What a link that names no preset starts from, for good, whichever map a first visit shows.
const UNNAMED_PRESET: &str = "greece";

/// The map's link, from the `#`. It names the preset and theme that leave the least to pack.
pub fn encode(map: &Map) -> Result<String, MapError> {
    static PRESETS: LazyLock<Vec<(&str, Value)>> = LazyLock::new(|| {
        presets::presets().iter().map(|preset| (preset.name, preset.value.outline())).collect()
    });
    static THEMES: LazyLock<Vec<(&str, Value)>> = LazyLock::new(|| {
        let outline = |theme| Map { theme, ..Map::default() }.outline()["theme"].take();
        presets::themes().iter().map(|theme| (theme.name, outline(theme.value.clone()))).collect()
    });
    if !map.assets.is_empty() {
        return Err(MapError("imported heights don't fit in a link; share the project file instead".into()));
    }

    let outline = map.outline();
    let distance = |base: &Value, target: &Value| {
        difference::between(base, target, &Value::Null).map_or(0, |change| change.to_string().len())
    };
    let nearest_theme =
        THEMES.iter().min_by_key(|(_, theme)| distance(theme, &outline["theme"])).expect("there are themes");
    let bases = PRESETS.iter().map(|(name, preset)| {
        let mut base = preset.clone();
        base["seed"] = outline["seed"].clone();
        let own_is_nearest =
            distance(&base["theme"], &outline["theme"]) <= distance(&nearest_theme.1, &outline["theme"]);
        if !own_is_nearest {
            base["theme"] = nearest_theme.1.clone();
        }
        (name, (!own_is_nearest).then_some(nearest_theme.0), base)
    });
    let (preset, theme, base) = bases
        .min_by_key(|(_, theme, base)| (distance(base, &outline), theme.is_some()))
        .expect("there are presets");

    let mut link = format!("#preset={preset}&seed={}", escape(&map.seed));
    if let Some(theme) = theme {
        link += &format!("&theme={theme}");
    }
    if let Some(packed) = packed::pack(&base, &outline, map)? {
        link += &format!("&m={packed}");
    }
    // Chat programs drop punctuation from the end of a link.
    if let Some(mark) = link.chars().next_back().filter(|last| matches!(last, '-' | '_')) {
        link.pop();
        link += &format!("%{:02X}", u32::from(mark));
    }
    Ok(link)
}

fn escape(text: &str) -> String {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    text.bytes()
        .map(|byte| if plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

/// Whether this text is meant as a link, sound or not.
pub fn is_link(text: &str) -> bool {
    let name = fragment_of(text).split_once('=').map_or("", |(name, _)| name);
    PARTS.iter().chain(&[LOCAL]).any(|part| name.eq_ignore_ascii_case(part))
}

fn fragment_of(link: &str) -> &str {
    let link = link.trim().trim_start_matches('<').trim_end_matches('>');
    link.split_once('#').map_or(link, |(_, fragment)| fragment)
}

/// Reads a whole address or just its fragment.
pub fn decode(link: &str) -> Result<Map, MapError> {
    let mut parts: [Option<String>; 4] = Default::default();
    for (name, value) in form_urlencoded::parse(fragment_of(link).as_bytes()) {
        if name == LOCAL {
            return Err(MapError(
                "the link names a map that is kept in its maker's browser; ask for its file".into(),
            ));
        }
        let Some(index) = PARTS.iter().position(|known| name.eq_ignore_ascii_case(known)) else {
            let name: String = name.chars().take(40).collect();
            return Err(MapError(format!(
                "the link has an unknown part {name:?}; it may have {}",
                PARTS.join(", ")
            )));
        };
        if parts[index].replace(value.into_owned()).is_some() {
            return Err(MapError(format!("the link gives {name} twice")));
        }
    }
    let [preset, seed, theme, packed] = parts;

    let mut map = presets::preset(preset.as_deref().unwrap_or(UNNAMED_PRESET))?;
    if let Some(theme) = theme {
        map.theme = presets::theme(&theme)?;
    }
    if let Some(seed) = seed {
        map = hypso_core::edit::set(&map, "seed", seed.into())?;
    }
    packed.map_or_else(|| Ok(map.clone()), |packed| packed::unpack(&map, &packed))
}
