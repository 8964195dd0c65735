//! Everything that leaves Hypso as a file.
//!
//! An [`Export`] is a list of pure jobs that render and compress, and an [`Assembler`] streams their pieces in
//! order to a [`Sink`]. The page and the command line differ only in who runs the jobs and in the sink, so they
//! write the same bytes with any number of threads.

mod assembler;
pub mod carried_map;
mod content;
pub mod encode;
mod job;
pub mod mesh;
mod names;
mod raster;

pub use assembler::{Assembler, MemorySink, Sink};
pub use carried_map::{DamagedMap, carried_map};
pub use content::{Content, File, Piece, Receipt, Text};
pub use job::Export;
pub use names::safe_name;
pub use raster::Raster;
