//! The core's behavior, through its public interface.

mod caches;
mod document;
mod editor;
mod imported;
mod land;
mod noise;
mod paint;
mod sculpt;
mod side;
mod side_look;
mod side_player;
mod support;
mod themes;
