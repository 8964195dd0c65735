//! What every decoder hands on: samples, what their values mean, and how far apart they are.

use super::collector::Samples;
use crate::import::choices::Choice;
use std::io::{BufRead, Seek};

pub(super) trait Source: BufRead + Seek {}
impl<T: BufRead + Seek> Source for T {}

pub(super) struct Decoded {
    /// The kind of file, for the user: "16-bit PNG".
    pub format: String,
    pub samples: Samples,
    pub unit: Unit,
    /// The value that stands for the top, if values are shares of a range.
    pub full: f32,
    /// Meters from one sample to the next, eastward and southward.
    pub spacing: Option<(f64, f64)>,
}

/// What a sample's value means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unit {
    Meters,
    Feet,
    /// A share of the file's whole range, from black to white.
    Share,
    /// A share of the range between the lowest and the highest sample.
    Stretched,
}

impl Choice for Unit {
    const KEY: &str = "values";
    const LABEL: &str = "Values are";
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Meters, "meters", "Meters"),
        (Self::Feet, "feet", "Feet"),
        (Self::Share, "shades", "Shades"),
        (Self::Stretched, "stretched", "Shades, stretched"),
    ];
}

pub(super) const METERS_A_FOOT: f64 = 0.3048;

/// NaN for the values that stand for "no data" even where no header says so.
pub(super) fn void_if_marker(value: f32) -> f32 {
    let is_height = value.abs() < 1e7 && ![-9999.0, -32767.0, -32768.0, -99999.0].contains(&value);
    if is_height { value } else { f32::NAN }
}

/// Floats that all lie in 0..1 come from a paint or terrain program, and aren't meters.
pub(super) fn unit_of_floats(samples: &Samples) -> Unit {
    let is_share = samples.values.iter().all(|value| value.is_nan() || (0.0..=1.0).contains(value));
    if is_share { Unit::Share } else { Unit::Meters }
}
