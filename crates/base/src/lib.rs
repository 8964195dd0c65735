//! Maths and grids whose results are the same on every platform. Use them through `hypso_core`.

pub mod math;
pub mod space;
