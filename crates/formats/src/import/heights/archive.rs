//! Zip and gzip files that hold a height file.

use super::decoded::Source;
use crate::import::error::{ImportError, Result};
use crate::import::{Choices, GuessOption, extension, file_name};
use flate2::bufread::MultiGzDecoder;
use std::io::Read;
use zip::ZipArchive;
use zip::result::ZipError;

/// A packed file is unpacked whole, since its reader may need to seek. The largest SRTM tile is 25 MiB.
const MOST_UNPACKED_BYTES: u64 = 128 << 20;
/// Downloads come with previews and masks, so the surest kinds of heights are looked for first.
const EXTENSIONS: [&str; 10] = ["hgt", "tif", "tiff", "asc", "r16", "r32", "raw", "png", "jpg", "jpeg"];

/// The name and bytes of the height file in a zip.
pub(super) fn unzip(source: &mut dyn Source, choices: &mut Choices) -> Result<(String, Vec<u8>)> {
    let mut archive = ZipArchive::new(source)?;
    let mut found = Vec::new();
    for index in 0..archive.len() {
        let name = archive.by_index_raw(index)?.name()?.to_string();
        // macOS adds a hidden twin of every file.
        if let Some(rank) = EXTENSIONS.iter().position(|known| *known == extension(&name))
            && !file_name(&name).starts_with('.')
        {
            found.push((rank, !name.to_lowercase().contains("height"), name, index));
        }
    }
    found.sort();
    let options: Vec<_> = found
        .iter()
        .map(|(_, _, name, _)| GuessOption { value: name.clone(), label: name.clone() })
        .collect();
    let picked = match options.len() {
        0 => {
            return Err(ImportError::new(format!(
                "the zip holds no height file (.{})",
                EXTENSIONS.join(", .")
            )));
        }
        1 => 0,
        _ => choices.pick("entry", "File in the zip", options, 0)?,
    };
    let (_, _, name, index) = found.swap_remove(picked);
    let entry = archive.by_index(index)?;
    if entry.size() > MOST_UNPACKED_BYTES {
        return Err(too_large());
    }
    Ok((name, unpack(entry)?))
}

/// The name and bytes of the file in a gzip.
pub(super) fn gunzip(name: &str, source: &mut dyn Source) -> Result<(String, Vec<u8>)> {
    source.rewind()?;
    let name = file_name(name);
    let inner = if extension(name) == "gz" { &name[..name.len() - ".gz".len()] } else { name };
    Ok((inner.to_owned(), unpack(MultiGzDecoder::new(source))?))
}

fn unpack(packed: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut limited = packed.take(MOST_UNPACKED_BYTES);
    limited.read_to_end(&mut bytes)?;
    if limited.into_inner().read(&mut [0])? > 0 { Err(too_large()) } else { Ok(bytes) }
}

fn too_large() -> ImportError {
    ImportError::new(format!("it unpacks to over {} MiB; unpack it first", MOST_UNPACKED_BYTES >> 20))
}

impl From<ZipError> for ImportError {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            ZipError::InvalidArchive(_) => Self::new("the zip is cut off or damaged; download it again"),
            _ => Self::new(format!("the zip can't be opened here ({error}); unpack it first")),
        }
    }
}
