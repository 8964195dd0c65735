//! Bytes in and out.

pub mod export;
pub mod import;
pub mod text;
