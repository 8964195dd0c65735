//! A Unity Terrain: a square heightmap of 2^n+1 with the south row first, and textures of 2^n.

use super::{Engine, Pack, Shape, WATER_HEIGHTS, number, wrong_size};
use crate::export::encode::raw::Raw16;
use crate::export::error::ExportError;
use crate::export::request::{Green, Size};
use crate::export::tiling::Tiling;

pub struct Unity;

impl Engine for Unity {
    fn sides(&self) -> &'static [u32] {
        &[33, 65, 129, 257, 513, 1025, 2049, 4097]
    }

    fn tiles_along(&self, shape: &Shape) -> u32 {
        shape.counts[0].max(shape.counts[1])
    }

    /// The heightmap is square whatever the map's shape; the terrain's width and length stretch it back.
    fn fit(&self, size: Size, shape: &Shape) -> Result<[u32; 2], ExportError> {
        let mut wholes = self.sides().iter().map(|side| shape.counts.map(|count| count * (side - 1) + 1));
        let fits =
            |whole: &[u32; 2]| size == Size::Exact(*whole) || size == Size::LongSide(whole[0].max(whole[1]));
        wholes.find(fits).ok_or_else(|| wrong_size(self, "Unity", size, shape))
    }

    fn fill(&self, pack: &mut Pack) {
        let tiling = pack.tiling;
        let about = "16-bit little-endian heights, south row first";
        pack.add("heights.raw", about, tiling, |land, tile| Raw16(land.heights(tile).upside_down()));
        pack.add("water_heights.raw", WATER_HEIGHTS, tiling, |land, tile| {
            Raw16(land.water_heights(tile).upside_down())
        });

        // Unity puts the first and last weights on the terrain's edges, so these are a lattice of their own.
        let counts = tiling.counts_or_one();
        let images = Tiling { whole: [0, 1].map(|axis| tiling.whole[axis] - counts[axis]), ..tiling };
        pack.add_images(images, Green::Up);
        pack.add_splat_maps(images);
        pack.steps = steps(pack);
    }
}

fn steps(pack: &Pack) -> String {
    let extent = pack.land.extent();
    let [lowest, highest] = pack.land.range_m();
    let tile = &pack.tiling.tiles()[0];
    let (resolution, [width, length]) = (tile.size[0], tile.span(extent).map(number));
    // Unity divides by 65536, so the largest code falls one step short of the terrain's height.
    let height = number((highest - lowest) * 65536.0 / 65535.0);
    let positions = pack.per_tile(|tile| {
        let [east, south] = tile.offset(extent);
        let north = extent[1] - south - tile.span(extent)[1];
        format!("X {}, Y {}, Z {}", number(east), number(lowest), number(north))
    });
    let sea = match pack.land.sea_level_m() {
        Some(meters) => format!("5. Put the sea's plane at Y {}.\n", number(meters)),
        None => String::new(),
    };
    format!(
        "IMPORT INTO UNITY\n\n\
         1. Add a Terrain. In Terrain Settings, choose Import Raw and pick heights.raw:\n     \
              Depth: Bit 16\n     \
              Resolution: {resolution}\n     \
              Byte Order: Windows\n     \
              Flip Vertically: off\n     \
              Terrain Size: X {width}, Y {height}, Z {length}\n   \
            Y is a little over the height range, because Unity divides samples by 65536.\n\
         2. Set its Position (X is east, Z is north):{positions}\n\
         3. Make a Terrain Layer with texture.png as its Diffuse, and Size X {width}, Y {length}.\n   \
            Set the texture's Wrap Mode to Clamp, and its Max Size to {texels} or more.\n\
         4. Or use your own layers, with the splat images as their weights. Import those with sRGB\n   \
            off and no compression, at a Control Texture Resolution of {texels}.\n\
         {sea}",
        texels = resolution - 1,
    )
}
