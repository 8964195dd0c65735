//! The work of the noise benchmark, done by `fastnoise-lite`.

use fastnoise_lite::{DomainWarpType, FastNoiseLite, FractalType, NoiseType};

/// Fills a square with seven octaves, four cells across, and returns one sample so that none is skipped.
/// The warp has three octaves, as Hypso's does.
#[unsafe(no_mangle)]
pub extern "C" fn fill(side: usize, simplex: bool, warped: bool) -> f32 {
    let fractal = |kind: FractalType, octaves: i32| {
        let mut noise = FastNoiseLite::with_seed(9);
        noise.set_frequency(Some(4.0 / side as f32));
        noise.set_fractal_type(Some(kind));
        noise.set_fractal_octaves(Some(octaves));
        noise
    };
    let mut land = fractal(FractalType::FBm, 7);
    land.set_noise_type(Some(if simplex { NoiseType::OpenSimplex2 } else { NoiseType::Perlin }));
    let mut warp = fractal(FractalType::DomainWarpIndependent, 3);
    // The cheapest of its warps.
    warp.set_domain_warp_type(Some(DomainWarpType::BasicGrid));
    warp.set_domain_warp_amp(Some(side as f32 / 16.0));

    let mut heights = vec![0.0; side * side];
    for (y, row) in heights.chunks_mut(side).enumerate() {
        for (x, height) in row.iter_mut().enumerate() {
            let (x, y) = if warped { warp.domain_warp_2d(x as f32, y as f32) } else { (x as f32, y as f32) };
            *height = land.get_noise_2d(x, y);
        }
    }
    std::hint::black_box(heights)[side]
}
