//! Sculpting strokes, on the working grid or previewed on a window.

mod leveling;
mod relief;
mod waterways;

pub use waterways::{course, lowest_index};

use super::ground::Ground;
use crate::map::{Map, Mark, Tool};
use crate::math::hash::Seed;
use crate::math::simd::Floats;
use crate::space::{Grid, Window};
use crate::strokes::{Canvas, Footprint, Trail};
use std::rc::Rc;

/// Applies strokes to the ground of one window.
pub struct Sculptor<'a> {
    canvas: Canvas,
    seed: Seed,
    /// The whole map's heights, for brushes that look around them. Absent where the window is the whole map.
    surroundings: Option<&'a Grid<f32>>,
}

/// What a brush does to the ground under it, in grids of its footprint's size.
struct Touch {
    footprint: Footprint,
    /// 0..1: how far each sample goes towards the change.
    share: Grid<f32>,
    change: Change,
}

enum Change {
    /// Adds these heights, and brings the roughness up to this.
    Add(Grid<f32>, f32),
    /// Goes to these heights, and removes the fine detail.
    Level(Grid<f32>),
    /// Goes back to the ground that the layer started from.
    Restore,
}

impl<'a> Sculptor<'a> {
    pub fn new(map: &Map, window: Window, surroundings: Option<&'a Grid<f32>>) -> Self {
        Self {
            canvas: Canvas::new(window, map.world.frame()),
            seed: map.random().purpose("sculpt"),
            surroundings,
        }
    }

    pub fn resume(&mut self, trail: Option<Rc<Trail>>) {
        self.canvas = self.canvas.resuming(trail);
    }

    /// `start` is the ground before this layer, which the eraser brings back.
    pub fn apply(&self, mark: &Mark, start: &Ground, ground: &mut Ground) {
        let Some(Touch { footprint, share, change }) = self.touch(mark, ground) else { return };
        let towards = |at: usize, from: Floats, to: Floats| {
            share.lanes(at).below(1.0).select(from.lerp(to, share.lanes(at)), to)
        };
        match change {
            Change::Add(heights, roughness) => {
                footprint
                    .update(&mut ground.heights, |at, height| height + heights.lanes(at) * share.lanes(at));
                footprint.update(&mut ground.roughness, |at, old| towards(at, old, old.max(roughness)));
            }
            Change::Level(heights) => {
                footprint.update(&mut ground.heights, |at, height| towards(at, height, heights.lanes(at)));
                footprint.update(&mut ground.damping, |at, old| towards(at, old, 1.0.into()));
                footprint.update(&mut ground.roughness, |at, old| towards(at, old, 0.0.into()));
            }
            Change::Restore => {
                for (plane, original) in ground.planes_mut().into_iter().zip(start.planes()) {
                    let original = footprint.crop(original);
                    footprint.update(plane, |at, value| towards(at, value, original.lanes(at)));
                }
            }
        }
    }

    fn touch(&self, mark: &Mark, ground: &Ground) -> Option<Touch> {
        let whole = self.surroundings.unwrap_or(&ground.heights);
        match mark.tool {
            Tool::Erase => self.with_edge(mark, self.canvas.footprint(mark)?, |_| Change::Restore),
            Tool::Raise => self.raise(mark, 1.0),
            Tool::Lower => self.raise(mark, -1.0),
            Tool::Roughen => self.roughen(mark),
            Tool::Ridge => self.ridge(mark),
            Tool::Valley => self.valley(mark),
            Tool::Smooth => self.smooth(mark, whole),
            Tool::Flatten => self.flatten(mark),
            Tool::Path => self.path(mark, whole),
            Tool::River => self.river(mark, ground),
            Tool::Lake => self.lake(mark, ground),
            Tool::Paint | Tool::Dig | Tool::Fill => None,
        }
    }

    /// Only a preview has fewer samples than the grid, and it needn't work on the cells between them.
    fn cells_per_sample(&self, whole: &Grid<f32>) -> usize {
        (whole.width() - 1) / (self.canvas.window.lattice.columns as usize - 1)
    }

    /// A change that fades out with the brush's own edge.
    fn with_edge(
        &self,
        mark: &Mark,
        mut footprint: Footprint,
        change: impl FnOnce(&mut Footprint) -> Change,
    ) -> Option<Touch> {
        self.canvas.fray(mark, &mut footprint);
        Some(Touch {
            share: self.canvas.coverage(mark, &footprint),
            change: change(&mut footprint),
            footprint,
        })
    }
}

/// Keeps only a share of what a layer did.
pub fn fade_layer(start: &Ground, ground: &mut Ground, opacity: f64) {
    if opacity < 1.0 {
        for (plane, original) in ground.planes_mut().into_iter().zip(start.planes()) {
            plane.update(|at, value| original.lanes(at).lerp(value, opacity as f32));
        }
    }
}
