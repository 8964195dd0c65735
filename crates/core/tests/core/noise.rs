use crate::support::mean;
use hypso_core::math::hash::Seed;
use hypso_core::noise::{Basis, DEVIATION, Fractal, Warp};
use hypso_core::space::{Frame, Grid, Lattice};

fn noise(basis: Basis, cells: f64, octaves: u32, side: u32) -> Grid<f32> {
    let fractal = Fractal { basis, ..Fractal::new(Seed::from_text("9"), cells, octaves) };
    fractal.sample(&Lattice::square(side).whole().samples(Frame::SQUARE))
}

#[test]
fn every_fractal_has_the_stated_deviation_around_zero() {
    for basis in [Basis::Perlin, Basis::Simplex] {
        for octaves in [1, 5] {
            let values = noise(basis, 97.3, octaves, 500).into_cells();
            let deviation = mean(values.iter().map(|value| value * value)).sqrt() as f32;
            assert!((deviation / DEVIATION - 1.0).abs() < 0.03, "{basis:?} × {octaves}: {deviation}");
            assert!(mean(values).abs() < 0.01);
        }
    }
}

#[test]
fn a_quantile_parts_the_noise_in_that_share() {
    let values = noise(Basis::Perlin, 97.3, 3, 500).into_cells();
    for share in [0.1, 0.3, 0.5, 0.8] {
        let below = mean(values.iter().map(|&value| f32::from(value < Fractal::quantile(share))));
        assert!((below - share).abs() < 0.02, "{below} for {share}");
    }
}

#[test]
fn one_octave_has_no_step_or_kink_at_cell_borders() {
    for basis in [Basis::Perlin, Basis::Simplex] {
        let values = noise(basis, 4.0, 1, 801);
        for (x, y) in (1..800).flat_map(|y| (1..800).map(move |x| (x, y))) {
            let around = values[(x - 1, y)] + values[(x + 1, y)] + values[(x, y - 1)] + values[(x, y + 1)];
            assert!((around - 4.0 * values[(x, y)]).abs() < 0.002, "{basis:?} at {x}, {y}");
        }
    }
}

#[test]
fn shared_rows_give_the_same_perlin_noise_as_the_warped_path() {
    let samples = Lattice::square(101).whole().samples(Frame::SQUARE);
    let fractal = Fractal::new(Seed::from_text("9"), 3.0, 7);
    let still = Warp { east: samples.grid(0.0), south: samples.grid(0.0) };
    let (shared, general) = (fractal.sample(&samples), fractal.sample_warped(&samples, Some(&still)));
    assert!(shared.cells().iter().zip(general.cells()).all(|(a, b)| (a - b).abs() < 1e-5));
}
