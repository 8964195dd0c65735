//! What comes in from other programs: height files and color ramps.

mod choices;
mod error;
pub mod heights;
mod number;
pub mod ramp;

pub use choices::{Choices, Guess, GuessOption};
pub use error::ImportError;

/// A file name's extension in lower case; empty if it has none.
fn extension(name: &str) -> String {
    file_name(name).rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default()
}

/// A file's name without its folders and its extensions.
fn stem(name: &str) -> &str {
    file_name(name).split('.').next().unwrap_or_default()
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
