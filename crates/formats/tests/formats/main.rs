//! The formats, through their public interface.

mod import;
