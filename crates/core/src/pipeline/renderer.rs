//! Draws the windows of a map that keeps changing, from the best working grids at hand.

use super::kept::Trim;
use super::keys::Keys;
use super::memo::Memo;
use super::tiles::{Tile, Tiles};
use super::{Scene, Solution, View};
use crate::look::Pixel;
use crate::map::{Color, Kind, Map};
use crate::math::key::Key;
use crate::space::{Grid, Window};
use serde::Serialize;
use std::sync::Arc;

const CACHE_BYTES: usize = 128 << 20;
/// A probe reads the map at this many samples across.
const PROBE_LATTICE: u32 = 4097;

pub struct Renderer {
    map: Arc<Map>,
    /// The solver's latest, which may be for an earlier map.
    solved: Option<Solution>,
    scene: Option<Scene>,
    scene_is_current: bool,
    tiles: Tiles,
}

#[derive(Debug, Serialize)]
pub struct Probe {
    pub height: f32,
    pub meters: f64,
    /// In degrees.
    pub slope: f32,
    /// Without grain or light, so that painting with it matches.
    pub color: Color,
}

impl Renderer {
    pub fn new(map: Map) -> Self {
        Self {
            map: Arc::new(map),
            solved: None,
            scene: None,
            scene_is_current: false,
            tiles: Tiles::new(CACHE_BYTES),
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn set_map(&mut self, map: Map) {
        self.map = Arc::new(map);
        self.scene_is_current = false;
    }

    pub fn set_solution(&mut self, solution: Solution) {
        self.solved = Some(solution);
        self.scene_is_current = false;
    }

    /// Whether windows now come out as an export's would.
    pub fn is_final(&self) -> bool {
        self.solved.as_ref().is_some_and(|solution| solution.key == Keys::of(&self.map).solved)
    }

    pub fn pixels(&mut self, window: Window, view: View) -> Grid<Pixel> {
        self.with_tile(window, |scene, tile| {
            tile.backdrop = backdrop(scene);
            scene.draw(window, view, &mut tile.memo)
        })
    }

    /// A part of `window`. It costs by its own area if only a new stroke differs from when that was last drawn.
    pub fn part_pixels(&mut self, window: Window, part: Window, view: View) -> Grid<Pixel> {
        let backdrop = backdrop(self.scene());
        if self.tiles.get(window).is_none_or(|tile| tile.backdrop != backdrop) {
            return Trim::between(window, part).of(&self.pixels(window, view));
        }
        self.with_tile(window, |scene, tile| {
            tile.memo.for_part(window, part, |memo| scene.draw(part, view, memo))
        })
    }

    pub fn heights(&mut self, window: Window) -> Grid<f32> {
        self.with_tile(window, |scene, tile| scene.live_heights(window, &mut tile.memo))
    }

    pub fn part_heights(&mut self, window: Window, part: Window) -> Grid<f32> {
        self.with_tile(window, |scene, tile| {
            tile.memo.for_part(window, part, |memo| scene.live_heights(part, memo))
        })
    }

    /// What lies at a position, 0..1 from the north-west corner.
    pub fn probe(&mut self, x: f64, y: f64) -> Probe {
        let lattice = self.map.world.lattice(PROBE_LATTICE);
        let index = |position: f64, count: u32| (position * f64::from(count - 1)).round() as i32;
        let window = lattice.window(index(x, lattice.columns), index(y, lattice.rows), 1, 1);
        let scene = self.scene();
        if let Some(side) = &scene.side {
            return side.probe(scene, window);
        }
        let mut memo = Memo::default();
        let (key, surface) = scene.live_surface(window, false, &mut memo);
        let [red, green, blue, _] = scene.painted(&surface, key, true, &mut memo).opaque_pixels()[(0, 0)];
        let height = surface.heights[(0, 0)];
        Probe {
            height,
            meters: scene.map.world.meters(height),
            slope: surface.slope_degrees(0).lanes()[0],
            color: Color([red, green, blue]),
        }
    }

    /// How many working-grid samples lie in each equal slice of the heights 0..1.
    pub fn histogram(&mut self, bins: usize) -> Vec<u32> {
        let mut counts = vec![0; bins.max(1)];
        let last = counts.len() - 1;
        let scene = self.scene();
        let side_heights = scene.side.as_ref().map(|side| side.surface_heights(&scene.map));
        for height in side_heights.as_deref().unwrap_or(scene.solution.grid().cells()) {
            counts[((height * bins as f32) as usize).min(last)] += 1;
        }
        counts
    }

    /// Uses the solver's grids if they are of this land, even from before later edits; or else a draft.
    pub fn scene(&mut self) -> &Scene {
        if !std::mem::replace(&mut self.scene_is_current, true) {
            let land = Keys::of(&self.map).land;
            let candidates = [self.solved.as_ref(), self.scene.as_ref().map(|scene| &scene.solution)];
            let usable = candidates.into_iter().flatten().find(|solution| solution.land_key == land);
            let solution = usable.cloned().unwrap_or_else(|| match self.map.kind {
                Kind::TopDown => Solution::draft(&self.map),
                Kind::SideView => Solution::of_side_view(&self.map, false),
            });
            self.scene = Some(Scene::after(self.scene.as_ref(), self.map.clone(), solution));
        }
        self.scene.as_ref().expect("a current scene exists")
    }

    fn with_tile<T>(&mut self, window: Window, work: impl FnOnce(&Scene, &mut Tile) -> T) -> T {
        let mut tile = self.tiles.take(window);
        let result = work(self.scene(), &mut tile);
        self.tiles.put(window, tile);
        result
    }
}

/// Names what new strokes are drawn over. It decides only how fast a part is drawn, never how it looks.
fn backdrop(scene: &Scene) -> Key {
    scene.light.key.and(scene.theme_key)
}
