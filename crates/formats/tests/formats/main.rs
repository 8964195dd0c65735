//! The formats, through their public interface.

mod import;
mod links;
mod mutation;
mod projects;
