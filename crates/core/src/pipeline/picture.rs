//! Draws one window. The screen and every exported picture come through here.

use super::Scene;
use super::layers::Sheet;
use super::memo::Memo;
use crate::look::{Colors, Pixel, analysis, grain, overlay, ramp, water};
use crate::math::key::Key;
use crate::space::{Grid, Window};
use crate::terrain::land::mountains::{self, Field};
use crate::terrain::surface::Surface;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Picture,
    /// The picture with coarser shadows and rivers, for drafts on screen.
    Sketch,
    /// The picture without its light.
    Texture,
    /// For engines, which draw their own water: the ground alone, with no light or lines.
    Seabed,
    /// A side-view picture whose open air is transparent.
    Cutout,
    Heights,
    /// Marks ground steeper than this many degrees.
    Slope(f32),
    /// One field of the mountains generator.
    Field(Field),
}

impl Scene {
    pub(super) fn draw(&self, window: Window, view: View, memo: &mut Memo) -> Grid<Pixel> {
        if let Some(side) = &self.side {
            return side.draw(self, window, view != View::Cutout, memo);
        }
        if let View::Field(field) = view {
            let values = mountains::view(field, &self.map, window).unwrap_or_else(|| window.grid(0.0));
            return analysis::gray(&values, (0.0, 1.0)).opaque_pixels();
        }
        let (key, surface) = self.live_surface(window, view == View::Sketch, memo);
        let mut colors = match view {
            View::Heights => analysis::gray(&surface.heights, (0.0, 1.0)),
            View::Slope(limit) => analysis::slopes(&surface, limit),
            _ => {
                let mut colors = self.painted(&surface, key, view != View::Seabed, memo);
                grain::speckle(&self.map, self.map.world.working_lattice(), window, &mut colors);
                colors
            }
        };
        if matches!(view, View::Picture | View::Sketch | View::Slope(_)) {
            let (light_key, light) = self.light.field(&self.map, &self.solution, view == View::Sketch);
            let shading =
                memo.get(("shading", 0), key.and(light_key), |_| light.shading(&self.map, &surface));
            if let Some(shading) = &*shading {
                shading.apply(&mut colors);
            }
        }
        if matches!(view, View::Picture | View::Sketch | View::Texture) {
            overlay::draw(&self.map, &surface, &mut colors);
        }
        colors.opaque_pixels()
    }

    /// The theme and the layers.
    pub(super) fn painted(&self, surface: &Surface, key: Key, with_water: bool, memo: &mut Memo) -> Colors {
        let map = &*self.map;
        let sheet = Sheet::new(map, surface, key, memo);
        let (covers, painted) = self.covers_and_paint();
        let themed = memo.get(("themed", with_water.into()), key.and(self.theme_key), |memo| {
            let mut colors = ramp::land_colors(&map.theme.ramp(), map.world.sea_level, &surface.heights);
            if with_water {
                water::flood(map, surface, &mut colors);
            } else {
                water::bare_seabed(map, surface, &mut colors);
            }
            sheet.lay(covers, &mut colors, memo);
            colors
        });
        let mut colors = Rc::unwrap_or_clone(themed);
        sheet.lay(painted, &mut colors, memo);
        colors
    }
}
