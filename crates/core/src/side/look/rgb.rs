//! One color at a time, for drawing that branches too much to go four samples abreast.

use crate::look::{Colors, Pixel};
use crate::map::Color;
use std::ops::{Add, Mul};

/// sRGB values, 0..255.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rgb(pub f32, pub f32, pub f32);

impl Rgb {
    #[inline(always)]
    pub fn toward(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }

    #[inline(always)]
    pub fn read(colors: &Colors, at: usize) -> Self {
        Self(colors.0[0].cells()[at], colors.0[1].cells()[at], colors.0[2].cells()[at])
    }

    #[inline(always)]
    pub fn write(self, colors: &mut Colors, at: usize) {
        let [red, green, blue] = &mut colors.0;
        (red.cells_mut()[at], green.cells_mut()[at], blue.cells_mut()[at]) = (self.0, self.1, self.2);
    }
}

impl From<Color> for Rgb {
    fn from(color: Color) -> Self {
        let [red, green, blue] = color.channels();
        Self(red, green, blue)
    }
}

impl Add for Rgb {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl Mul<f32> for Rgb {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}

impl Mul for Rgb {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1, self.2 * other.2)
    }
}

/// Layers laid one on another. The color is multiplied by the alpha.
#[derive(Clone, Copy, Default)]
pub struct Stack {
    color: Rgb,
    alpha: f32,
}

impl Stack {
    pub fn opaque(color: Rgb) -> Self {
        Self { color, alpha: 1.0 }
    }

    #[inline(always)]
    pub fn lay(&mut self, color: Rgb, alpha: f32) {
        *self = Self { color: self.color.toward(color, alpha), alpha: self.alpha * (1.0 - alpha) + alpha };
    }

    #[inline(always)]
    pub fn pixel(self) -> Pixel {
        let Rgb(red, green, blue) = self.color * (1.0 / self.alpha.max(1e-6));
        [(red + 0.5) as u8, (green + 0.5) as u8, (blue + 0.5) as u8, (self.alpha * 255.0 + 0.5) as u8]
    }
}

pub fn blend(under: &mut Colors, over: &Colors, share: impl Fn(usize) -> f32) {
    for at in (0..over.0[0].cells().len()).filter(|&at| share(at) > 0.0) {
        Rgb::read(under, at).toward(Rgb::read(over, at), share(at)).write(under, at);
    }
}

/// Clamps to 0..1.
#[inline(always)]
pub fn unit(value: f32) -> f32 {
    if value > 0.0 { if value < 1.0 { value } else { 1.0 } } else { 0.0 }
}
