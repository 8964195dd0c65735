//! Everything that leaves Hypso as a file.
//!
//! A [`Request`] is checked into a [`Plan`], which pins a solved map as an [`Export`]: a list of pure jobs that
//! render and compress. An [`Assembler`] streams their pieces, in order, to a [`Sink`]. The page and the command
//! line differ only in who runs the jobs and in the sink, so they write the same bytes with any number of threads.

mod assembler;
mod carried_map;
mod content;
mod encode;
mod error;
mod job;
mod kind;
mod mesh;
mod names;
mod plan;
mod raster;
mod request;
mod side;
mod tiling;
mod top_down;

pub use assembler::{Assembler, Sink};
pub use carried_map::{DamagedMap, carried_map};
pub use content::Piece;
pub use error::ExportError;
pub use job::Export;
pub use kind::Kind;
pub use names::safe_name;
pub use plan::{Plan, extent_m, offers, sizes};
pub use request::{Green, Request, Size, parse_pair};
