use crate::support::{heights, level_map, map, picture, seeded};
use hypso_core::look::ramp;
use hypso_core::map::{Interpolation, Stop, presets};
use hypso_core::space::Grid;
use proptest::prelude::*;
use serde_json::json;

const FOREST: [(f64, [u8; 3]); 7] = [
    (0.0, [82, 210, 106]),
    (30.0, [138, 202, 86]),
    (100.0, [44, 116, 64]),
    (140.0, [33, 65, 41]),
    (180.0, [127, 124, 84]),
    (200.0, [100, 100, 100]),
    (250.0, [255, 255, 255]),
];

fn colors(stops: &[(f64, [u8; 3])], interpolation: Interpolation, levels: &[f32]) -> Vec<[u8; 3]> {
    let stops: Vec<Stop> = stops.iter().map(|&(height, color)| Stop::new(height, color)).collect();
    let pixels = ramp::colors(&stops, interpolation, &Grid::from_cells(levels.len(), 1, levels.into()))
        .opaque_pixels();
    pixels.cells().iter().map(|&[red, green, blue, _]| [red, green, blue]).collect()
}

/// The methods' formulas, in f64 and with no shortcuts.
fn by_formula(stops: &[(f64, [u8; 3])], interpolation: Interpolation, level: f64, channel: usize) -> f64 {
    let below = stops.iter().rfind(|stop| stop.0 <= level).unwrap_or(&stops[0]);
    let above = stops.iter().find(|stop| stop.0 > level).unwrap_or(below);
    let value = |stop: &(f64, [u8; 3])| f64::from(stop.1[channel]);
    match interpolation {
        Interpolation::Linear if above.0 > below.0 => {
            (value(below) * (above.0 - level) + value(above) * (level - below.0)) / (above.0 - below.0)
        }
        Interpolation::SquareDistance if below.0 != level => {
            let weight = |stop: &(f64, [u8; 3])| 1.0 / ((stop.0 - level) * (stop.0 - level));
            stops.iter().map(|stop| weight(stop) * value(stop)).sum::<f64>()
                / stops.iter().map(weight).sum::<f64>()
        }
        _ => value(below),
    }
}

#[test]
fn forest_has_exactly_its_seven_stops() {
    assert_eq!(
        presets::theme("forest").unwrap().stops,
        FOREST.map(|(height, color)| Stop::new(height, color))
    );
}

#[test]
fn forest_at_15_is_halfway_between_its_first_two_stops() {
    assert_eq!(colors(&FOREST, Interpolation::Linear, &[15.0]), [[110, 206, 96]]);
}

#[test]
fn every_interpolation_gives_a_stops_own_color_at_the_stop() {
    for interpolation in [Interpolation::Linear, Interpolation::SquareDistance, Interpolation::Steps] {
        assert_eq!(
            colors(&FOREST, interpolation, &FOREST.map(|stop| stop.0 as f32)),
            FOREST.map(|stop| stop.1)
        );
    }
}

#[test]
fn two_stops_at_one_height_make_a_hard_edge() {
    let stops = [(0.0, [0; 3]), (100.0, [10; 3]), (100.0, [200; 3]), (255.0, [255; 3])];
    for interpolation in [Interpolation::Linear, Interpolation::SquareDistance] {
        assert_eq!(colors(&stops, interpolation, &[99.99, 100.0, 100.01]), [[10; 3], [200; 3], [200; 3]]);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn colors_match_the_formulas(
        stops in proptest::collection::btree_map(0..1020_u32, any::<[u8; 3]>(), 1..40),
        levels in proptest::collection::vec(-20.0..280.0_f32, 1..70),
        interpolation in proptest::sample::select(&[Interpolation::Linear, Interpolation::SquareDistance, Interpolation::Steps][..]),
    ) {
        let stops: Vec<_> = stops.into_iter().map(|(quarters, color)| (f64::from(quarters) / 4.0, color)).collect();
        let unsorted: Vec<_> = stops.iter().rev().copied().collect();
        for (color, &level) in colors(&unsorted, interpolation, &levels).iter().zip(&levels) {
            for (channel, &value) in color.iter().enumerate() {
                prop_assert!((f64::from(value) - by_formula(&stops, interpolation, level.into(), channel)).abs() < 0.501);
            }
        }
    }
}

#[test]
fn the_shore_anchor_starts_the_stops_at_sea_level() {
    let shade = |anchor: &str| {
        picture(
            &level_map(0.6, json!({"world": {"sea_level": 0.5, "grid": 65}, "theme": {"anchor": anchor}})),
            3,
        )[(1, 1)][0]
    };
    assert_eq!((shade("absolute"), shade("shore")), (153, 51));
}

#[test]
fn water_takes_its_own_stops_by_depth() {
    let water = json!([{"height": 0, "color": "#000000"}, {"height": 255, "color": "#0000c8"}]);
    let map = level_map(0.3, json!({"world": {"sea_level": 0.4, "grid": 65}, "theme": {"water": water}}));
    assert_eq!(picture(&map, 3)[(1, 1)], [0, 0, 50, 255]);
}

#[test]
fn grain_changes_only_the_shade() {
    let stops = json!([{"height": 0, "color": "#52d26a"}, {"height": 255, "color": "#7f3c54"}]);
    let with_grain = |grain: u8| {
        picture(&map(json!({"world": {"grid": 129}, "theme": {"stops": stops, "grain": grain}})), 129)
    };
    let mut amounts = std::collections::BTreeSet::new();
    for (plain, grainy) in with_grain(0).cells().iter().zip(with_grain(6).cells()) {
        let [red, green, blue] =
            [0, 1, 2].map(|channel| i32::from(grainy[channel]) - i32::from(plain[channel]));
        assert!(red == green && green == blue);
        amounts.insert(red);
    }
    assert!(amounts.into_iter().eq(-6..=6));
}

#[test]
fn a_point_is_shaded_once_if_a_higher_one_lies_within_reach_to_its_west() {
    let theme = json!({"stops": [{"height": 0, "color": "#c8c8c8"}]});
    let map = map(json!({"world": {"grid": 129}, "theme": theme, "light": {"mode": "west", "reach": 5}}));
    let (heights, pixels) = (heights(&map, 129), picture(&map, 129));
    let shade = pixels.cells().iter().map(|pixel| pixel[0]).min().unwrap();
    assert!(shade < 180);
    for (x, y) in (0..129_usize).flat_map(|y| (0..129_usize).map(move |x| (x, y))) {
        let shaded = (x.saturating_sub(5)..x).any(|west| heights[(west, y)] > heights[(x, y)]);
        assert_eq!(pixels[(x, y)][0], if shaded { shade } else { 200 });
    }
}
