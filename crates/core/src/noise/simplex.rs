//! 2D simplex noise on a lattice that tiles: rows of nodes one cell apart, every odd row shifted by half
//! a cell (after Gustavson and McEwan). Distances are squeezed back so that the triangles are equilateral.

use super::octave::{Kernel, Octave, TRIANGLE_HEIGHT};
use crate::math::hash::gradient;
use crate::math::simd::{Floats, Ints, splat};

/// Of one octave, with gradient parts spread evenly over ±1.
pub const DEVIATION: f64 = 0.0275;

/// A node's influence ends at the far side of its triangles.
const REACH_SQUARED: f32 = 0.75;

pub struct Simplex;

impl Kernel for Simplex {
    #[inline(always)]
    fn at<const WRAP: bool>(octave: &Octave, column: Ints, x: Floats, row: Ints, y: Floats) -> Floats {
        // Work from the even row of the two, whose nodes are at the cell's corners.
        let odd = row & 1;
        let from_even = y - odd.floats();
        let from_odd = from_even + (odd.floats() * 2.0 - 1.0);
        let (even_row, odd_row) = (row + odd, row + 1 - odd);

        let eastern = x.above(0.5);
        let (corner, from_corner) = (column - eastern.ints(), x - eastern.select(1.0, 0.0));
        let side = eastern.select(1.0, -1.0);
        // The third node is the other corner, or else the odd row's next node on the sample's side.
        let outer = ((x - 0.5).abs() * 2.0).above(from_odd.abs());
        let step = side.truncate();
        let third_column = corner - step + ((column + step + step - corner) & outer.ints());
        let third_row = even_row + ((odd_row - even_row) & outer.ints());
        let from_third = outer.select(x - 0.5 - side, from_corner + side);

        node::<WRAP>(octave, column, odd_row, x - 0.5, from_odd)
            + node::<WRAP>(octave, corner, even_row, from_corner, from_even)
            + node::<WRAP>(octave, third_column, third_row, from_third, outer.select(from_odd, from_even))
    }
}

/// One node's part. A closure would do, but it is not reliably inlined.
#[inline(always)]
fn node<const WRAP: bool>(octave: &Octave, column: Ints, row: Ints, east: Floats, south: Floats) -> Floats {
    let south = south * TRIANGLE_HEIGHT as f32;
    let slope = gradient(octave.spread_column::<WRAP>(column), octave.spread_row::<WRAP>(row));
    let falloff = (splat(REACH_SQUARED) - east * east - south * south).max(0.0);
    let squared = falloff * falloff;
    squared * squared * (slope.0 * east + slope.1 * south)
}
