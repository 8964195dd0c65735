//! The color of water, by depth.

use super::colors::by_channel;
use super::{Colors, ramp};
use crate::map::{Map, STOP_SCALE};
use crate::terrain::surface::Surface;

/// The last water stop lies at least this deep, so that a low sea isn't all abyss.
const LEAST_FULL_DEPTH: f32 = 0.15;

pub fn flood(map: &Map, surface: &Surface, colors: &mut Colors) {
    if surface.water_cover.cells().iter().all(|&cover| cover == 0.0) {
        return;
    }
    let scale = STOP_SCALE / (map.world.sea_level as f32).max(LEAST_FULL_DEPTH);
    let depths =
        surface.heights.derive(|at, height| ((surface.water_level.lanes(at) - height) * scale).max(0.0));
    let water = ramp::colors(&map.theme.water, map.theme.interpolation, &depths);
    colors.update(|at, land| {
        let water = water.lanes(at);
        by_channel(|channel| land[channel].lerp(water[channel], surface.water_cover.lanes(at)))
    });
}
