//! Splat weights as bytes that sum to exactly 255.

use std::sync::Arc;

use super::land::Land;
use crate::export::encode::png::{self, Png};
use crate::export::tiling::Tile;

const CHANNELS: [&str; 4] = ["red", "green", "blue", "alpha"];

/// Rounds running totals rather than shares, so the errors cancel, and a share of zero stays zero.
pub fn to_bytes(shares: impl Iterator<Item = f32> + Clone) -> impl Iterator<Item = u8> {
    let scale = 255.0 / shares.clone().sum::<f32>();
    shares.scan((0.0, 0), move |(total, given): &mut (f32, u8), share| {
        *total += share;
        let due = (*total * scale + 0.5) as u8;
        Some(due - std::mem::replace(given, due))
    })
}

/// For each splat image, which holds four weights, the words that say which.
pub fn splat_legends(land: &Land) -> Vec<String> {
    let legend = |names: &[String]| {
        let channels = CHANNELS.iter().zip(names).map(|(channel, name)| format!("{channel} is {name:?}"));
        channels.collect::<Vec<_>>().join(", ")
    };
    land.weight_names().chunks(CHANNELS.len()).map(legend).collect()
}

pub fn splat_image(land: &Arc<Land>, tile: &Tile, index: usize, legend: &str) -> Png {
    let chunk = png::text_chunk("Description", legend);
    Png::rgba(land.weights(tile, index * CHANNELS.len())).with_chunks(Some(Arc::new(move || chunk.clone())))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn bytes_sum_to_255_and_stay_near_their_shares(
            first in 0.001f32..1.0,
            others in prop::collection::vec(prop_oneof![Just(0.0), 0f32..1.0], 0..70),
        ) {
            let shares = [vec![first], others].concat();
            let total: f32 = shares.iter().sum();
            let bytes: Vec<u8> = to_bytes(shares.iter().copied()).collect();
            prop_assert_eq!(bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>(), 255);
            for (share, byte) in shares.into_iter().zip(bytes) {
                prop_assert!((share / total * 255.0 - f32::from(byte)).abs() < 1.001);
                prop_assert!(share > 0.0 || byte == 0);
            }
        }
    }
}
