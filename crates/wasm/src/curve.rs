//! The height curve, for its editor to plot.

use hypso_core::map::Map;
use hypso_core::math::curves::MonotoneCurve;
use wasm_bindgen::prelude::*;

/// The new heights for evenly spaced old ones, from the JSON of the curve's points.
#[wasm_bindgen(js_name = curveHeights)]
pub fn curve_heights(points: &str, samples: u16) -> Result<Vec<f32>, JsError> {
    let points: Vec<[f32; 2]> = Map::parse(points)?;
    if points.is_empty() {
        return Err(JsError::new("a curve needs a point"));
    }
    let curve = MonotoneCurve::through(points);
    Ok((0..samples).map(|sample| curve.at(f32::from(sample) / f32::from(samples.max(2) - 1))).collect())
}
