//! Grain: one random amount for each cell, added to red, green and blue alike.

use super::Colors;
use super::colors::whole;
use crate::map::Map;
use crate::math::simd::{Floats, Ints, groups};
use crate::space::{Lattice, Window};

/// `cells` is the lattice whose cells the grain's size counts.
pub fn speckle(map: &Map, cells: Lattice, window: Window, colors: &mut Colors) {
    if map.theme.grain == 0.0 {
        return;
    }
    let samples = window.samples(map.world.frame());
    let cells_of = |positions: &[f64], count: u32| -> Vec<i32> {
        positions
            .iter()
            .map(|position| (position * f64::from(count - 1) / map.theme.grain_size + 0.5) as i32)
            .collect()
    };
    let columns = cells_of(&samples.xs, cells.columns);
    let (seed, grain) = (map.random().purpose("grain"), map.theme.grain as f32);
    for (y, row) in cells_of(&samples.ys, cells.rows).into_iter().enumerate() {
        let mut channels = colors.0.each_mut().map(|plane| plane.row_mut(y));
        for at in groups(columns.len()) {
            // Whole levels added to whole levels, or rounding could move the channels apart.
            let amount = (seed.signed_at_lanes(Ints::load(&columns, at), row.into()) * grain).round();
            for channel in &mut channels {
                (whole(Floats::load(channel, at)).floats() + amount).store(channel, at);
            }
        }
    }
}
