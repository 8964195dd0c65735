//! The core's behavior, through its public interface.

mod document;
mod land;
mod noise;
mod support;
