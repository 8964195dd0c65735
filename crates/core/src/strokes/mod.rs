//! From pointer positions to strokes, and from strokes to samples.

mod canvas;
mod coverage;
mod damage;
mod footprint;
mod simplify;

pub use canvas::Canvas;
pub use coverage::reach;
pub use damage::{Damage, damage};
pub use footprint::Footprint;
pub use simplify::Simplifier;
