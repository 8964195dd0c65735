//! What several groups of tests share.

use hypso_core::map::Map;
use hypso_core::space::Grid;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn map(document: Value) -> Map {
    Map::from_json(&document.to_string()).unwrap()
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

pub fn every_nth<T: Copy>(grid: &Grid<T>, step: usize) -> Grid<T> {
    Grid::from_fn(grid.width().div_ceil(step), grid.height().div_ceil(step), |x, y| {
        grid[(x * step, y * step)]
    })
}

pub fn mean(values: impl IntoIterator<Item = f32>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    sum / count
}

/// Mean curvature on every `step`th node, over the mean on all nodes.
pub fn crease(heights: &Grid<f32>, step: usize) -> f64 {
    let curvature = |step: usize| {
        let inner = move |length: usize| (step..length - 1).step_by(step);
        mean(inner(heights.height()).flat_map(|y| inner(heights.width()).map(move |x| (x, y))).map(
            |(x, y)| {
                let around =
                    heights[(x - 1, y)] + heights[(x + 1, y)] + heights[(x, y - 1)] + heights[(x, y + 1)];
                (around - 4.0 * heights[(x, y)]).abs()
            },
        ))
    };
    curvature(step) / curvature(1)
}
