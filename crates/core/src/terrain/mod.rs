//! The stages that make a top-down map's heights.

pub mod ground;
pub mod land;
pub mod sculpt;
pub mod surface;
