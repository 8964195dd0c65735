//! The stages that make a top-down map's heights.

pub mod land;
