//! The project file inside an exported picture.
//!
//! It is one zlib stream, cut into private `hyPs` chunks before the pixels. Text chunks would be more familiar,
//! but common readers refuse a whole image when one of those unpacks to more than a megabyte.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use flate2::read::ZlibDecoder;
use hypso_core::map::Map;

use super::encode::png::{self, Chunks};
use super::request::Request;
use crate::{MOST_FILE_BYTES, deflate, project};

const CHUNK_KIND: &[u8; 4] = b"hyPs";
/// Well under the 8 MB at which libpng gives up on a chunk.
const CHUNK_LEN: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
#[error(
    "the map inside this picture is cut off or damaged; export the picture again, or open its project file"
)]
pub struct DamagedMap;

/// The chunks for a picture that should carry its map. They are packed once, however many tiles take them.
pub fn map_chunks(request: &Request, map: &Map) -> Option<Chunks> {
    let (map, packed) = (map.clone(), OnceLock::new());
    let make = move || packed.get_or_init(|| chunks(&project::write(&map))).clone();
    (request.embed_map == Some(true)).then(|| Arc::new(make) as Chunks)
}

fn chunks(project: &str) -> Vec<u8> {
    deflate::zlib(project.as_bytes())
        .chunks(CHUNK_LEN)
        .flat_map(|data| png::chunk(CHUNK_KIND, data))
        .collect()
}

/// The project file that a picture carries. `None` for any other file, PNG or not.
pub fn carried_map(file: &[u8]) -> Result<Option<Vec<u8>>, DamagedMap> {
    let Some(mut rest) = file.strip_prefix(&png::SIGNATURE) else { return Ok(None) };
    let mut packed: Option<Vec<u8>> = None;
    while let Some((&[a, b, c, d, ref kind @ ..], body)) = rest.split_first_chunk::<8>() {
        let len = body.len().min(u32::from_be_bytes([a, b, c, d]) as usize);
        if kind == CHUNK_KIND {
            packed.get_or_insert_default().extend_from_slice(&body[..len]);
        }
        rest = body.get(len + size_of::<u32>()..).unwrap_or_default();
    }
    packed.map(|packed| unpack(&packed)).transpose()
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, DamagedMap> {
    let mut project = Vec::new();
    let mut reader = ZlibDecoder::new(packed).take(MOST_FILE_BYTES);
    match reader.read_to_end(&mut project) {
        Ok(1..) if reader.limit() > 0 => Ok(project),
        _ => Err(DamagedMap),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(project: &str) -> Vec<u8> {
        [&png::SIGNATURE[..], &png::chunk(b"IHDR", &[0; 13]), &chunks(project), &png::chunk(b"IEND", &[])]
            .concat()
    }

    #[test]
    fn a_project_too_long_for_one_chunk_comes_back_whole() {
        let project: String =
            (0..400_000u64).map(|n| format!("{:x},", n.wrapping_mul(n ^ 0x9e37_79b9))).collect();
        let file = picture(&project);
        assert!(file.len() > 2 * CHUNK_LEN);
        assert!(carried_map(&file).unwrap().unwrap() == project.as_bytes());
    }

    #[test]
    fn a_cut_or_changed_picture_never_gives_another_map() {
        let project = r#"{"format":1,"seed":"a seed"}"#;
        let file = picture(project);
        for index in 0..file.len() {
            let mut changed = file.clone();
            changed[index] ^= 0x55;
            for damaged in [&changed[..], &file[..index]] {
                if let Ok(Some(found)) = carried_map(damaged) {
                    assert_eq!(found, project.as_bytes(), "byte {index}");
                }
            }
        }
    }

    #[test]
    fn other_files_carry_nothing() {
        assert!(carried_map(b"GIF89a").unwrap().is_none());
        assert!(carried_map(&[&png::SIGNATURE[..], &png::chunk(b"IEND", &[])].concat()).unwrap().is_none());
    }
}
