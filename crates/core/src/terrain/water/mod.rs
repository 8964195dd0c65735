//! Rivers, lakes and wetness, found on the final ground.

mod basins;
mod channels;
mod drawn;
mod lakes;
mod rivers;
mod wetness;

pub use channels::{Channels, RiverPoint};
pub use lakes::Lakes;

use super::drainage::{Drainage, Plane};
use super::ground::Ground;
use crate::map::Map;
use crate::space::Grid;
use drawn::Drawn;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::task::Poll;

/// The water level where there is no water.
pub const NO_WATER: f32 = -1.0e6;

#[derive(Clone, Serialize, Deserialize)]
pub struct Waters {
    pub rivers: Channels,
    pub lakes: Lakes,
    /// From 0 on dry ridges to 1 beside water.
    pub wetness: Grid<f32>,
}

/// The ground with its rain routed over it.
struct Watershed<'a> {
    heights: &'a Grid<f32>,
    drainage: &'a Drainage,
    plane: Plane,
    sea: f32,
}

/// Finds a ground's waters in a few short steps. Lake basins and drawn rivers change the ground.
pub struct Watering {
    ground: Arc<Ground>,
    drawn: Option<Drawn>,
    drainage: Option<Drainage>,
    waters: Option<Arc<Waters>>,
}

impl Watering {
    pub fn new(ground: Arc<Ground>) -> Self {
        Self { ground, drawn: None, drainage: None, waters: None }
    }

    pub fn step(&mut self, map: &Map) -> Poll<(Arc<Ground>, Arc<Waters>)> {
        if let Some(waters) = &self.waters {
            return Poll::Ready((self.ground.clone(), waters.clone()));
        }
        let plane = Plane::of(&self.ground.heights, map.world.frame());
        let sea = map.world.sea().unwrap_or(NO_WATER);
        match (&self.drawn, self.drainage.take()) {
            (None, _) => {
                let sunk = basins::sink(map, &mut self.ground, plane, sea);
                let mut drawn = Drawn::carve(map, &mut self.ground, plane);
                drawn.lake_cells.extend(sunk);
                self.drawn = Some(drawn);
            }
            (Some(drawn), None) => {
                let heights = &self.ground.heights;
                self.drainage = Some(Drainage::diverted(
                    heights,
                    plane,
                    sea,
                    map.random().purpose("water"),
                    |receivers| {
                        end_at_edges(plane, receivers);
                        drawn.steer(heights, plane, sea, receivers);
                    },
                ));
            }
            (Some(drawn), Some(drainage)) => {
                let shed = Watershed { heights: &self.ground.heights, drainage: &drainage, plane, sea };
                let network = rivers::Network::find(&shed, map.water.rivers, &drawn.springs);
                let lakes = Lakes::find(&shed, map.water.lakes, &drawn.lake_cells, network.cells());
                let wetness = wetness::of(&shed, &lakes, network.cells());
                let rivers = network.channels(&shed, &lakes, map.random().purpose("meanders"));
                if !lakes.levels().is_empty() {
                    lakes.protect_rims(Arc::make_mut(&mut self.ground), plane);
                }
                self.waters = Some(Arc::new(Waters { rivers, lakes, wetness }));
                self.ground = Arc::new(self.ground.compacted());
            }
        }
        Poll::Pending
    }

    /// Runs all the steps that are left.
    pub fn finish(mut self, map: &Map) -> (Arc<Ground>, Arc<Waters>) {
        loop {
            if let Poll::Ready(result) = self.step(map) {
                return result;
            }
        }
    }
}

/// A river that touches the map's edge leaves, rather than running along it.
fn end_at_edges(plane: Plane, receivers: &mut [u32]) {
    if plane.frame.wrap {
        return;
    }
    let (width, last_row) = (plane.width, (plane.height - 1) * plane.width);
    let across = (0..width).flat_map(|x| [x, last_row + x]);
    for cell in across.chain((0..plane.height).flat_map(|y| [y * width, y * width + width - 1])) {
        receivers[cell] = cell as u32;
    }
}
