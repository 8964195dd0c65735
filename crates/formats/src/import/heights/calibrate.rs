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
const TERRACED_STEPS: f64 = 1024.0;
/// A coast with no soundings has its sea at exactly 0 m, over at least this share of the file.
const FLAT_SEA_SHARE: f64 = 0.05;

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
    let (file_size, mut grid) =
        (samples.file_size, Grid::from_cells(samples.columns, samples.rows, samples.values));
    let survey = Survey::of(&grid)?;
    let unit = choices.choose(unit)?;
    let (low, high) = match unit {
        Unit::Share => (survey.low.min(0.0), survey.high.max(full.into())),
        // The sea floor's range takes in the surface above it, and level ground needs some range.
        Unit::Meters | Unit::Feet if survey.high < 0.0 => (survey.low, 0.0),
        _ if survey.high - survey.low < 0.05 => (survey.low, survey.low + 1.0),
        _ => (survey.low, survey.high),
    };
    let mut world = extent(file_size, spacing, choices)?;
    let has_elevations = matches!(unit, Unit::Meters | Unit::Feet);
    if has_elevations {
        let meters = if unit == Unit::Feet { METERS_A_FOOT } else { 1.0 };
        (world.base_m, world.relief_m) = (low * meters, (high - low) * meters);
    } else {
        let relief = World::default().relief_m / World::default().width_m * world.width_m.max(world.length_m);
        let lowest = choices.number("low", "Black is (m)", Some(0.0))?.unwrap_or_default();
        let highest = choices
            .number("high", "White is (m)", Some(lowest + relief.min(8000.0).ceil()))?
            .unwrap_or_default();
        (world.base_m, world.relief_m) = (lowest, highest - lowest);
    }
    let has_flat_sea =
        has_elevations && survey.zeros as f64 > FLAT_SEA_SHARE * grid.cells().len() as f64 + 64.0;
    if world.base_m < 0.0 || (world.base_m == 0.0 && has_flat_sea) {
        // A hair above 0 m, so that ground at exactly 0 m is under water.
        world.sea_level = (-world.base_m / world.relief_m + 2e-7).clamp(0.0, 1.0);
    }
    let world = (Map { world, ..Map::default() }).checked().map_err(|error| ImportError::new(error.0))?.world;

    let columns = grid.width();
    voids::fill(grid.cells_mut(), columns);
    let steps = (survey.is_whole && high - low <= MOST_ASSET_STEPS.into()).then_some(high - low);
    for value in grid.cells_mut() {
        *value = ((f64::from(*value) - low) / (high - low)).clamp(0.0, 1.0) as f32;
    }
    let has_wide_voids = survey.voids * 200 > grid.cells().len();
    let asset = match steps {
        Some(steps) if steps <= TERRACED_STEPS && choices.choose(Terraces::Keep)? == Terraces::Smooth => {
            HeightAsset::rounded(terraces::smooth(&grid, 1.0 / steps as f32), MOST_ASSET_STEPS)
        }
        // Finer steps cost room, but keep terraces out of what was filled in.
        Some(steps) if has_wide_voids => {
            HeightAsset::rounded(grid, MOST_ASSET_STEPS / steps as u16 * steps as u16)
        }
        Some(steps) => HeightAsset::rounded(grid, steps as u16),
        None => HeightAsset::new(grid),
    };

    let mut notes = Vec::new();
    let kept = (asset.heights.width(), asset.heights.height());
    if kept != file_size {
        notes.push(format!(
            "Reduced from {}×{} to {}×{} samples, the most that a map keeps.",
            file_size.0, file_size.1, kept.0, kept.1
        ));
    }
    if survey.voids > 0 {
        let samples = if survey.voids == 1 { "sample was" } else { "samples were" };
        notes.push(format!("{} void {samples} filled from the ground around.", survey.voids));
    }
    let name = stem(name).chars().take(100).collect();
    Ok(ImportedHeights { name, format, file_size, world, notes, asset: Arc::new(asset) })
}

/// The first and last samples lie on the map's edges, so a side is one cell shorter than the file's.
fn extent(size: (usize, usize), spacing: Option<(f64, f64)>, choices: &mut Choices) -> Result<World> {
    let cells = ((size.0 - 1) as f64, (size.1 - 1) as f64);
    let (width_m, length_m) = match spacing {
        // Rounding hides the last bit of a cosine, in which platforms differ.
        Some((east, south)) => {
            ((cells.0 * east * 1000.0).round() / 1000.0, (cells.1 * south * 1000.0).round() / 1000.0)
        }
        None => {
            let guess = World::default().width_m * (cells.0 / cells.1).min(1.0);
            let width = choices.number("width", "Width (m)", Some(guess))?.unwrap_or(guess);
            (width, width * cells.1 / cells.0)
        }
    };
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
    zeros: usize,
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
            zeros: count(|value| value == 0.0),
            is_whole: grid.cells().iter().all(|&value| value.is_nan() || value as i32 as f32 == value),
        })
    }
}
