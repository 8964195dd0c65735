//! The core's behavior, through its public interface.

mod caches;
mod document;
mod editor;
mod paint;
mod sculpt;
mod themes;
mod imported;
mod land;
mod noise;
mod side;
mod side_player;
mod support;
