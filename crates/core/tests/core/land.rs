use crate::support::{crease, every_nth, map, mean, seeded};
use hypso_core::map::Map;
use hypso_core::space::{Grid, Lattice};
use hypso_core::terrain::land::{self, mountains};
use proptest::prelude::*;
use serde_json::{Value, json};

fn generators() -> Vec<Value> {
    let square = |method: &str| json!({"generator": "diamond-square", "method": method});
    let plain = ["perlin", "simplex", "mountains"].map(|name| json!({"generator": name}));
    let all = [square("midpoint"), square("classic"), square("smooth")].into_iter().chain(plain);
    all.flat_map(|layer| {
        let mut warped = layer.clone();
        warped["warp"] = 0.6.into();
        [layer, warped]
    })
    .collect()
}

fn raw(map: &Map, side: u32) -> Grid<f32> {
    land::unscaled(map, map.world.lattice(side).whole())
}

#[test]
fn heights_at_257_are_every_fourth_sample_of_those_at_1025() {
    for layer in generators() {
        let map = map(json!({"seed": "9", "land": [layer], "shape": {"island": 0.5, "terraces": 6}}));
        let (scale, fine) = land::generate(&map, Lattice::square(1025));
        assert!(land::heights(&map, &scale, Lattice::square(257).whole()) == every_nth(&fine, 4), "{layer}");
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_window_equals_that_part_of_the_whole(
        layer in proptest::sample::select(generators()), seed: u16, wrap: bool, length in 8_000..32_000,
        (x, y, width, height) in (0..20_usize, 0..20_usize, 1..22_usize, 1..22_usize),
    ) {
        let map = map(json!({"seed": seed, "land": [layer], "world": {"wrap": wrap, "length_m": length}}));
        let window = map.world.lattice(90).whole().part(x, y, width, height);
        prop_assert_eq!(land::unscaled(&map, window), raw(&map, 90).crop(x, y, width, height));
    }
}

#[test]
fn a_wrapping_map_has_matching_edges_and_no_seam_in_its_slope() {
    for (layer, length) in generators().into_iter().zip([16_000, 9_000, 3_000].into_iter().cycle()) {
        let (mut seam, mut inner) = (0.0, 0.0);
        for seed in 0..4 {
            let map =
                map(json!({"seed": seed, "land": [layer], "world": {"wrap": true, "length_m": length}}));
            let heights = raw(&map, 200);
            let (right, bottom) = (heights.width() - 1, heights.height() - 1);
            assert_eq!(heights.row(0), heights.row(bottom));
            assert!((0..bottom).all(|y| heights[(0, y)] == heights[(right, y)]));
            let step_into_column =
                |x: usize| mean((0..bottom).map(|y| (heights[(x, y)] - heights[(x - 1, y)]).abs()));
            let step_into_row =
                |y: usize| mean((0..right).map(|x| (heights[(x, y)] - heights[(x, y - 1)]).abs()));
            seam += step_into_column(right) + step_into_row(bottom);
            inner += step_into_column(right - 1) + step_into_row(bottom - 1);
        }
        assert!((0.75..1.3).contains(&(seam / inner)), "{layer}: {seam} against {inner}");
    }
}

#[test]
fn diamond_square_is_unbiased_at_its_borders() {
    for method in ["midpoint", "classic", "smooth"] {
        let layer = json!({"generator": "diamond-square", "method": method, "subdivisions": 4});
        let maps: Vec<_> =
            (0..600).map(|seed| raw(&map(json!({"seed": seed, "land": [layer]})), 17)).collect();
        for place in [(8, 0), (0, 8), (16, 5), (3, 16), (0, 0), (8, 8)] {
            let average = mean(maps.iter().map(|heights| heights[place]));
            assert!((average - 0.5).abs() < 0.03, "{method} at {place:?}: {average}");
        }
    }
}

#[test]
fn smooth_removes_the_creases_of_classic() {
    let figure = |method: &str| {
        let layer = json!({"generator": "diamond-square", "method": method, "subdivisions": 10});
        crease(&raw(&map(json!({"seed": "9", "land": [layer]})), 1025), 32)
    };
    assert!(figure("smooth") < 1.3, "{}", figure("smooth"));
    assert!(figure("classic") > 2.0, "{}", figure("classic"));
}

#[test]
fn all_fourteen_subdivisions_count_at_a_small_size() {
    let at = |levels: u32| {
        raw(&map(json!({"land": [{"generator": "diamond-square", "subdivisions": levels}]})), 50)
    };
    assert_ne!(at(13), at(14));
}

#[test]
fn layers_blend_by_their_formulas() {
    let (lower, upper) = (json!({"id": 1}), json!({"id": 2, "generator": "simplex"}));
    let alone = |layer: &Value| raw(&map(json!({"land": [layer]})), 9)[(3, 4)];
    let (a, b) = (alone(&lower), alone(&upper));
    let expected = [
        ("add", a + (b * 0.5 + 0.25)),
        ("subtract", a - (b * 0.5 + 0.25)),
        ("min", a.min(b * 0.5 + 0.25)),
        ("max", a.max(b * 0.5 + 0.25)),
        ("multiply", a * (0.5 + 0.5 * (b + 0.25))),
        ("mix", 0.5 * a + 0.5 * (b + 0.25)),
    ];
    for (blend, height) in expected {
        let upper = json!({"id": 2, "generator": "simplex", "blend": blend, "strength": 0.5, "offset": 0.25});
        assert!((raw(&map(json!({"land": [lower, upper]})), 9)[(3, 4)] - height).abs() < 1e-6, "{blend}");
    }
}

#[test]
fn plains_are_exactly_the_continent() {
    let map = map(
        json!({"seed": "9", "land": [{"generator": "mountains", "mask": {"coverage": 0.4, "scale": 12}}]}),
    );
    let field = |which| mountains::view(which, &map, Lattice::square(129).whole()).unwrap().into_cells();
    let (mask, continent, heights) =
        (field(mountains::Field::Mask), field(mountains::Field::Continent), raw(&map, 129));
    let plains: Vec<usize> = (0..mask.len()).filter(|&at| mask[at] == 0.0).collect();
    assert!((0.52..0.68).contains(&(plains.len() as f64 / mask.len() as f64)));
    assert!(plains.iter().all(|&at| heights.cells()[at] == continent[at]));
}

#[test]
fn shaping_scales_sinks_curves_and_steps() {
    let shaped = |shape: Value| land::generate(&map(json!({"shape": shape})), Lattice::square(129)).1;
    let near = |a: f32, b: f32| (a - b).abs() < 1e-5;
    let (low, high) = shaped(json!({})).range();
    assert!(near(low, 0.01) && near(high, 0.99));

    let island = shaped(json!({"island": 1}));
    assert!(near(island.range().1, 0.99));
    assert!(
        (0..129)
            .all(|at| [(at, 0), (at, 128), (0, at), (128, at)].iter().all(|&edge| near(island[edge], 0.01)))
    );

    let (low, high) = shaped(json!({"curve": [[0, 0.2], [1, 0.4]]})).range();
    assert!(near(low, 0.202) && near(high, 0.398));

    let stepped = shaped(json!({"terraces": 4, "terrace_sharpness": 1}));
    assert!(mean(stepped.cells().iter().map(|height| f32::from((height * 4.0).fract() == 0.0))) > 0.8);
}
