//! New seeds and "Surprise me": the only randomness that doesn't come from a map's own seed.

use hypso_core::map::{Generator, Kind, LightMode, Map, MapError, Side, World, presets};
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use wasm_bindgen::prelude::*;

/// Short enough to read out, and varied enough never to repeat.
#[wasm_bindgen(js_name = rollSeed)]
pub fn roll_seed() -> String {
    SmallRng::from_os_rng().random_range(100_000..100_000_000).to_string()
}

/// Another preset of the same kind, with its settings nudged: pure chance mostly gives ugly maps.
pub fn reroll(map: &Map) -> Result<Map, MapError> {
    let random = &mut SmallRng::from_os_rng();
    let candidates =
        presets::presets().iter().filter(|preset| preset.value.kind == map.kind && preset.name != "blank");
    let mut rolled = candidates.choose(random).map_or(map, |preset| &preset.value).clone();
    if rolled.kind == Kind::TopDown {
        nudge(&mut rolled, random);
    }
    if map.land.iter().any(|layer| layer.generator == Generator::Imported) {
        // Imported heights are the designer's own work, like strokes.
        (rolled.land, rolled.shape, rolled.world) = (map.land.clone(), map.shape.clone(), map.world.clone());
    }
    if map.stroke_lists().any(|(_, strokes)| !strokes.is_empty()) {
        // Another shape would stretch the strokes.
        let World { width_m, length_m, relief_m, wrap, .. } = map.world;
        rolled.world = World { width_m, length_m, relief_m, wrap, ..rolled.world };
    }
    keep_level_plan(&map.side, &mut rolled.side);
    let Map { name, layers, sculpt, assets, .. } = map.clone();
    Map { seed: roll_seed(), name, layers, sculpt, assets, ..rolled }.checked()
}

/// The level's size, its player, and what was placed by hand.
fn keep_level_plan(side: &Side, rolled: &mut Side) {
    (rolled.width, rolled.height, rolled.player) = (side.width, side.height, side.player.clone());
    rolled.doors.added.clone_from(&side.doors.added);
    rolled.items.added.clone_from(&side.items.added);
}

fn nudge(map: &mut Map, random: &mut SmallRng) {
    let mut vary =
        |value: f64, low: f64, high: f64| (value * random.random_range(low..high) * 100.0).round() / 100.0;
    for layer in &mut map.land {
        layer.warp = vary(layer.warp, 0.4, 1.8).min(1.0);
        layer.scale = vary(layer.scale, 0.7, 1.5);
        layer.continent.scale = vary(layer.continent.scale, 0.7, 1.6);
        layer.mask.coverage = vary(layer.mask.coverage, 0.7, 1.3).min(1.0);
    }
    map.world.sea_level = vary(map.world.sea_level, 0.7, 1.2).min(0.8);
    if map.light.mode == LightMode::Sun {
        // Light from the south makes valleys read as ridges.
        map.light.azimuth = random.random_range(280..350).into();
    }
    if random.random_bool(0.35) {
        let natural = presets::themes().iter().filter(|theme| !theme.value.covers.is_empty());
        map.theme = natural.choose(random).map_or(&map.theme, |theme| &theme.value).clone();
    }
}
