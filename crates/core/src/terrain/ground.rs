//! The ground on the working grid, and how a window's heights follow from it.

use super::land::{self, LandScale};
use crate::map::Map;
use crate::noise::Fractal;
use crate::space::{Filter, Grid, Window, resample};
use serde::{Deserialize, Serialize};

/// The slope, in meters a meter, that fine detail adds at full roughness.
const FINE_SLOPE: f64 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    pub heights: Grid<f32>,
    /// 0..1: how much of the generators' detail between grid samples is gone, as where ground was flattened.
    pub damping: Grid<f32>,
    /// 0..1: how much detail of its own the ground has between grid samples, as where it was built up.
    pub roughness: Grid<f32>,
}

impl Ground {
    pub fn untouched(heights: Grid<f32>) -> Self {
        Self { damping: heights.like(0.0), roughness: heights.like(0.0), heights }
    }

    pub fn planes(&self) -> [&Grid<f32>; 3] {
        [&self.heights, &self.damping, &self.roughness]
    }

    pub fn planes_mut(&mut self) -> [&mut Grid<f32>; 3] {
        [&mut self.heights, &mut self.damping, &mut self.roughness]
    }

    /// The generators' heights, plus what the working grid changed of `base`, less the damped detail.
    /// Where nothing changed, that is exactly the generators' value.
    pub fn window_heights(
        &self,
        map: &Map,
        scale: &LandScale,
        base: &Grid<f32>,
        window: Window,
    ) -> Grid<f32> {
        let samples = window.samples(map.world.frame());
        let mut heights = land::heights(map, scale, window);
        let (before, after) =
            (resample(base, &samples, Filter::Cubic), resample(&self.heights, &samples, Filter::Cubic));
        let damping = resample(&self.damping, &samples, Filter::Linear);
        heights.update(|at, generated| {
            let (before, after, damping) = (before.lanes(at), after.lanes(at), damping.lanes(at));
            // Taking the grid's own value keeps flattened ground exactly level.
            damping.below(1.0).select(generated + (after - before) - damping * (generated - before), after)
        });

        let roughness = resample(&self.roughness, &samples, Filter::Linear);
        if roughness.cells().iter().any(|&share| share > 0.0) {
            let cells = f64::from(map.world.grid - 1) * 0.37;
            let noise = Fractal::new(map.random().purpose("fine detail"), cells, 6).sample(&samples);
            let cell_m = map.world.width_m.max(map.world.length_m) / cells;
            let amplitude = (FINE_SLOPE * cell_m / map.world.relief_m / 2.0) as f32;
            heights.update(|at, height| height + noise.lanes(at) * roughness.lanes(at) * amplitude);
        }
        heights
    }
}
