//! Lines over the picture: contours, and a square or hex grid. They are about one sample wide at any size.

use super::Colors;
use super::colors::by_channel;
use crate::map::{GridLines, Map};
use crate::math::simd::{Floats, groups, splat};
use crate::space::{Grid, Window};
use crate::terrain::surface::Surface;

const CONTOUR_INK: [f32; 3] = [84.0, 52.0, 28.0];
const GRID_INK: [f32; 3] = [22.0, 24.0, 30.0];
/// Every this many contours, one is stronger.
const INDEX_CONTOUR: f32 = 5.0;
const ROOT_3: f64 = 1.732_050_807_568_877_2;

pub fn draw(map: &Map, surface: &Surface, colors: &mut Colors) {
    if map.overlay.contours {
        ink(colors, CONTOUR_INK, &contours(map, surface));
    }
    if map.overlay.grid != GridLines::None {
        ink(colors, GRID_INK, &grid(map, surface.window));
    }
}

fn ink(colors: &mut Colors, ink: [f32; 3], shares: &Grid<f32>) {
    colors.update(|at, color| by_channel(|channel| color[channel].lerp(ink[channel], shares.lanes(at))));
}

/// The cover of a sample at this distance from a line, both in samples. Lines that crowd closer than a few
/// samples fade out rather than shimmer.
#[inline(always)]
fn line(distance: Floats, width: f32, apart: Floats) -> Floats {
    (splat(width * 0.5 + 0.5) - distance).saturate() * ((apart - 1.5) * 0.4).saturate()
}

/// The distance to the nearest whole number.
#[inline(always)]
fn off_whole(value: Floats) -> Floats {
    (value - value.round()).abs()
}

/// Contours count from the elevation 0 that exported meters have.
fn contours(map: &Map, surface: &Surface) -> Grid<f32> {
    let (world, interval) = (&map.world, map.overlay.contour_interval_m);
    let first = (world.base_m / interval).rem_euclid(INDEX_CONTOUR.into()) as f32;
    let per_height = (world.relief_m / interval) as f32;
    let per_rise = (world.spacing_m(surface.window.lattice).0 / interval) as f32;
    surface.heights.derive(|at, height| {
        let (east, south) = (surface.rise_east.lanes(at), surface.rise_south.lanes(at));
        let rise = (east * east + south * south).sqrt();
        let apart = splat(1.0) / (rise * per_rise).max(1e-9);
        let count = height * per_height + first;
        let plain = line(off_whole(count) * apart, 0.9, apart) * 0.42;
        let index =
            line(off_whole(count / INDEX_CONTOUR) * apart * INDEX_CONTOUR, 1.5, apart * INDEX_CONTOUR) * 0.62;
        // Ground leveled exactly to a contour's height is not one wide line.
        rise.above(0.0).select(plain.max(index), 0.0) * (splat(1.0) - surface.water_cover.lanes(at))
    })
}

/// Hexes stand on a corner, and their size is taken across their flat sides.
fn grid(map: &Map, window: Window) -> Grid<f32> {
    let (world, size) = (&map.world, map.overlay.grid_size_m);
    let is_hex = map.overlay.grid == GridLines::Hex;
    let samples = window.samples(world.frame());
    // The way into each repeat of the pattern. A wrapping map holds a whole number of them.
    let fractions = |positions: &[f64], repeats: f64| -> Vec<f32> {
        let repeats = if world.wrap { repeats.round().max(1.0) } else { repeats };
        positions.iter().map(|position| (position * repeats).fract() as f32).collect()
    };
    let columns = fractions(&samples.xs, world.width_m / size);
    let rows = fractions(&samples.ys, world.length_m / size / if is_hex { ROOT_3 } else { 1.0 });
    let apart = splat((size / world.spacing_m(window.lattice).0) as f32);

    let mut shares = window.grid(0.0);
    for (y, &down) in rows.iter().enumerate() {
        for at in groups(columns.len()) {
            let (across, down) = (off_whole(Floats::load(&columns, at)), off_whole(splat(down)));
            let distance = if is_hex {
                let from_center = |x: Floats, y: Floats| x.max(x * 0.5 + y * 1.5);
                splat(0.5)
                    - from_center(across, down).min(from_center(splat(0.5) - across, splat(0.5) - down))
            } else {
                across.min(down)
            };
            (line(distance * apart, 1.1, apart * 0.5) * 0.5).store(shares.row_mut(y), at);
        }
    }
    shares
}
