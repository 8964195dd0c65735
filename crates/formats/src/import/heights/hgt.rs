//! SRTM tiles: one degree of big-endian meters, placed by the file's name.

use super::binary::{ByteOrder, Layout, Sample};
use super::decoded::{Decoded, Source, Unit};
use super::geography::meters_a_degree;
use super::raw::{self, Probe};
use crate::import::error::{ImportError, Result};
use crate::import::{Choices, extension, file_name};

const SIZES: [(usize, usize); 3] = [(1201, 1201), (3601, 3601), (1801, 3601)];
const LAYOUT: Layout = Layout { sample: Sample::I16, order: ByteOrder::Big };

fn size_for(length: u64) -> Option<(usize, usize)> {
    SIZES.into_iter().find(|(columns, rows)| (columns * rows * 2) as u64 == length)
}

/// A tile under another name is known by its length and its byte order.
pub(super) fn recognizes(name: &str, source: &mut dyn Source, length: u64) -> Result<bool> {
    let extension = extension(name);
    if extension == "hgt" || size_for(length).is_none() {
        return Ok(extension == "hgt");
    }
    if raw::EXTENSIONS.contains(&extension.as_str()) && south_edge(name).is_none() {
        return Ok(false);
    }
    let layouts = [Layout { sample: Sample::U16, order: ByteOrder::Little }, LAYOUT];
    Ok(Probe::of(source, length)?.smoothest(layouts).is_some_and(|(layout, _)| layout == LAYOUT))
}

pub(super) fn read(
    name: &str,
    source: &mut dyn Source,
    length: u64,
    choices: &mut Choices,
) -> Result<Decoded> {
    let size = size_for(length).ok_or_else(|| {
        let sizes = "1201×1201, 3601×3601 or 1801×3601 samples";
        ImportError::new(format!("{length} bytes aren't an SRTM tile of {sizes}; the file may be cut off"))
    })?;
    // Tiles with half the columns exist only beyond 50°.
    let guess = south_edge(name).unwrap_or(if size.0 < size.1 { 55.0 } else { 0.0 });
    let south = choices.number("latitude", "South edge (° N)", Some(guess))?.unwrap_or(guess);
    if !(-90.0..90.0).contains(&south) {
        return Err(ImportError::new(format!("latitude must be from -90 to 89, not {south}")));
    }
    let (width, length) = meters_a_degree(south + 0.5);
    Ok(Decoded {
        format: "SRTM tile".into(),
        samples: LAYOUT.read_grid(source, size)?.finish(),
        unit: Unit::Meters,
        full: LAYOUT.sample.full(),
        spacing: Some((width / (size.0 - 1) as f64, length / (size.1 - 1) as f64)),
    })
}

/// The latitude in a name such as `N44W072`.
fn south_edge(name: &str) -> Option<f64> {
    file_name(name).to_ascii_uppercase().as_bytes().array_windows().find_map(|window| match *window {
        [side @ (b'N' | b'S'), tens @ b'0'..=b'8', ones @ b'0'..=b'9', b'E' | b'W', b'0'..=b'1'] => {
            let degrees = f64::from((tens - b'0') * 10 + ones - b'0');
            Some(if side == b'N' { degrees } else { 0.0 - degrees })
        }
        _ => None,
    })
}
