//! The core's behavior, through its public interface.

mod document;
mod imported;
mod land;
mod noise;
mod side;
mod side_player;
mod support;
