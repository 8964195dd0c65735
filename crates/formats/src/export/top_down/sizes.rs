//! How many samples an export of a top-down map has.

use hypso_core::map::Map;
use hypso_core::space::Frame;

use super::engines::{Shape, engine};
use crate::export::error::ExportError;
use crate::export::kind::Kind;
use crate::export::plan::{SizeChoice, Sizes};
use crate::export::request::{Request, Size};
use crate::export::tiling::{MAX_IMAGE_SIDE, MAX_MESH_SIDE, Tiling, check_counts};

const DEFAULT_SIDE: u32 = 1025;
const USUAL_SIDES: [u32; 9] = [257, 513, 1025, 2049, 4097, 8193, 16_385, 32_769, 65_537];
const CITY_SIZES: [(u32, &str); 2] = [(1081, "Cities: Skylines"), (4096, "Cities: Skylines II")];

pub fn samples_of(size: Size, extent: [f64; 2]) -> [u32; 2] {
    match size {
        Size::Exact(samples) => samples,
        Size::LongSide(side @ ..2) => [side; 2],
        Size::LongSide(side) => {
            let lattice = Frame::new(extent[0], extent[1], false).lattice(side);
            [lattice.columns, lattice.rows]
        }
    }
}

/// The imported heights' own size, or else the usual one; for an engine, the nearest that it takes.
pub fn default_size(map: &Map, request: &Request) -> Result<Size, ExportError> {
    let own = imported_size(map);
    let Some(engine) = engine(request.kind) else {
        return Ok(own.map_or(Size::LongSide(DEFAULT_SIDE), Size::Exact));
    };
    let wanted = own.map_or(DEFAULT_SIDE, |[width, height]| width.max(height));
    let nearest =
        engine.whole_sides(&shape(map, request)?).into_iter().min_by_key(|side| side.abs_diff(wanted));
    Ok(Size::LongSide(nearest.unwrap_or(wanted)))
}

pub fn lay_out(map: &Map, request: &Request, size: Size) -> Result<Tiling, ExportError> {
    let shape = shape(map, request)?;
    let whole = match engine(request.kind) {
        Some(engine) => engine.fit(size, &shape)?,
        None => samples_of(size, shape.extent),
    };
    let max_side = if matches!(request.kind, Kind::Glb | Kind::Stl) { MAX_MESH_SIDE } else { MAX_IMAGE_SIDE };
    Tiling { whole, counts: request.tiles, seamless: request.seamless == Some(true) }.check(max_side)
}

pub fn offered(map: &Map, request: &Request) -> Sizes {
    let plain = |side: u32| (Size::LongSide(side), None);
    let mut sizes = Vec::new();
    if let Some(engine) = engine(request.kind) {
        sizes.extend(shape(map, request).iter().flat_map(|shape| engine.whole_sides(shape)).map(plain));
    } else {
        sizes.extend(imported_size(map).map(|own| (Size::Exact(own), Some("as imported"))));
        sizes.extend(USUAL_SIDES.map(plain));
        if request.kind == Kind::HeightPng && request.tiles.is_none() {
            sizes.extend(CITY_SIZES.map(|(side, game)| (Size::Exact([side; 2]), Some(game))));
        }
    }
    let choice =
        |(size, note)| Some(SizeChoice { size, samples: lay_out(map, request, size).ok()?.whole, note });
    Sizes { choices: sizes.into_iter().filter_map(choice).collect(), is_open: engine(request.kind).is_none() }
}

fn shape(map: &Map, request: &Request) -> Result<Shape, ExportError> {
    Ok(Shape { extent: [map.world.width_m, map.world.length_m], counts: check_counts(request.tiles)? })
}

fn imported_size(map: &Map) -> Option<[u32; 2]> {
    map.imported_lattice().map(|lattice| [lattice.columns, lattice.rows])
}
