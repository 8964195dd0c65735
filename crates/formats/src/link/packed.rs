//! The `m` of a link: URL-safe base64 of the format's number and one zlib stream, whose checksum shows
//! any cut or edit. The stream holds a line of JSON, then the strokes' points.

use super::{difference, strokes};
use crate::project::check_format;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
use hypso_core::map::schema::{schema, stroke_schema};
use hypso_core::map::{FORMAT, Map, MapError, Stroke};
use serde::Deserialize;
use serde_json::{Value, json};
use std::io::{Read, Write};

const MOST_UNPACKED_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Heading {
    /// How the settings differ from the preset's.
    map: Value,
    /// Each distinct stroke without its points.
    brushes: Vec<Stroke>,
}

pub fn damaged() -> MapError {
    MapError("the link is cut off or was changed; copy the whole of it again".into())
}

fn too_large() -> MapError {
    MapError(format!("a link holds at most {} MiB unpacked; use the project file", MOST_UNPACKED_BYTES >> 20))
}

/// `None` if the map is just its base.
pub fn pack(base: &Value, outline: &Value, map: &Map) -> Result<Option<String>, MapError> {
    let Some(change) = difference::between(base, outline, schema())
        .or_else(|| map.stroke_lists().any(|(_, strokes)| !strokes.is_empty()).then(|| json!({})))
    else {
        return Ok(None);
    };
    let (brushes, points) = strokes::write(map);
    let brushes: Value =
        brushes.iter().map(|brush| difference::without_defaults(&json!(brush), stroke_schema())).collect();
    let heading = format!("{}\n", json!({ "map": change, "brushes": brushes }));
    if heading.len() + points.len() > MOST_UNPACKED_BYTES {
        return Err(too_large());
    }
    let compress = || {
        let mut encoder = ZlibEncoder::new(vec![FORMAT as u8], Compression::best());
        encoder.write_all(heading.as_bytes())?;
        // In a block of their own, the points don't spoil the codes for the text.
        encoder.flush()?;
        encoder.write_all(&points)?;
        encoder.finish()
    };
    let bytes = compress().expect("memory can be written");
    Ok(Some(BASE64.encode(bytes)))
}

pub fn unpack(base: &Map, packed: &str) -> Result<Map, MapError> {
    // Mail programs break long links into lines.
    let packed: String = packed.split_whitespace().collect();
    let bytes = BASE64.decode(packed).map_err(|_| damaged())?;
    let (&format, stream) = bytes.split_first().ok_or_else(damaged)?;
    check_format(format.into())?;

    let mut content = Vec::new();
    let mut decoder = ZlibDecoder::new(stream);
    Read::by_ref(&mut decoder)
        .take(MOST_UNPACKED_BYTES as u64 + 1)
        .read_to_end(&mut content)
        .map_err(|_| damaged())?;
    if content.len() > MOST_UNPACKED_BYTES {
        return Err(too_large());
    }
    let line_end = content
        .iter()
        .position(|&byte| byte == b'\n')
        .filter(|_| decoder.get_ref().is_empty())
        .ok_or_else(damaged)?;
    let heading: Heading = Map::parse(str::from_utf8(&content[..line_end]).map_err(|_| damaged())?)?;

    let mut outline = base.outline();
    if !difference::apply(&mut outline, heading.map) {
        return Err(MapError(
            "the link's changes don't fit its preset; was the preset's name changed?".into(),
        ));
    }
    let mut map = base.with_outline(&outline)?;
    strokes::read(&heading.brushes, &content[line_end + 1..], &mut map)?;
    map.checked()
}
