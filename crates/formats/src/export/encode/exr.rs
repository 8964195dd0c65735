//! OpenEXR scan lines with ZIP compression, the same 32-bit float in red, green and blue.

use crate::deflate;
use crate::export::content::{Content, Piece, Receipt};
use crate::export::raster::{BAND_ROWS, Raster};

const MAGIC_AND_VERSION: [u8; 8] = [0x76, 0x2f, 0x31, 0x01, 2, 0, 0, 0];
/// In the alphabetical order that the format demands.
const CHANNELS: [u8; 3] = *b"BGR";
const FLOAT: u32 = 2;
const ZIP: u8 = 3;
const BLOCK_ROWS: u32 = 16;

pub struct Exr(pub Raster<f32>);

impl Exr {
    fn header(&self) -> Vec<u8> {
        let mut channels = Vec::new();
        for name in CHANNELS {
            channels.extend([name, 0]);
            channels.extend([FLOAT, 0, 1, 1].map(u32::to_le_bytes).as_flattened());
        }
        channels.push(0);
        let window = [0, 0, self.0.width - 1, self.0.height - 1].map(u32::to_le_bytes);
        let attributes: [(&str, &str, &[u8]); 8] = [
            ("channels", "chlist", &channels),
            ("compression", "compression", &[ZIP]),
            ("dataWindow", "box2i", window.as_flattened()),
            ("displayWindow", "box2i", window.as_flattened()),
            ("lineOrder", "lineOrder", &[0]),
            ("pixelAspectRatio", "float", &1f32.to_le_bytes()),
            ("screenWindowCenter", "v2f", &[0; 8]),
            ("screenWindowWidth", "float", &1f32.to_le_bytes()),
        ];
        let mut header = MAGIC_AND_VERSION.to_vec();
        for (name, value_type, value) in attributes {
            header.extend(format!("{name}\0{value_type}\0").bytes());
            header.extend((value.len() as u32).to_le_bytes());
            header.extend(value);
        }
        header.push(0);
        header
    }
}

impl Content for Exr {
    fn job_count(&self) -> usize {
        self.0.band_count()
    }

    fn run(&self, job: usize) -> Piece {
        let width = self.0.width as usize;
        let (mut bytes, mut block_lens) = (Vec::new(), Vec::new());
        for (index, block) in self.0.band(job).chunks(width * BLOCK_ROWS as usize).enumerate() {
            let data = compress_block(block, width);
            let top = job as u32 * BAND_ROWS + index as u32 * BLOCK_ROWS;
            let start = bytes.len();
            bytes.extend(top.to_le_bytes());
            bytes.extend((data.len() as u32).to_le_bytes());
            bytes.extend(data);
            block_lens.push(bytes.len() - start);
        }
        Piece::new(bytes).with_facts(block_lens)
    }

    fn head_len(&self) -> usize {
        self.header().len() + size_of::<u64>() * self.0.height.div_ceil(BLOCK_ROWS) as usize
    }

    fn head(&self, receipts: &[Receipt]) -> Vec<u8> {
        let mut head = self.header();
        let mut offset = self.head_len() as u64;
        for block_len in receipts.iter().flat_map(Receipt::facts::<Vec<u64>>) {
            head.extend(offset.to_le_bytes());
            offset += block_len;
        }
        head
    }
}

/// Even bytes go before odd ones, and each becomes its difference from the one before. A block that doesn't
/// shrink is stored plain, which readers tell by its length.
fn compress_block(samples: &[f32], width: usize) -> Vec<u8> {
    let mut plain = Vec::with_capacity(size_of_val(samples) * CHANNELS.len());
    for row in samples.chunks(width) {
        let row: Vec<u8> = row.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        plain.extend(row.repeat(CHANNELS.len()));
    }
    let (pairs, _) = plain.as_chunks::<2>();
    let mut deltas: Vec<u8> =
        pairs.iter().map(|pair| pair[0]).chain(pairs.iter().map(|pair| pair[1])).collect();
    let mut previous = 128;
    for byte in &mut deltas {
        (*byte, previous) = (byte.wrapping_sub(previous).wrapping_add(128), *byte);
    }
    let compressed = deflate::zlib(&deltas);
    if compressed.len() < plain.len() { compressed } else { plain }
}
