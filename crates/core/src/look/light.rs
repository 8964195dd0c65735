//! Light: west shadows and the sun.

use super::Colors;
use super::colors::by_channel;
use crate::map::{LightMode, Map};
use crate::math::simd::splat;
use crate::space::{Filter, Grid, resample};
use crate::terrain::surface::Surface;

/// What a west shadow takes from a color at full strength.
const WEST_SHADE: f32 = 0.22;

/// The part of the light that needs the whole map.
pub enum LightField {
    None,
    /// The highest ground within reach to the west.
    West(Grid<f32>),
    Sun,
}

/// What each channel of a window is multiplied by.
pub struct Shading(Colors);

impl LightField {
    pub fn new(map: &Map, heights: &Grid<f32>) -> Self {
        match map.light.mode {
            LightMode::None => Self::None,
            LightMode::West => Self::West(highest_to_the_west(map, heights)),
            LightMode::Sun => Self::Sun,
        }
    }

    pub fn shading(&self, map: &Map, surface: &Surface) -> Option<Shading> {
        let mut brightness = match self {
            Self::None => return None,
            Self::West(highest) => {
                let highest = resample(highest, &surface.window.samples(map.world.frame()), Filter::Linear);
                surface
                    .heights
                    .derive(|at, height| height.below(highest.lanes(at)).select(1.0 - WEST_SHADE, 1.0))
            }
            Self::Sun => hillshade(map, surface),
        };
        let strength = map.light.strength as f32;
        brightness
            .update(|at, lit| splat(1.0).lerp(lit, (splat(1.0) - surface.water_cover.lanes(at)) * strength));
        Some(Shading(Colors([brightness.clone(), brightness.clone(), brightness])))
    }
}

impl Shading {
    pub fn apply(&self, colors: &mut Colors) {
        colors.update(|at, color| {
            let factors = self.0.lanes(at);
            by_channel(|channel| color[channel] * factors[channel])
        });
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

fn highest_to_the_west(map: &Map, heights: &Grid<f32>) -> Grid<f32> {
    let frame = map.world.frame();
    // A draft's grid is coarser than the working grid, whose cells the reach counts.
    let working_cells = map.world.working_lattice().columns as usize - 1;
    let reach = (map.light.reach as usize * (heights.width() - 1)).div_ceil(working_cells);
    let mut highest = heights.like(0.0);
    for y in 0..heights.height() {
        let row = heights.row(y);
        let west = |x: i64| if x < 0 && !frame.wrap { -1.0e6 } else { row[frame.inside(x, row.len())] };
        let mut run: Vec<f32> = (-(reach as i64)..row.len() as i64).map(west).collect();
        // Each pass doubles the stretch that an entry is the highest of.
        let mut covered = 1;
        while covered < reach {
            let step = covered.min(reach - covered);
            (0..run.len() - step)
                .for_each(|x| run[x] = if run[x + step] > run[x] { run[x + step] } else { run[x] });
            covered += step;
        }
        highest.row_mut(y).copy_from_slice(&run[..row.len()]);
    }
    highest
}

/// Level ground keeps its color.
fn hillshade(map: &Map, surface: &Surface) -> Grid<f32> {
    let (azimuth, altitude) = (map.light.azimuth.to_radians(), map.light.altitude.to_radians());
    let (level, up) = (libm::cos(altitude), libm::sin(altitude) as f32);
    let (sun_east, sun_south) = ((libm::sin(azimuth) * level) as f32, (-libm::cos(azimuth) * level) as f32);
    surface.heights.derive(|at, _| {
        let (east, south) = (surface.rise_east.lanes(at), surface.rise_south.lanes(at));
        let facing =
            (splat(up) - east * sun_east - south * sun_south) / (east * east + south * south + 1.0).sqrt();
        (facing.max(0.0) - up) * 0.8 + 1.0
    })
}
