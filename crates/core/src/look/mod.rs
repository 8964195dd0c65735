//! From a surface to pixels: theme, layers, grain and light.

pub mod analysis;
pub mod blend;
pub mod coat;
mod colors;
pub mod grain;
pub mod light;
pub mod overlay;
pub mod pigment;
pub mod ramp;
pub mod rule;
pub mod water;

pub use colors::{Colors, Pixel};
