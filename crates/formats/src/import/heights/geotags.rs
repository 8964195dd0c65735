//! What a GeoTIFF's tags say about its samples.

use super::decoded::Source;
use super::geography::{CellUnit, Placement, web_mercator_scale};
use crate::import::number;
use tiff::decoder::Decoder;
use tiff::tags::Tag;

const GDAL_METADATA: Tag = Tag::Unknown(42_112);
const MODEL_TYPE: u16 = 1024;
const PROJECTION: u16 = 3072;
const LINEAR_UNIT: u16 = 3076;
const VERTICAL_UNIT: u16 = 4099;
const GEOGRAPHIC_MODEL: u16 = 2;
const WEB_MERCATOR: u16 = 3857;
/// The international foot and the US survey foot.
const FEET: [u16; 2] = [9002, 9003];

pub(super) struct GeoTags {
    pub placement: Option<(Placement, CellUnit)>,
    pub south_first: bool,
    pub heights_in_feet: bool,
    pub no_data: Option<f32>,
    /// A sample stands for `value × scale + offset`.
    pub scale: f64,
    pub offset: f64,
}

impl GeoTags {
    /// A tag that can't be read counts as absent: the samples are still worth having.
    pub fn of(decoder: &mut Decoder<&mut dyn Source>, rows: usize) -> Self {
        let directory = decoder.get_tag_u16_vec(Tag::GeoKeyDirectoryTag).unwrap_or_default();
        let key = |id: u16| {
            directory.as_chunks::<4>().0.iter().skip(1).find(|key| key[..2] == [id, 0]).map(|key| key[3])
        };
        let is_feet = |id: u16| key(id).is_some_and(|unit| FEET.contains(&unit));

        let mut numbers = |tag| decoder.get_tag_f64_vec(tag).unwrap_or_default();
        let (scale, tie) = (numbers(Tag::ModelPixelScaleTag), numbers(Tag::ModelTiepointTag));
        // Each is a cell's size eastward and southward, and the first sample's x and y.
        let grid = match (&scale[..], &tie[..], &numbers(Tag::ModelTransformationTag)[..]) {
            (&[east, south, ..], &[column, row, _, x, y, ..], _) => {
                Some((east, south, x - column * east, y + row * south))
            }
            (&[east, south, ..], ..) => Some((east, south, 0.0, 0.0)),
            (.., &[xx, xy, _, x, yx, yy, _, y, ..]) => {
                Some(((xx * xx + yx * yx).sqrt(), (xy * xy + yy * yy).sqrt().copysign(-yy), x, y))
            }
            _ => None,
        }
        .filter(|&(east, south, x, y)| east.is_normal() && south.is_normal() && (x + y).is_finite());
        let placement = grid.map(|(east, south, west, top)| {
            let middle = top - south * rows as f64 / 2.0;
            let shrink = if key(PROJECTION) == Some(WEB_MERCATOR) { web_mercator_scale(middle) } else { 1.0 };
            let placement = Placement { cell: (east.abs() * shrink, south.abs() * shrink), west, middle };
            let unit = match key(MODEL_TYPE) {
                Some(GEOGRAPHIC_MODEL) => CellUnit::Degrees,
                _ if is_feet(LINEAR_UNIT) => CellUnit::Feet,
                Some(_) => CellUnit::Meters,
                None => placement.guess_unit(rows),
            };
            (placement, unit)
        });

        let no_data = decoder.get_tag_ascii_string(Tag::GdalNodata).unwrap_or_default();
        let metadata = decoder.get_tag_ascii_string(GDAL_METADATA).unwrap_or_default();
        let item = |role: &str| metadata.split_once(&format!("role=\"{role}\">"))?.1.split('<').next();
        Self {
            placement,
            south_first: grid.is_some_and(|(_, south, ..)| south < 0.0),
            heights_in_feet: is_feet(VERTICAL_UNIT)
                || item("unittype").is_some_and(|unit| unit == "ft" || unit.contains("foot")),
            no_data: number::either_mark(no_data.trim()).map(|value| value as f32),
            scale: item("scale").and_then(number::plain).unwrap_or(1.0),
            offset: item("offset").and_then(number::plain).unwrap_or(0.0),
        }
    }
}
