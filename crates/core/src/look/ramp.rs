//! Color from a list of stops.

use super::Colors;
use super::colors::by_channel;
use crate::map::{Anchor, Interpolation, Ramp, STOP_SCALE, Stop};
use crate::math::simd::{Floats, LANES, splat};
use crate::space::Grid;

/// Samples this close together mostly lie between the same few stops, so they share one search.
const RUN: usize = 16 * LANES;

/// The colors of land at these heights.
pub fn land_colors(ramp: &Ramp, sea_level: f64, heights: &Grid<f32>) -> Colors {
    let floor = if ramp.anchor == Anchor::Shore { sea_level as f32 } else { 0.0 };
    let scale = STOP_SCALE / (1.0 - floor).max(1e-6);
    colors(&ramp.stops, ramp.interpolation, &heights.derive(|_, height| (height - floor) * scale))
}

/// The colors at these levels of the stops' own scale.
pub fn colors(stops: &[Stop], interpolation: Interpolation, levels: &Grid<f32>) -> Colors {
    let stops: Vec<(f32, [f32; 3])> =
        Stop::sorted(stops).iter().map(|stop| (stop.height as f32, stop.color.channels())).collect();
    let mut colors = Colors::flat(levels, [0.0; 3]);
    if interpolation == Interpolation::SquareDistance {
        colors.update(|at, _| by_square_distance(&stops, levels.lanes(at)));
        return colors;
    }
    for (run, values) in levels.cells().chunks(RUN).enumerate() {
        let (low, high) = Floats::range(values);
        let first = stops.partition_point(|stop| stop.0 <= low).saturating_sub(1);
        let last = stops.partition_point(|stop| stop.0 <= high).min(stops.len() - 1);
        for at in (run * RUN..run * RUN + values.len()).step_by(LANES) {
            colors.set_lanes(at, between(&stops[first..=last], interpolation, levels.lanes(at)));
        }
    }
    colors
}

/// Adds up the change from each stop to the next. Finished changes are whole numbers, so it makes no
/// difference at which earlier stop the sum starts.
#[inline(always)]
fn between(stops: &[(f32, [f32; 3])], interpolation: Interpolation, level: Floats) -> [Floats; 3] {
    let mut color = by_channel(|channel| splat(stops[0].1[channel]));
    for pair in stops.windows(2) {
        let ((start, from), (end, to)) = (pair[0], pair[1]);
        let share = if interpolation == Interpolation::Linear && end > start {
            ((level - start) / (end - start)).saturate()
        } else {
            level.below(end).select(0.0, 1.0)
        };
        color = by_channel(|channel| color[channel] + share * (to[channel] - from[channel]));
    }
    color
}

#[inline(always)]
fn by_square_distance(stops: &[(f32, [f32; 3])], level: Floats) -> [Floats; 3] {
    let (mut sum, mut total) = ([splat(0.0); 3], splat(0.0));
    for twins in stops.chunk_by(|a, b| a.0 == b.0) {
        let ((height, lower), (_, upper)) = (twins[0], twins[twins.len() - 1]);
        let distance = level - height;
        // At a stop, its weight drowns all the others.
        let weight = splat(1.0) / (distance * distance).max(1e-20);
        sum = by_channel(|channel| {
            sum[channel] + weight * level.below(height).select(lower[channel], upper[channel])
        });
        total += weight;
    }
    by_channel(|channel| sum[channel] / total)
}
