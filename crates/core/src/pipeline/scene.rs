//! A map with its working grids: all that is needed to give any window at any size.

use super::layers::{Layer, visible_layers};
use super::lighting::Lighting;
use super::memo::Memo;
use super::side::SideScene;
use super::{Solution, View};
use crate::look::Pixel;
use crate::map::Map;
use crate::math::key::Key;
use crate::space::{Grid, Window};
use crate::terrain::surface::Surface;
use std::sync::Arc;

/// Large windows are drawn in blocks whose planes fit the processor's cache.
const BLOCK: (u32, u32) = (384, 96);
/// Between grid samples, sculpted ground may pass the grid's own extremes by about this much.
const OVERSHOOT: f32 = 0.01;

pub struct Scene {
    pub(super) map: Arc<Map>,
    pub(super) solution: Solution,
    /// Names the heights of every window, but for strokes that the solution doesn't hold yet.
    pub(super) ground_key: Key,
    pub(super) theme_key: Key,
    pub(super) light: Arc<Lighting>,
    /// The visible covers, then the visible paint layers.
    pub(super) layers: Vec<Layer>,
    pub(super) side: Option<SideScene>,
}

impl Scene {
    pub fn new(map: &Map, solution: &Solution) -> Self {
        Self::after(None, Arc::new(map.clone()), solution.clone())
    }

    /// Takes over the earlier scene's light field if it still holds.
    pub(super) fn after(earlier: Option<&Self>, map: Arc<Map>, solution: Solution) -> Self {
        let ground_key = solution.key.and(Key::of(&map.world));
        let light_key = ground_key.and(Key::of(&map.light));
        let light = match earlier {
            Some(scene) if scene.light.key == light_key => scene.light.clone(),
            _ => Arc::new(Lighting::new(light_key)),
        };
        let side = SideScene::after(earlier, &map, &solution);
        Self {
            layers: visible_layers(&map),
            theme_key: Key::of(&map.theme),
            side,
            map,
            solution,
            ground_key,
            light,
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The heights that integer exports span: 0..1, unless sculpting has left that range.
    pub fn height_range(&self) -> (f32, f32) {
        if !self.map.sculpt.iter().any(|layer| layer.visible && !layer.strokes.is_empty()) {
            return (0.0, 1.0);
        }
        let (low, high) = self.solution.grid().range();
        (if low < 0.0 { low - OVERSHOOT } else { 0.0 }, if high > 1.0 { high + OVERSHOOT } else { 1.0 })
    }

    pub fn heights(&self, window: Window) -> Grid<f32> {
        in_blocks(window, 0.0, |block| self.solution.heights(&self.map, block))
    }

    pub fn surface(&self, window: Window) -> Surface {
        Surface::new(&self.map.world, window, &self.heights(window.grown(1)), self.solution.waters())
    }

    pub fn pixels(&self, window: Window, view: View) -> Grid<Pixel> {
        in_blocks(window, [0; 4], |block| self.draw(block, view, &mut Memo::default()))
    }
}

pub(super) fn in_blocks<T: Copy>(
    window: Window,
    blank: T,
    mut make: impl FnMut(Window) -> Grid<T>,
) -> Grid<T> {
    let mut whole = window.grid(blank);
    window.blocks(BLOCK.0, BLOCK.1).for_each(|(left, top, block)| whole.paste(left, top, &make(block)));
    whole
}
