//! Bytes in and out.

pub mod export;
pub mod text;
