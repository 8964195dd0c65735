//! Picks each cell's receiver.
//!
//! The steepest of eight neighbors would cut scratches along the grid. The true way down lies between a
//! side neighbor and a corner one, so a hash picks between those two, and on average water runs true.

use super::Plane;
use crate::math::hash::Seed;
use crate::math::simd::{Floats, Ints, groups, splat};
use crate::space::Grid;
use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};

/// The steepest way down found so far. Steps are numbered `3 × south + east`, from -4 to 4.
struct Facet {
    slope_squared: Floats,
    to_side: Floats,
    to_corner: Floats,
    side_step: Floats,
    corner_step: Floats,
}

/// Each cell's receiver and run. Pits and cells under the sea drain to themselves.
pub fn descend(heights: &Grid<f32>, plane: Plane, sea: f32, seed: Seed) -> (Vec<u32>, Vec<f32>) {
    let width = plane.width;
    let (columns, rows) = plane.distinct();
    let mut receivers: Vec<u32> = (0..heights.cells().len() as u32).collect();
    let mut runs = heights.like(1.0);
    let mut steps = vec![0.0; width];
    let offsets: [i32; 9] =
        std::array::from_fn(|step| (step as i32 / 3 - 1) * width as i32 + step as i32 % 3 - 1);
    plane.for_rows(heights, |y, around| {
        if y >= rows {
            return;
        }
        for at in groups(width) {
            let under_sea = Floats::load(around[1], at + 1).below(sea);
            if !(!under_sea).any() {
                splat(4.0).store(&mut steps, at);
                continue;
            }
            let chance = seed.signed_at_lanes(Ints::new([0, 1, 2, 3]) + at as i32, (y as i32).into()).abs();
            let (step, run) = way_down(around, at, chance);
            under_sea.select(4.0, step + 4.0).store(&mut steps, at);
            run.store(runs.row_mut(y), at);
        }
        let row = &mut receivers[y * width..][..columns];
        let near_border = |x: usize| {
            let step = steps[x] as i64;
            plane.cell(x as i64 + step % 3 - 1, y as i64 + step / 3 - 1) as u32
        };
        if y == 0 || y == rows - 1 {
            row.iter_mut().enumerate().for_each(|(x, receiver)| *receiver = near_border(x));
        } else {
            for (receiver, &step) in row.iter_mut().zip(&steps) {
                *receiver = receiver.wrapping_add_signed(offsets[step as u8 as usize]);
            }
            (row[0], row[columns - 1]) = (near_border(0), near_border(columns - 1));
        }
    });
    (receivers, runs.into_cells())
}

#[inline(always)]
fn way_down(around: [&[f32]; 3], at: usize, chance: Floats) -> (Floats, Floats) {
    let here = Floats::load(around[1], at + 1);
    let drop = |step: i32| here - Floats::load(around[(step + 4) as usize / 3], at + (step + 4) as usize % 3);
    let zero = splat(0.0);
    let mut best =
        Facet { slope_squared: zero, to_side: zero, to_corner: zero, side_step: zero, corner_step: zero };
    let mut consider = |side: i32, turn: i32| {
        let (to_side, left, right) = (drop(side).max(0.0), drop(side - turn), drop(side + turn));
        let to_corner = left.max(right).max(to_side);
        let across = to_corner - to_side;
        let slope_squared =
            across.above(to_side).select(to_corner * to_corner * 0.5, to_side * to_side + across * across);
        let steeper = slope_squared.above(best.slope_squared);
        let corner_step = left.above(right).select((side - turn) as f32, (side + turn) as f32);
        best = Facet {
            slope_squared: slope_squared.max(best.slope_squared),
            to_side: steeper.select(to_side, best.to_side),
            to_corner: steeper.select(to_corner, best.to_corner),
            side_step: steeper.select(side as f32, best.side_step),
            corner_step: steeper.select(corner_step, best.corner_step),
        };
    };
    consider(-3, 1);
    consider(-1, 3);
    consider(1, 3);
    consider(3, 1);
    let by_corner = (best.to_corner - best.to_side).above(best.to_side * chance);
    let run = by_corner.select(best.to_corner, best.to_side) / best.slope_squared.sqrt().max(1e-20);
    (by_corner.select(best.corner_step, best.side_step), run.clamp(FRAC_1_SQRT_2, SQRT_2))
}
