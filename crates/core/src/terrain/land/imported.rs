//! Heights from a file, stretched over the whole map.

use crate::map::LandLayer;
use crate::map::assets::Assets;
use crate::noise::Warp;
use crate::space::{Filter, Grid, Samples, resample, sample_at};

pub fn heights(layer: &LandLayer, assets: &Assets, samples: &Samples, warp: Option<&Warp>) -> Grid<f32> {
    let asset = layer.asset.as_ref().and_then(|name| assets.get(name)).expect("a checked map has its assets");
    let Some(warp) = warp else { return resample(&asset.heights, samples, Filter::Cubic) };
    Grid::from_fn(samples.xs.len(), samples.ys.len(), |column, row| {
        let (x, y) = warp.position(samples, column, row);
        sample_at(&asset.heights, samples.frame, x, y, Filter::Cubic)
    })
}
