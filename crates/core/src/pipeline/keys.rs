//! Each stage's key: a hash of its own settings and of the key before it. Nothing is invalidated by hand.

use super::side::SideKeys;
use crate::map::{Kind, Map, SculptLayer, SculptStage};
use crate::math::key::Key;

#[derive(Clone, Copy)]
pub(super) struct Keys {
    pub land: Key,
    /// After erosion and the sculpting that comes before it.
    pub eroded: Key,
    /// After the sculpting that comes after erosion.
    pub ground: Key,
    pub watered: Key,
    /// Everything that the solver does.
    pub solved: Key,
}

impl Keys {
    pub fn of(map: &Map) -> Self {
        let world = &map.world;
        if map.kind == Kind::SideView {
            let (land, solved) = (Key::of(&map.kind), SideKeys::of(map).level);
            return Self { land, eroded: solved, ground: solved, watered: solved, solved };
        }
        let land = Key::of(&(map.kind, &map.seed, world.frame(), world.grid, &map.land, &map.shape));
        let after_sculpting = |start: Key, stage| sculpt_layers(map, stage).fold(start, after_layer);
        let sculpted = after_sculpting(land, SculptStage::Before);
        let eroded = if map.erosion.amount > 0.0 {
            sculpted.and(Key::of(&(&map.erosion, world.sea_level)))
        } else {
            sculpted
        };
        let ground = after_sculpting(eroded, SculptStage::After);
        let watered = ground.and(Key::of(&(&map.water, world.sea_level)));
        // Only the sky depends on the world's size in meters.
        let solved = watered.and(Key::of(&(world.width_m, world.length_m, world.relief_m)));
        Self { land, eroded, ground, watered, solved }
    }
}

/// Changes exactly when the solver has new work.
pub fn solve_key(map: &Map) -> Key {
    Keys::of(map).solved
}

/// The layers that change the ground at this stage.
pub(super) fn sculpt_layers(map: &Map, stage: SculptStage) -> impl Iterator<Item = &SculptLayer> {
    map.sculpt.iter().filter(move |layer| layer.stage == stage && layer.visible && !layer.strokes.is_empty())
}

pub(super) fn after_layer(before: Key, layer: &SculptLayer) -> Key {
    before.and(Key::of(&(layer.id, layer.opacity))).and(layer.strokes.key())
}
