//! The working grids of a map, finished or on the way there.

use super::keys::{Keys, sculpt_layers};
use crate::map::{Map, SculptStage};
use crate::math::key::Key;
use crate::space::{Grid, Window};
use crate::terrain::ground::Ground;
use crate::terrain::land::{self, LandScale};
use crate::terrain::sculpt::{Sculptor, fade_layer};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Samples on the long side of a draft's grid.
const DRAFT_GRID: u32 = 257;

#[derive(Clone, Serialize, Deserialize)]
pub struct Solution {
    /// Names these grids. It is the map's [`solve_key`](super::solve_key) only when they are final.
    pub(super) key: Key,
    /// While this matches a map's, the solution can stand in for that map's own.
    pub(super) land_key: Key,
    pub(super) scale: LandScale,
    /// The generated land, if the ground differs from it.
    pub(super) base: Option<Arc<Grid<f32>>>,
    pub(super) ground: Arc<Ground>,
    /// Each sculpt layer's id, and how many of its strokes the ground holds.
    pub(super) sculpted: Vec<(u32, usize)>,
}

impl Solution {
    /// A coarse stand-in that takes a few milliseconds: land and sculpting alone.
    pub fn draft(map: &Map) -> Self {
        let lattice = map.world.lattice(DRAFT_GRID.min(map.world.grid));
        let (scale, base) = land::generate(map, lattice);
        let sculptor = Sculptor::new(map, lattice.whole(), None);
        let mut ground = Ground::untouched(base.clone());
        for layer in sculpt_layers(map, SculptStage::Before).chain(sculpt_layers(map, SculptStage::After)) {
            let start = ground.clone();
            layer.strokes.iter().for_each(|mark| sculptor.apply(mark, &start, &mut ground));
            fade_layer(&start, &mut ground, layer.opacity);
        }
        let keys = Keys::of(map);
        Self {
            key: keys.solved.and_bytes(b"draft"),
            land_key: keys.land,
            scale,
            base: (ground.heights != base).then(|| Arc::new(base)),
            ground: Arc::new(ground),
            sculpted: stroke_counts(map),
        }
    }

    /// The heights on the working grid.
    pub fn grid(&self) -> &Grid<f32> {
        &self.ground.heights
    }

    pub(super) fn heights(&self, map: &Map, window: Window) -> Grid<f32> {
        match &self.base {
            Some(base) => self.ground.window_heights(map, &self.scale, base, window),
            None => land::heights(map, &self.scale, window),
        }
    }
}

pub(super) fn stroke_counts(map: &Map) -> Vec<(u32, usize)> {
    map.sculpt.iter().map(|layer| (layer.id, layer.strokes.len())).collect()
}
