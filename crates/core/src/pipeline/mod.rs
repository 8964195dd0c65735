//! Runs the stages in order, and is the only place that caches.
//!
//! The [`Solver`] does all that needs the whole map, once, on the working grid. A [`Scene`] then gives any
//! window at any size, and the [`Renderer`] keeps the parts of windows that it may need again.

mod digging;
mod kept;
mod keys;
mod layers;
mod lighting;
mod memo;
mod picture;
mod preview;
mod reaching;
mod renderer;
mod scene;
mod sculpting;
mod side;
mod solution;
mod solver;
mod tiles;
mod weathering;

pub use keys::solve_key;
pub use picture::View;
pub use renderer::{Probe, Renderer};
pub use scene::Scene;
pub use solution::Solution;
pub use solver::{Solver, Step, solve};
