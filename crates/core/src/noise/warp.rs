//! Offsets that bend a generator's positions before it is sampled.

use super::Fractal;
use crate::math::hash::Seed;
use crate::space::{Grid, Samples};

/// At full strength, a typical offset is this share of one of the warp's own cells.
const FULL_STRENGTH: f64 = 0.75;

/// How far each sample moves, as shares of the map's width and length.
pub struct Warp {
    pub east: Grid<f32>,
    pub south: Grid<f32>,
}

impl Warp {
    /// `None` at zero strength, so that generators can take their faster path.
    pub fn new(seed: Seed, strength: f64, cells: f64, samples: &Samples) -> Option<Self> {
        let offsets = |axis: u64, side: f64| {
            let scale = (strength * FULL_STRENGTH / (cells * side)) as f32;
            let mut field = Fractal::new(seed.nth(axis), cells, 3).with_gain(0.45).sample(samples);
            if samples.frame.wrap {
                // Whole turns round the map lead to the same place.
                field.update(|_, noise| noise * scale - (noise * scale).round());
            } else {
                field.update(|_, noise| noise * scale);
            }
            field
        };
        (strength > 0.0)
            .then(|| Self { east: offsets(0, samples.frame.width), south: offsets(1, samples.frame.length) })
    }

    /// Where a sample ends up: brought round a wrapping map, or else mirrored at its edges.
    #[inline]
    pub fn position(&self, samples: &Samples, x: usize, y: usize) -> (f64, f64) {
        let onto_map = |position: f64| {
            if samples.frame.wrap {
                position - position.floor()
            } else {
                (position - 2.0 * (position * 0.5 + 0.5).floor()).abs()
            }
        };
        (
            onto_map(samples.xs[x] + f64::from(self.east[(x, y)])),
            onto_map(samples.ys[y] + f64::from(self.south[(x, y)])),
        )
    }
}
