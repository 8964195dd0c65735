//! Bytes in and out.

mod deflate;
pub mod export;
pub mod import;
pub mod link;
pub mod patch;
pub mod project;
pub mod text;

/// The largest file that is read, also once unpacked.
pub const MOST_FILE_BYTES: u64 = 520 << 20;
