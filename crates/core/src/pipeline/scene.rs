//! A map with its working grids: all that is needed to give any window at any size.

use super::layers::{Layer, visible_layers};
use super::lighting::Lighting;
use super::memo::Memo;
use super::side::SideScene;
use super::{Solution, View};
use crate::look::Pixel;
use crate::map::{Map, Mark, SculptLayer, Tool};
use crate::math::key::Key;
use crate::space::{Grid, Window};
use crate::strokes::Canvas;
use crate::terrain::ground::Ground;
use crate::terrain::land;
use crate::terrain::sculpt::{Sculptor, fade_layer};
use crate::terrain::surface::Surface;
use std::rc::Rc;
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

    /// The window's surface and its key, with a preview of the strokes that the solution doesn't hold yet.
    pub(super) fn live_surface(&self, window: Window, memo: &mut Memo) -> (Key, Rc<Surface>) {
        let margined = window.grown(1);
        let pending = self.pending_strokes(margined);
        let key =
            pending.iter().flat_map(|(_, marks)| marks).fold(self.ground_key, |key, mark| key.and(mark.key));
        let surface = memo.get(("surface", 0), key, Surface::bytes, |memo| {
            let solve = || self.solution.heights(&self.map, margined);
            if pending.is_empty() {
                return Surface::new(&self.map.world, window, &solve(), self.solution.waters());
            }
            let solved = memo.get(("solved heights", 0), self.ground_key, Grid::bytes, |_| solve());
            let sculptor = Sculptor::new(&self.map, margined, Some(self.solution.grid()));
            let mut ground = Ground::untouched(Grid::clone(&solved));
            for (layer, marks) in &pending {
                // The ground before the layer is gone by now, so the eraser previews with the bare land.
                let erases = marks.iter().any(|mark| mark.tool == Tool::Erase);
                let bare = erases
                    .then(|| Ground::untouched(land::heights(&self.map, &self.solution.scale, margined)));
                let start = ground.clone();
                marks
                    .iter()
                    .for_each(|mark| sculptor.apply(mark, bare.as_ref().unwrap_or(&start), &mut ground));
                fade_layer(&start, &mut ground, layer.opacity);
            }
            Surface::new(&self.map.world, window, &ground.heights, self.solution.waters())
        });
        (key, surface)
    }

    /// The heights of [`Scene::live_surface`], without the rest of it unless that is at hand or needed.
    pub(super) fn live_heights(&self, window: Window, memo: &mut Memo) -> Grid<f32> {
        if memo.bytes() == 0 && self.pending_strokes(window).is_empty() {
            return self.heights(window);
        }
        self.live_surface(window, memo).1.heights.clone()
    }

    fn pending_strokes(&self, window: Window) -> Vec<(&SculptLayer, Vec<&Mark>)> {
        let canvas = std::cell::LazyCell::new(|| Canvas::new(window, self.map.world.frame()));
        let layers = self.map.sculpt.iter().filter(|layer| layer.visible).map(|layer| {
            let held =
                self.solution.sculpted.iter().find(|(id, _)| *id == layer.id).map_or(0, |&(_, count)| count);
            (
                layer,
                layer
                    .strokes
                    .iter()
                    .skip(held)
                    .map(Arc::as_ref)
                    .filter(|mark| canvas.touches(mark))
                    .collect::<Vec<_>>(),
            )
        });
        layers.filter(|(_, marks)| !marks.is_empty()).collect()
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
