//! How an export's samples are split among files.

use super::error::{ExportError, within};

pub const MAX_IMAGE_SIDE: u32 = 16_385;
pub const MAX_TILED_SIDE: u32 = 65_537;
pub const MAX_MESH_SIDE: u32 = 4_097;
const MAX_TILES_A_SIDE: u32 = 64;

/// Pairs are east-west, then north-south. Neighboring tiles share the samples of their common edge.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    /// Samples from edge to edge of the map.
    pub whole: [u32; 2],
    /// `None` for a lone file, whose name has no tile numbers.
    pub counts: Option<[u32; 2]>,
    /// Each file leaves out its last row and column, which its neighbor or its own first ones repeat.
    pub seamless: bool,
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub whole: [u32; 2],
    pub origin: [u32; 2],
    pub size: [u32; 2],
    /// `_x0_y0` for the north-west tile; empty for a lone file.
    pub suffix: String,
}

pub fn check_counts(counts: Option<[u32; 2]>) -> Result<[u32; 2], ExportError> {
    let counts = counts.unwrap_or([1, 1]);
    for count in counts {
        within("the number of tiles along a side", count, 1..=MAX_TILES_A_SIDE)?;
    }
    Ok(counts)
}

impl Tiling {
    /// Refuses a tiling in which a file would be empty, or longer than `max_side`.
    pub fn check(self, max_side: u32) -> Result<Self, ExportError> {
        let [width, height] = self.whole;
        let counts = self.counts_or_one();
        let refuse = |reason: String| Err(ExportError(format!("{width} × {height} is too {reason}")));
        if width.max(height) > MAX_TILED_SIDE {
            return refuse(format!("large: one file holds {max_side} a side, and tiles {MAX_TILED_SIDE}"));
        }
        if width <= counts[0] || height <= counts[1] {
            return refuse("small: each file needs 2 samples a side".to_owned());
        }
        if self.largest_tile().iter().any(|&side| side > max_side) {
            let [columns, rows] = self.whole.map(|side| (side - 1).div_ceil(max_side - 1));
            return refuse(format!(
                "large: one file holds {max_side} a side, so use {columns}x{rows} tiles or more"
            ));
        }
        Ok(self)
    }

    pub fn counts_or_one(&self) -> [u32; 2] {
        self.counts.unwrap_or([1, 1])
    }

    /// Whether all tiles have one size. If not, they differ by a sample at most.
    pub fn is_even(&self) -> bool {
        (0..2).all(|axis| (self.whole[axis] - 1).is_multiple_of(self.counts_or_one()[axis]))
    }

    pub fn largest_tile(&self) -> [u32; 2] {
        [0, 1].map(|axis| {
            (self.whole[axis] - 1).div_ceil(self.counts_or_one()[axis]) + u32::from(!self.seamless)
        })
    }

    /// Row by row from the north-west.
    pub fn tiles(&self) -> Vec<Tile> {
        let counts = self.counts_or_one();
        let edge = |axis: usize, index: u32| index * (self.whole[axis] - 1) / counts[axis];
        let tile = |index: [u32; 2]| {
            let origin = [0, 1].map(|axis| edge(axis, index[axis]));
            let size =
                [0, 1].map(|axis| edge(axis, index[axis] + 1) - origin[axis] + u32::from(!self.seamless));
            let suffix = self.counts.map(|_| format!("_x{}_y{}", index[0], index[1])).unwrap_or_default();
            Tile { whole: self.whole, origin, size, suffix }
        };
        (0..counts[1]).flat_map(|row| (0..counts[0]).map(move |column| [column, row])).map(tile).collect()
    }
}

impl Tile {
    /// The distance between samples on a map of this `extent`.
    pub fn spacing(&self, extent: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| extent[axis] / f64::from(self.whole[axis] - 1))
    }

    /// How far the first sample lies east and south of the map's north-west corner.
    pub fn offset(&self, extent: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.spacing(extent)[axis] * f64::from(self.origin[axis]))
    }

    /// From the first sample to the last.
    pub fn span(&self, extent: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.spacing(extent)[axis] * f64::from(self.size[axis] - 1))
    }
}
