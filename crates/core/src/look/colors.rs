//! A window's colors, one plane for each channel.

use crate::math::simd::{Floats, Ints, groups};
use crate::space::Grid;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// Red, green and blue as sRGB values, 0..255, not yet rounded.
#[derive(Clone)]
pub struct Colors(pub [Grid<f32>; 3]);

impl Colors {
    /// One color over a grid of this size.
    pub fn flat(like: &Grid<f32>, color: [f32; 3]) -> Self {
        Self(color.map(|channel| like.like(channel)))
    }

    #[inline(always)]
    pub fn lanes(&self, at: usize) -> [Floats; 3] {
        [self.0[0].lanes(at), self.0[1].lanes(at), self.0[2].lanes(at)]
    }

    #[inline(always)]
    pub fn set_lanes(&mut self, at: usize, [red, green, blue]: [Floats; 3]) {
        self.0[0].set_lanes(at, red);
        self.0[1].set_lanes(at, green);
        self.0[2].set_lanes(at, blue);
    }

    /// Replaces every color, four at a time. The index finds the same cells in grids of this size.
    #[inline(always)]
    pub fn update(&mut self, mut change: impl FnMut(usize, [Floats; 3]) -> [Floats; 3]) {
        for at in groups(self.0[0].cells().len()) {
            self.set_lanes(at, change(at, self.lanes(at)));
        }
    }

    /// Rounds halves up.
    pub fn opaque_pixels(&self) -> Grid<Pixel> {
        let mut pixels = self.0[0].like([0; 4]);
        for at in groups(pixels.cells().len()) {
            let [red, green, blue] = self.lanes(at);
            let packed = whole(red) | (whole(green) << 8) | (whole(blue) << 16) | (0xff << 24);
            packed.store_bytes(pixels.cells_mut(), at);
        }
        pixels
    }
}

/// The nearest level of a channel.
#[inline(always)]
pub(super) fn whole(channel: Floats) -> Ints {
    (channel.clamp(0.0, 255.0) + 0.5).truncate()
}

/// Applies one formula to the three channels. `array::map` would do, but it is not reliably inlined.
#[inline(always)]
pub(super) fn by_channel(mut channel: impl FnMut(usize) -> Floats) -> [Floats; 3] {
    [channel(0), channel(1), channel(2)]
}
