//! The map's size, shape and units.

use super::settings::settings;
use hypso_base::space::{Frame, Lattice};

/// The long side is at most this many times the short one.
pub const MOST_STRETCH: f64 = 16.0;

settings! {
    /// # World
    pub struct World {
        /// # Sea level
        /// All below it is water. At 0 there is no sea.
        #[schemars(range(min = 0.0, max = 1.0), extend("x-primary" = true))]
        sea_level: f64 = 0.0,
        /// # Width
        /// The distance from west to east.
        #[schemars(range(min = 1.0, max = 5.0e7), extend("x-unit" = "m", "x-scale" = "log"))]
        width_m: f64 = 16_000.0,
        /// # Length
        /// The distance from north to south.
        #[schemars(range(min = 1.0, max = 5.0e7), extend("x-unit" = "m", "x-scale" = "log"))]
        length_m: f64 = 16_000.0,
        /// # Relief
        /// The height from the lowest ground to the highest.
        #[schemars(range(min = 0.01, max = 100_000.0), extend("x-unit" = "m", "x-scale" = "log"))]
        relief_m: f64 = 2_000.0,
        /// # Base elevation
        /// The elevation of the lowest ground, added to heights that are exported in meters.
        #[schemars(range(min = -50_000.0, max = 50_000.0), extend("x-unit" = "m"))]
        base_m: f64 = 0.0,
        /// # Wrap
        /// Opposite edges meet, so that the map tiles.
        wrap: bool = false,
        /// # Working grid
        /// Samples on the long side for sculpting, erosion and water. More is finer and slower.
        #[schemars(extend("enum" = [65, 129, 257, 513, 1025, 2049]))]
        grid: u32 = 1025,
    }
}

impl World {
    pub fn frame(&self) -> Frame {
        Frame::new(self.width_m, self.length_m, self.wrap)
    }

    /// The lattice with this many samples on the long side.
    pub fn lattice(&self, long_side: u32) -> Lattice {
        self.frame().lattice(long_side)
    }

    pub fn working_lattice(&self) -> Lattice {
        self.lattice(self.grid)
    }

    /// Meters between a lattice's neighbors, east and south.
    pub fn spacing_m(&self, lattice: Lattice) -> (f64, f64) {
        lattice.spacing(self.width_m, self.length_m)
    }

    /// The elevation that a height stands for.
    pub fn meters(&self, height: f32) -> f64 {
        self.base_m + f64::from(height) * self.relief_m
    }

    /// The sea's height, if there is one.
    pub fn sea(&self) -> Option<f32> {
        (self.sea_level > 0.0).then_some(self.sea_level as f32)
    }
}
