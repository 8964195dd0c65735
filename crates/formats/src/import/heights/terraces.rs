//! Smooths the steps that whole-number samples leave on gentle slopes.

use hypso_core::space::{Frame, Grid, blur};

/// Wide blurs bridge wide treads, and narrow ones then mend what those did to rough ground.
const RADII: [usize; 7] = [12, 6, 3, 2, 1, 1, 1];

/// Blurs as far as it can while each height stays within the half `step` that rounding may have cost it,
/// so that real ridges and cliffs are kept.
pub(super) fn smooth(stepped: &Grid<f32>, step: f32) -> Grid<f32> {
    RADII.into_iter().fold(stepped.clone(), |heights, radius| {
        let mut blurred = blur(&heights, radius, Frame::SQUARE);
        for (height, stored) in blurred.cells_mut().iter_mut().zip(stepped.cells()) {
            *height = height.clamp(stored - step / 2.0, stored + step / 2.0).clamp(0.0, 1.0);
        }
        blurred
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stepped_slope_becomes_even_and_a_cliff_stays() {
        let step = 1.0 / 255.0;
        let truth = |x: usize| x as f32 / 10.0 * step + if x >= 200 { 0.5 } else { 0.0 };
        let stepped = Grid::from_fn(300, 4, |x, _| (truth(x) / step).round() * step);
        let smoothed = smooth(&stepped, step);
        for x in 50..140 {
            let slope = (smoothed[(x + 1, 2)] - smoothed[(x, 2)]) / step;
            assert!((slope - 0.1).abs() < 0.01, "at {x} the slope is {slope}");
        }
        assert!(smoothed[(200, 2)] - smoothed[(199, 2)] > 0.49);
    }
}
