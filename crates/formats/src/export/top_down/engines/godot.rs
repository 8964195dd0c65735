//! Godot's Terrain3D: heights in meters as EXR, since Godot cuts a 16-bit PNG to 8 bits.

use super::{Engine, Pack, Shape, WATER_HEIGHTS, number};
use crate::export::encode::exr::Exr;
use crate::export::error::ExportError;
use crate::export::request::{Green, Size};
use crate::export::tiling::Tiling;
use crate::export::top_down::land::Land;
use crate::export::top_down::sizes::samples_of;

pub struct Godot;

impl Engine for Godot {
    /// These fill whole regions.
    fn sides(&self) -> &'static [u32] {
        &[256, 512, 1024, 2048, 4096, 8192]
    }

    /// Terrain3D pads any size, but has one spacing for both axes.
    fn fit(&self, size: Size, shape: &Shape) -> Result<[u32; 2], ExportError> {
        let whole = samples_of(size, shape.extent);
        let in_shape = samples_of(Size::LongSide(whole[shape.long_axis()]), shape.extent);
        if whole == in_shape {
            return Ok(whole);
        }
        let in_shape = Size::Exact(in_shape);
        Err(ExportError(format!(
            "Terrain3D needs square cells, so {size} would stretch this map; choose {in_shape}"
        )))
    }

    fn fill(&self, pack: &mut Pack) {
        let tiling = pack.tiling;
        pack.add("heights.exr", "heights in meters", tiling, |land, tile| Exr(land.meters(tile)));
        pack.add("water_heights.exr", WATER_HEIGHTS, tiling, |land, tile| Exr(land.water_meters(tile)));
        pack.add_images(tiling, Green::Up);
        pack.add_splat_maps(tiling);
        pack.steps = steps(pack);
    }
}

fn vertex_spacing(land: &Land, tiling: &Tiling) -> f64 {
    let shape = Shape { extent: land.extent(), counts: tiling.counts_or_one() };
    tiling.tiles()[0].spacing(shape.extent)[shape.long_axis()]
}

pub fn spacing_notice(land: &Land, tiling: &Tiling) -> Option<String> {
    let spacing = vertex_spacing(land, tiling);
    (!(0.25..=100.0).contains(&spacing)).then(|| {
        format!("Samples are {spacing:.2} m apart, but Terrain3D takes 0.25 m to 100 m: another size keeps the scale.")
    })
}

fn steps(pack: &Pack) -> String {
    let spacing = number(vertex_spacing(&pack.land, &pack.tiling));
    let positions = pack.per_tile(|tile| format!("{}, {}", tile.origin[0], tile.origin[1]));
    let sea = match pack.land.sea_level_m() {
        Some(meters) => format!("5. Put the sea's plane at Y {}.\n", number(meters)),
        None => String::new(),
    };
    format!(
        "IMPORT INTO GODOT WITH TERRAIN3D\n\n\
         1. Open addons/terrain_3d/tools/importer.tscn and select Importer. Under Import File:\n     \
              Height File Name: heights.exr\n     \
              Color File Name: texture.png\n     \
              Import Scale: 1\n     \
              Height Offset: 0\n     \
              Import Position (east, south):{positions}\n\
         2. Press Run Import, then choose a Destination Directory and press Save To Disk.\n\
         3. On the Terrain3D node of your scene, set Data Directory to that folder, and:\n     \
              Vertex Spacing: {spacing}\n\
         4. The color map tints your ground textures. normal.png and the splat images are for your own\n   \
            shaders; Terrain3D doesn't read them.\n\
         {sea}"
    )
}
