//! The ground on the working grid, and how a window's heights follow from it.

use super::detail;
use super::land::{self, LandScale};
use crate::map::Map;
use crate::space::{Filter, Grid, Window, resample};
use serde::{Deserialize, Serialize};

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
        let mut heights = resample(&self.heights, &samples, Filter::Cubic);
        let damping = resample(&self.damping, &samples, Filter::Linear);
        if damping.range().0 < 1.0 {
            let (generated, before) =
                (land::heights(map, scale, window), resample(base, &samples, Filter::Cubic));
            heights.update(|at, after| {
                let (generated, before, damping) = (generated.lanes(at), before.lanes(at), damping.lanes(at));
                // Taking the grid's own value keeps flattened ground exactly level.
                damping
                    .below(1.0)
                    .select(generated + (after - before) - damping * (generated - before), after)
            });
        }
        let roughness = resample(&self.roughness, &samples, Filter::Linear);
        if roughness.range().1 > 0.0 {
            detail::add(map, &self.heights, &roughness, &samples, &mut heights);
        }
        heights
    }

    /// The same ground with each plane that holds one value shrunk to four samples, which are quicker to
    /// send and to read.
    pub fn compacted(&self) -> Self {
        let compact = |plane: &Grid<f32>| match plane.range() {
            (low, high) if low == high => Grid::filled(2, 2, low),
            _ => plane.clone(),
        };
        Self {
            heights: self.heights.clone(),
            damping: compact(&self.damping),
            roughness: compact(&self.roughness),
        }
    }
}
