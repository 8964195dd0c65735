//! Imported data that a map carries, named by its content.

use crate::math::key::Key;
use crate::space::Grid;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Imported heights are kept whole up to this many samples a side.
pub const MOST_ASSET_SIDE: usize = 4097;

/// Heights in 0..1 that cover the whole map, north row first.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct HeightAsset {
    pub heights: Grid<f32>,
}

impl HeightAsset {
    pub fn name(&self) -> String {
        let size = Key::of(&(self.heights.width(), self.heights.height()));
        size.and_bytes(bytemuck::cast_slice(self.heights.cells())).to_string()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Assets(BTreeMap<String, Arc<HeightAsset>>);

impl Assets {
    /// Returns the name by which a land layer refers to the asset.
    pub fn add(&mut self, asset: HeightAsset) -> String {
        let name = asset.name();
        self.insert(name.clone(), Arc::new(asset));
        name
    }

    pub fn insert(&mut self, name: String, asset: Arc<HeightAsset>) {
        self.0.insert(name, asset);
    }

    pub fn get(&self, name: &str) -> Option<&Arc<HeightAsset>> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Arc<HeightAsset>)> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn retain(&mut self, used: impl Fn(&str) -> bool) {
        self.0.retain(|name, _| used(name));
    }
}

/// Names stand for content, so comparing them is enough.
impl PartialEq for Assets {
    fn eq(&self, other: &Self) -> bool {
        self.0.keys().eq(other.0.keys())
    }
}
