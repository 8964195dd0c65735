//! Pictures that show the data instead of the look.

use super::Colors;
use super::colors::by_channel;
use crate::math::simd::splat;
use crate::space::Grid;
use crate::terrain::surface::Surface;

/// Chosen to differ in lightness too, for those who can't tell red from green.
const LEVEL: [f32; 3] = [232.0, 240.0, 226.0];
const NEAR_LIMIT: [f32; 3] = [236.0, 214.0, 130.0];
const TOO_STEEP: [f32; 3] = [196.0, 44.0, 48.0];
const WATER: [f32; 3] = [150.0, 182.0, 206.0];

/// Black at `low` and white at `high`.
pub fn gray(values: &Grid<f32>, (low, high): (f32, f32)) -> Colors {
    let levels = values.derive(|_, value| (value - low) * (255.0 / (high - low)));
    Colors([levels.clone(), levels.clone(), levels])
}

/// Marks land that is steeper than the limit.
pub fn slopes(surface: &Surface, limit_degrees: f32) -> Colors {
    let mut colors = Colors::flat(&surface.heights, LEVEL);
    colors.update(|at, level| {
        let share = surface.slope_degrees(at) / limit_degrees.max(0.1);
        by_channel(|channel| {
            let walkable = level[channel].lerp(NEAR_LIMIT[channel], share * share);
            share
                .above(1.0)
                .select(splat(TOO_STEEP[channel]), walkable)
                .lerp(WATER[channel], surface.water_cover.lanes(at))
        })
    });
    colors
}
