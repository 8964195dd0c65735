//! Side-view worlds: a grid of tiles with hills, overhangs, caves, doors and ladders.
//!
//! [`Terrain`] comes from the seed and settings, and a [`Level`] adds the hand work to it.

mod bits;
mod body;
mod caves;
mod daylight;
mod dig;
mod field;
mod level;
pub mod look;
mod notices;
mod outline;
mod profile;
mod regions;
mod routes;
mod spots;
mod terrain;

pub use bits::{Bits, Extent};
pub use body::Body;
pub use dig::{Handwork, dig_layers};
pub use level::{Level, Origin, Spot, SpotKind, Tile};
pub use outline::{Outline, outlines};
pub use terrain::Terrain;
