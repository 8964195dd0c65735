//! An Unreal Landscape: a whole number of components, centimeters, and a gray image for each layer.

use super::{Engine, Pack, Shape, WATER_HEIGHTS, number, wrong_size};
use crate::export::encode::png::Png;
use crate::export::error::ExportError;
use crate::export::names::safe_name;
use crate::export::request::{Green, Size};

pub struct Unreal;

const SIDES: [u32; 7] = [127, 253, 505, 1009, 2017, 4033, 8129];

struct Component {
    section_quads: u32,
    sections_a_side: u32,
}

impl Component {
    /// What Epic recommends for a landscape with this side.
    fn for_side(side: u32) -> Self {
        match side {
            ..=505 => Self { section_quads: 63, sections_a_side: 1 },
            506..=4033 => Self { section_quads: 63, sections_a_side: 2 },
            _ => Self { section_quads: 127, sections_a_side: 2 },
        }
    }

    fn for_landscape(size: [u32; 2]) -> Option<Self> {
        let mut choices = size.into_iter().filter(|side| SIDES.contains(side)).map(Self::for_side);
        choices.find(|component| size.iter().all(|side| (side - 1).is_multiple_of(component.quads())))
    }

    fn quads(&self) -> u32 {
        self.section_quads * self.sections_a_side
    }
}

impl Engine for Unreal {
    fn sides(&self) -> &'static [u32] {
        &SIDES
    }

    /// The short side is rounded to whole components; separate X and Y scales stretch it back.
    fn fit(&self, size: Size, shape: &Shape) -> Result<[u32; 2], ExportError> {
        let (long, short) = (shape.long_axis(), 1 - shape.long_axis());
        let whole = match size {
            Size::Exact(whole) => whole,
            Size::LongSide(side) => {
                let quads = side.saturating_sub(1);
                let step = Component::for_side(quads / shape.counts[long] + 1).quads() * shape.counts[short];
                let steps = f64::from(quads) * shape.extent[short] / shape.extent[long] / f64::from(step);
                let mut whole = [side; 2];
                whole[short] = (steps.round().max(1.0) as u32).saturating_mul(step).saturating_add(1);
                whole
            }
        };
        let is_offered = matches!(size, Size::Exact(_)) || self.whole_sides(shape).contains(&whole[long]);
        let component = shape.tile_of(whole).and_then(Component::for_landscape).filter(|_| is_offered);
        component.map(|_| whole).ok_or_else(|| wrong_size(self, "Unreal", size, shape))
    }

    fn fill(&self, pack: &mut Pack) {
        let tiling = pack.tiling;
        pack.add("heights.png", "16-bit heights", tiling, |land, tile| Png::gray16(land.heights(tile)));
        pack.add("water_heights.png", WATER_HEIGHTS, tiling, |land, tile| {
            Png::gray16(land.water_heights(tile))
        });
        pack.add_images(tiling, Green::Down);
        for (index, name) in pack.land.weight_names().iter().enumerate() {
            let file_name = format!("weight_{}_{}.png", index + 1, safe_name(name, "layer"));
            pack.add(&file_name, &format!("the weight of {name:?}"), tiling, |land, tile| {
                Png::gray8(land.weights(tile, index).map(|[weight]| weight))
            });
        }
        pack.steps = steps(pack);
    }
}

fn steps(pack: &Pack) -> String {
    let centimeters = |meters: f64| number(100.0 * meters);
    let extent = pack.land.extent();
    let [lowest, highest] = pack.land.range_m();
    let tile = &pack.tiling.tiles()[0];
    let component = Component::for_landscape(tile.size).expect("the size was fitted");
    let Component { section_quads, sections_a_side } = component;
    let ([columns, rows], [x_count, y_count]) =
        (tile.size, tile.size.map(|side| (side - 1) / component.quads()));
    let [x_scale, y_scale] = tile.spacing(extent).map(centimeters);
    // A code is 1/128 of a unit, and code 32768 lies at the landscape's own height.
    let meters_a_code = (highest - lowest) / 65535.0;
    let (z_scale, z) = (centimeters(128.0 * meters_a_code), centimeters(lowest + 32768.0 * meters_a_code));
    let locations = pack.per_tile(|tile| {
        let [x, y] = tile.offset(extent).map(centimeters);
        format!("X {x}, Y {y}, Z {z}")
    });
    let sea = match pack.land.sea_level_m() {
        Some(meters) => format!("5. Put the sea at Z {}.\n", centimeters(meters)),
        None => String::new(),
    };
    format!(
        "IMPORT INTO UNREAL ENGINE\n\n\
         1. In Landscape mode, choose Import from File and pick heights.png:\n     \
              Scale: X {x_scale}, Y {y_scale}, Z {z_scale}\n     \
              Section Size: {section_quads}x{section_quads} Quads\n     \
              Sections Per Component: {sections_a_side}x{sections_a_side}\n     \
              Number of Components: {x_count} x {y_count}\n     \
              Overall Resolution: {columns} x {rows}\n\
         2. With a layered material, give each weight-blended layer its weight image. Then press Import.\n\
         3. Set the Landscape's Location (X is east, Y is south):{locations}\n\
         4. To color it with texture.png, sample that through Landscape Layer Coords with a\n   \
            Mapping Scale of 1, divided by ({u}, {v}).\n\
         {sea}",
        u = columns - 1,
        v = rows - 1,
    )
}
