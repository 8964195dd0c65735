//! Cell sizes on the ground.

use super::decoded::METERS_A_FOOT;
use crate::import::Choices;
use crate::import::choices::Choice;
use crate::import::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellUnit {
    Meters,
    Feet,
    Degrees,
}

impl Choice for CellUnit {
    const KEY: &str = "cells";
    const LABEL: &str = "Cell size is in";
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Meters, "meters", "Meters"),
        (Self::Feet, "feet", "Feet"),
        (Self::Degrees, "degrees", "Degrees"),
    ];
}

/// A grid's place in its file's own coordinates.
pub(super) struct Placement {
    pub cell: (f64, f64),
    pub west: f64,
    /// The y coordinate of the middle row.
    pub middle: f64,
}

impl Placement {
    /// Small cells at a place on the globe are degrees, and so are larger ones west of Greenwich, where a site's
    /// own coordinates rarely reach.
    pub fn guess_unit(&self, rows: usize) -> CellUnit {
        let half_length = self.cell.1 * rows as f64 / 2.0;
        let on_globe = self.west.abs() <= 360.0 && self.middle.abs() + half_length <= 91.0;
        let small = self.cell.0 < 0.1 && (self.west != 0.0 || self.cell.0 < 0.005);
        let western = self.west < 0.0 && (self.cell.0 < 1.0 || (self.west + 180.0).abs() <= self.cell.0);
        if on_globe && (small || western) { CellUnit::Degrees } else { CellUnit::Meters }
    }

    pub fn spacing(&self, guess: CellUnit, choices: &mut Choices) -> Result<(f64, f64)> {
        let (east, south) = match choices.choose(guess)? {
            CellUnit::Meters => (1.0, 1.0),
            CellUnit::Feet => (METERS_A_FOOT, METERS_A_FOOT),
            CellUnit::Degrees => meters_a_degree(self.middle),
        };
        Ok((self.cell.0 * east, self.cell.1 * south))
    }
}

const EQUATOR_RADIUS: f64 = 6_378_137.0;

/// The lengths of a degree of longitude and of latitude, on the WGS 84 ellipsoid.
pub(super) fn meters_a_degree(latitude: f64) -> (f64, f64) {
    const ECCENTRICITY_SQUARED: f64 = 0.006_694_379_990_14;
    let (sine, cosine) = libm::sincos(latitude.clamp(-89.5, 89.5).to_radians());
    let flattening = 1.0 - ECCENTRICITY_SQUARED * sine * sine;
    let across = EQUATOR_RADIUS / flattening.sqrt();
    ((across * cosine).to_radians(), (across * (1.0 - ECCENTRICITY_SQUARED) / flattening).to_radians())
}

/// The true length of one of Web Mercator's meters, which shrink toward the poles.
pub(super) fn web_mercator_scale(y: f64) -> f64 {
    1.0 / libm::cosh(y / EQUATOR_RADIUS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_degree_has_its_published_length() {
        for (latitude, east, north) in [(0.0, 111_319.0, 110_574.0), (45.0, 78_847.0, 111_132.0)] {
            let found = meters_a_degree(latitude);
            assert!((found.0 - east).abs() < 1.0 && (found.1 - north).abs() < 1.0, "{found:?}");
        }
    }
}
