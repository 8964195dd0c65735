//! Bytes in and out.

pub mod text;
