//! Height files. A decoder for each kind streams its samples into a [`collector::Collector`], so that no
//! file is held whole, and [`calibrate`] turns them into heights with a place in the world.

mod archive;
mod asc;
mod binary;
mod calibrate;
mod collector;
mod decoded;
mod geography;
mod geotags;
mod hgt;
mod jpeg;
mod picture;
mod place;
mod png;
mod raw;
mod terraces;
mod tiff;
mod voids;
mod words;

pub use place::{ImportedHeights, Placing};

use super::Choices;
use super::error::{ImportError, Result};
use crate::{MOST_FILE_BYTES, text};
use decoded::{Decoded, Source};
use std::io::{BufReader, Cursor, Read, Seek, SeekFrom};

/// Enough for any header, and for a sample of a text grid's numbers.
const HEAD_BYTES: u64 = 1 << 16;

/// Reads a height file of any kind, known by its content first and by its `name` second.
pub fn read(name: &str, file: impl Read + Seek, choices: &mut Choices) -> Result<ImportedHeights> {
    let decoded = decode(name, &mut BufReader::with_capacity(1 << 18, file), true, choices);
    decoded
        .and_then(|decoded| calibrate::heights(name, decoded, choices))
        .map_err(|error| error.in_file(name))
}

/// Whether a file that starts with `head` is for [`read`]. What isn't is text: a map or a ramp.
pub fn recognizes(name: &str, head: &[u8]) -> bool {
    let extension = super::extension(name);
    !text::is_text(head)
        || asc::recognizes(&text::decode(head))
        || extension == "asc"
        || raw::EXTENSIONS.contains(&&*extension)
}

fn decode(name: &str, source: &mut dyn Source, may_unpack: bool, choices: &mut Choices) -> Result<Decoded> {
    let length = source.seek(SeekFrom::End(0))?;
    if length > MOST_FILE_BYTES {
        let (size, limit) = (length.div_ceil(1 << 20), MOST_FILE_BYTES >> 20);
        return Err(ImportError::new(format!(
            "{size} MiB is over the limit of {limit} MiB; crop or shrink it first"
        )));
    }
    source.rewind()?;
    let mut head = Vec::new();
    source.take(HEAD_BYTES).read_to_end(&mut head)?;
    let unpacked = |(inner, bytes): (String, Vec<u8>), choices: &mut Choices| {
        decode(&inner, &mut Cursor::new(bytes), false, choices)
            .map_err(|error| error.in_file(&format!("{inner} in {name}")))
    };
    let is_raw_by_name = raw::EXTENSIONS.contains(&&*super::extension(name));
    match head.as_slice() {
        [] => Err(ImportError::new("the file is empty")),
        [0x89, b'P', b'N', b'G', ..] => png::read(source, length, choices),
        [0xff, 0xd8, 0xff, 0xc0 | 0xc2 | 0xc4 | 0xdb | 0xe0..=0xef | 0xfe, ..] => jpeg::read(source, choices),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => tiff::read(source, length, choices),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] if may_unpack => {
            unpacked(archive::unzip(source, choices)?, choices)
        }
        [0x1f, 0x8b, 8, ..] if may_unpack && !is_raw_by_name => {
            unpacked(archive::gunzip(name, source)?, choices)
        }
        _ if let Some(kind) = unreadable_kind(&head) => Err(ImportError::new(format!(
            "{kind} files can't be imported; save it as a 16-bit PNG or a TIFF"
        ))),
        _ if asc::recognizes(&text::decode(&head)) => asc::read(&head, source, length, choices),
        _ if hgt::recognizes(name, source, length)? => hgt::read(name, source, length, choices),
        _ if text::is_text(&head) && !is_raw_by_name => Err(ImportError::new(
            "this text isn't an ESRI ASCII grid, which starts with \"ncols\" and \"nrows\"",
        )),
        _ => raw::read(name, source, length, choices),
    }
}

/// Pictures that would otherwise be mistaken for headerless samples.
fn unreadable_kind(head: &[u8]) -> Option<&'static str> {
    match head {
        [0x76, 0x2f, 0x31, 0x01, ..] => Some("EXR"),
        [b'G', b'I', b'F', b'8', ..] => Some("GIF"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("WebP"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some("BMP"),
        [b'8', b'B', b'P', b'S', ..] => Some("Photoshop"),
        [b'%', b'P', b'D', b'F', ..] => Some("PDF"),
        _ => None,
    }
}

fn unknown_kind() -> ImportError {
    ImportError::new(
        "this isn't a height file that Hypso reads: PNG, JPEG, TIFF, RAW, SRTM .hgt, ESRI .asc, or a zip of one",
    )
}
