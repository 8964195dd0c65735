//! The pipeline of a side-view map. It has no working grids: a scene generates its own level, which takes
//! less time than sending one between workers would.

use super::digging::Digging;
use super::keys::Keys;
use super::layers::Sheet;
use super::memo::Memo;
use super::{Probe, Scene, Solution};
use crate::look::{Colors, Pixel, grain};
use crate::map::{Color, Kind, Ladders, Map, Player, Side, SideLook, Spots, World};
use crate::math::key::Key;
use crate::side::look::{Drawing, HeightScale};
use crate::side::{Level, Terrain, dig_layers};
use crate::space::{Grid, Lattice, Window};
use crate::terrain::surface::Surface;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub(super) struct SideKeys {
    terrain: Key,
    /// With the spots that were placed by hand.
    spots: Key,
    /// With the strokes as well.
    pub level: Key,
}

impl SideKeys {
    pub fn of(map: &Map) -> Self {
        let side = &map.side;
        let counted = |spots: &Spots| Spots { added: Vec::new(), removed: Vec::new(), ..*spots };
        let generated = Side {
            player: Player { spawn: None, ladders: Ladders::Routes, ..side.player },
            doors: counted(&side.doors),
            items: counted(&side.items),
            look: SideLook::default(),
            ..side.clone()
        };
        let terrain = Key::of(&(&map.seed, map.world.sea_level, map.world.wrap, generated));
        let spots = terrain.and(Key::of(&(&side.player, &side.doors, &side.items)));
        Self { terrain, spots, level: dig_layers(map).fold(spots, |key, strokes| key.and(strokes.key())) }
    }
}

impl Solution {
    /// A side-view map's solution, which says only that its strokes are finished.
    pub(super) fn of_side_view(map: &Map, is_final: bool) -> Self {
        let blank = Map { world: World { grid: 3, ..World::default() }, ..Map::default() };
        let keys = Keys::of(map);
        Self {
            key: if is_final { keys.solved } else { Key::default() },
            land_key: keys.land,
            ..Self::draft(&blank)
        }
    }
}

pub(super) struct SideScene {
    keys: SideKeys,
    level: Arc<Level>,
    /// Whether the ladders and the rest take account of every stroke.
    is_settled: bool,
    digging: Digging,
    /// The map as covers and paint see it: their heights start from 0 at the shore.
    from_shore: Map,
}

impl SideScene {
    /// Takes over what still holds of an earlier scene. Until the solution is final, a change of strokes
    /// moves only the ground.
    pub fn after(earlier: Option<&Scene>, map: &Map, solution: &Solution) -> Option<Self> {
        if map.kind != Kind::SideView {
            return None;
        }
        let (keys, is_final) = (SideKeys::of(map), solution.key == Keys::of(map).solved);
        let earlier = earlier.and_then(|scene| scene.side.as_ref());
        let mut digging = earlier.map(|old| old.digging.clone()).unwrap_or_default();
        let (level, is_settled) = match earlier {
            Some(old) if old.keys.level == keys.level && (old.is_settled || !is_final) => {
                (old.level.clone(), old.is_settled)
            }
            Some(old) if old.keys.spots == keys.spots && !is_final => {
                (Arc::new(old.level.with_ground(digging.ground(&old.level.terrain.ground, map))), false)
            }
            Some(old) if old.keys.terrain == keys.terrain => {
                (Arc::new(Level::on(old.level.terrain.clone(), map)), true)
            }
            _ => (Arc::new(Level::on(Arc::new(Terrain::generate(map)), map)), true),
        };
        let from_shore = Map { world: World { sea_level: 0.0, ..map.world }, ..map.clone() };
        Some(Self { keys, level, is_settled, digging, from_shore })
    }

    pub fn draw(&self, scene: &Scene, window: Window, with_sky: bool, memo: &mut Memo) -> Grid<Pixel> {
        let map = &*scene.map;
        let drawing = Drawing::new(map, &self.level, window);
        let mut colors = self.painted(scene, &drawing, window, memo);
        let half_tiles = Lattice { columns: map.side.width * 2 + 1, rows: map.side.height * 2 + 1 };
        grain::speckle(map, half_tiles, window, &mut colors);
        drawing.pixels(&colors, with_sky)
    }

    /// Covers lie on the turf alone, and paint on all but the sky.
    fn painted(&self, scene: &Scene, drawing: &Drawing, window: Window, memo: &mut Memo) -> Colors {
        let mut turf = drawing.turf();
        if scene.layers.is_empty() {
            return drawing.bare_colors(turf.as_ref());
        }
        let level_ground = Surface::new(&self.from_shore.world, window, &window.grown(1).grid(0.0), None);
        let surface = Surface {
            heights: drawing.heights.clone(),
            rise_east: drawing.slopes(),
            water_cover: drawing.water(),
            wetness: drawing.heights.map(|height| (1.0 - height * 3.0).clamp(0.0, 1.0)),
            ..level_ground
        };
        let key = self.keys.level.and(Key::of(&scene.map.side.look));
        let sheet = Sheet::new(&self.from_shore, &surface, key, memo);
        let (covers, paint) = scene.covers_and_paint();
        if let Some(turf) = &mut turf {
            sheet.lay(covers, turf, memo);
        }
        let mut colors = drawing.bare_colors(turf.as_ref());
        sheet.lay(paint, &mut colors, memo);
        colors
    }

    /// Its meters count tiles from the bottom of the world.
    pub fn probe(&self, scene: &Scene, window: Window) -> Probe {
        let drawing = Drawing::new(&scene.map, &self.level, window);
        let [red, green, blue, _] =
            self.painted(scene, &drawing, window, &mut Memo::default()).opaque_pixels()[(0, 0)];
        let depth = f64::from(window.y) / f64::from(window.lattice.rows - 1);
        let meters = (1.0 - depth) * f64::from(scene.map.side.height);
        Probe { height: drawing.heights[(0, 0)], meters, slope: 0.0, color: Color([red, green, blue]) }
    }

    /// The theme's height at the top of each column.
    pub fn surface_heights(&self, map: &Map) -> Vec<f32> {
        let (scale, surface) = (HeightScale::of(map), &self.level.terrain.surface);
        (0..surface.extent.width).map(|x| scale.at(surface.row(x))).collect()
    }
}

impl Scene {
    /// The tiles of a side-view map.
    pub fn level(&self) -> Option<&Arc<Level>> {
        self.side.as_ref().map(|side| &side.level)
    }
}
