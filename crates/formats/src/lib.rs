//! Bytes in and out.

pub mod export;
pub mod import;
pub mod link;
pub mod patch;
pub mod project;
pub mod text;
