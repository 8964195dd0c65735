//! Imported heights in a map.

use super::files::{ASC, read};
use hypso_core::map::{Generator, LightMode, presets};
use hypso_formats::import::heights::Placing;

#[test]
fn a_new_map_is_the_heights_under_the_atlas_theme_and_a_sun() {
    let imported = read("maps/site.asc", ASC.as_bytes());
    let map = imported.new_map().unwrap();
    assert_eq!((&*map.name, map.light.mode), ("site", LightMode::Sun));
    assert_eq!(map.theme, presets::theme("atlas").unwrap());
    assert_eq!((map.world.base_m, map.world.relief_m), (-20.5, 130.5));
    assert_eq!(map.imported_lattice().map(|size| (size.columns, size.rows)), Some((4, 3)));
}

#[test]
fn replacing_keeps_the_look_and_adding_keeps_the_world() {
    let (imported, island) = (read("site.asc", ASC.as_bytes()), presets::preset("game-island").unwrap());
    let replaced = imported.replace_land(&island).unwrap();
    assert_eq!((&replaced.theme, &replaced.light), (&island.theme, &island.light));
    assert_eq!((replaced.land.len(), replaced.world.width_m, replaced.shape.island), (1, 7.5, 0.0));

    let mixed = Placing::AddLayer.place(&imported.asset, &imported.world, &island).unwrap();
    assert_eq!(mixed.world, island.world);
    let (added, before) = mixed.land.split_last().unwrap();
    assert_eq!((added.generator, before), (Generator::Imported, &island.land[..]));
}
