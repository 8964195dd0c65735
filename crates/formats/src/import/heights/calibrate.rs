//! Turns a file's samples into heights of 0..1, and finds what they stand for in meters.

use super::decoded::{Decoded, METERS_A_FOOT, Unit};
use super::place::ImportedHeights;
use super::{terraces, voids};
use crate::import::choices::Choice;
use crate::import::error::{ImportError, Result};
use crate::import::{Choices, stem};
use hypso_core::map::assets::{HeightAsset, MOST_ASSET_STEPS};
use hypso_core::map::{MOST_STRETCH, Map, World};
use hypso_core::space::Grid;
use std::sync::Arc;

/// With no more steps than this from bottom to top, light shows them as terraces.
const TERRACED_STEPS: u16 = 1024;
/// However wide the map, its guessed relief stays that of real mountains.
const HIGHEST_GUESS_M: f64 = 8000.0;
/// A coast with no soundings has its sea at exactly 0 m, over at least this share of the file.
const FLAT_SEA_SHARE: f64 = 0.05;
const FLAT_SEA_SAMPLES: f64 = 64.0;

#[derive(Clone, Copy, PartialEq)]
enum Terraces {
    Keep,
    Smooth,
}

impl Choice for Terraces {
    const KEY: &str = "terraces";
    const LABEL: &str = "Terraces";
    const OPTIONS: &[(Self, &str, &str)] =
        &[(Self::Keep, "keep", "Keep as stored"), (Self::Smooth, "smooth", "Smooth away")];
}

pub(super) fn heights(name: &str, decoded: Decoded, choices: &mut Choices) -> Result<ImportedHeights> {
    let Decoded { format, samples, unit, full, spacing } = decoded;
    let (file_size @ (file_columns, file_rows), columns, rows) =
        (samples.file_size, samples.columns, samples.rows);
    let grid = Grid::from_cells(columns, rows, samples.values);
    let survey = Survey::of(&grid)?;
    let unit = choices.choose(unit)?;
    let range = survey.range(unit, full);

    let mut notes = Vec::new();
    if (columns, rows) != file_size {
        notes.push(format!(
            "Reduced from {file_columns}×{file_rows} to {columns}×{rows} samples, the most that a map keeps."
        ));
    }
    if survey.voids > 0 {
        let samples = if survey.voids == 1 { "sample was" } else { "samples were" };
        notes.push(format!("{} void {samples} filled from the ground around.", survey.voids));
    }
    let mut world = extent(file_size, spacing, choices)?;
    let shortest = world.width_m.min(world.length_m);
    if shortest > 0.0 && shortest < 1.0 {
        (world.width_m, world.length_m) = (world.width_m / shortest, world.length_m / shortest);
        notes.push(format!("Enlarged from {shortest} m across, since a map's sides are at least 1 m."));
    }
    (world.base_m, world.relief_m) = base_and_relief(unit, range, &world, choices)?;
    let has_flat_sea = matches!(unit, Unit::Meters | Unit::Feet) && survey.is_often_zero;
    if world.base_m < 0.0 || (world.base_m == 0.0 && has_flat_sea) {
        // A hair above 0 m, so that ground at exactly 0 m is under water.
        world.sea_level = (-world.base_m / world.relief_m + 2e-7).clamp(0.0, 1.0);
    }
    let world = (Map { world, ..Map::default() }).checked().map_err(|error| ImportError::new(error.0))?.world;

    let asset = Arc::new(asset(grid, range, &survey, choices)?);
    Ok(ImportedHeights {
        name: stem(name).chars().take(100).collect(),
        format,
        file_size,
        world,
        notes,
        asset,
    })
}

fn base_and_relief(
    unit: Unit,
    (low, high): (f64, f64),
    extent: &World,
    choices: &mut Choices,
) -> Result<(f64, f64)> {
    match unit {
        Unit::Meters => return Ok((low, high - low)),
        Unit::Feet => return Ok((low * METERS_A_FOOT, (high - low) * METERS_A_FOOT)),
        Unit::Share | Unit::Stretched => {}
    }
    let usual = World::default();
    let relief =
        (usual.relief_m / usual.width_m * extent.width_m.max(extent.length_m)).min(HIGHEST_GUESS_M).ceil();
    let black = choices.number("low-m", "Black is (m)", Some(0.0))?.unwrap_or_default();
    let white = choices.number("high-m", "White is (m)", Some(black + relief))?.unwrap_or_default();
    if white <= black {
        return Err(ImportError::new(format!("white ({white} m) must be higher than black ({black} m)")));
    }
    Ok((black, white - black))
}

fn asset(
    mut grid: Grid<f32>,
    (low, high): (f64, f64),
    survey: &Survey,
    choices: &mut Choices,
) -> Result<HeightAsset> {
    let columns = grid.width();
    voids::fill(grid.cells_mut(), columns);
    for value in grid.cells_mut() {
        *value = ((f64::from(*value) - low) / (high - low)).clamp(0.0, 1.0) as f32;
    }
    if !survey.is_whole || high - low > MOST_ASSET_STEPS.into() {
        return Ok(HeightAsset::new(grid));
    }
    let steps = (high - low) as u16;
    if steps <= TERRACED_STEPS && choices.choose(Terraces::Keep)? == Terraces::Smooth {
        return Ok(HeightAsset::rounded(terraces::smooth(&grid, 1.0 / f32::from(steps)), MOST_ASSET_STEPS));
    }
    // Finer steps cost room, but keep terraces out of wide voids.
    let parts = if survey.voids * 200 > grid.cells().len() { MOST_ASSET_STEPS / steps } else { 1 };
    Ok(HeightAsset::rounded(grid, steps * parts))
}

/// The first and last samples lie on the map's edges, so a side is one cell shorter than the file's.
fn extent(size: (usize, usize), spacing: Option<(f64, f64)>, choices: &mut Choices) -> Result<World> {
    let cells = ((size.0 - 1) as f64, (size.1 - 1) as f64);
    let (width_m, length_m) = match spacing {
        Some((east, south)) => {
            ((cells.0 * east * 1000.0).round() / 1000.0, (cells.1 * south * 1000.0).round() / 1000.0)
        }
        None => {
            let guess = World::default().width_m * (cells.0 / cells.1).min(1.0);
            let width = choices.number("width-m", "Width (m)", Some(guess))?.unwrap_or(guess);
            (width, width * cells.1 / cells.0)
        }
    };
    if !(width_m + length_m).is_finite() {
        return Err(ImportError::new("the cells are too large to be real"));
    }
    // Counted in samples, 64×4 is within the limit, though counted in cells it is a little past.
    let stretch = (width_m + width_m / cells.0) / (length_m + length_m / cells.1);
    if stretch.max(1.0 / stretch) > MOST_STRETCH * 1.001 {
        return Err(ImportError::new(format!(
            "{}×{} samples are too narrow a strip; a map's shape is at most 16:1",
            size.0, size.1
        )));
    }
    let shortest = width_m.max(length_m) / MOST_STRETCH;
    Ok(World { width_m: width_m.max(shortest), length_m: length_m.max(shortest), ..World::default() })
}

struct Survey {
    low: f64,
    high: f64,
    voids: usize,
    is_often_zero: bool,
    is_whole: bool,
}

impl Survey {
    fn of(grid: &Grid<f32>) -> Result<Self> {
        let (low, high) = grid.range();
        if !(low.is_finite() && high.is_finite()) {
            return Err(ImportError::new("the file has no heights: every sample is marked as missing"));
        }
        let count =
            |is_counted: fn(f32) -> bool| grid.cells().iter().filter(|&&value| is_counted(value)).count();
        Ok(Self {
            low: low.into(),
            high: high.into(),
            voids: count(f32::is_nan),
            is_often_zero: count(|value| value == 0.0) as f64
                > (FLAT_SEA_SHARE * grid.cells().len() as f64).max(FLAT_SEA_SAMPLES),
            is_whole: grid.cells().iter().all(|&value| value.is_nan() || value as i32 as f32 == value),
        })
    }

    /// The values that become heights 0 and 1.
    fn range(&self, unit: Unit, full: f32) -> (f64, f64) {
        match unit {
            Unit::Share => (self.low.min(0.0), self.high.max(full.into())),
            // The sea floor's range takes in the surface above it, and level ground needs some range.
            Unit::Meters | Unit::Feet if self.high < 0.0 => (self.low, 0.0),
            _ if self.high - self.low < 0.05 => (self.low, self.low + 1.0),
            _ => (self.low, self.high),
        }
    }
}
