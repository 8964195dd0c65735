//! The map document and the pipeline that turns it into heights and pixels.
//!
//! Every result is the same, bit for bit, on every platform: see `docs/architecture.md` for the rules
//! that keep it so. Modules import only from those listed before them.

pub mod math;

pub mod space;

pub mod noise;

pub mod map;

pub mod strokes;

pub mod edit;

pub mod terrain;

pub mod look;

pub mod side;

pub mod pipeline;
