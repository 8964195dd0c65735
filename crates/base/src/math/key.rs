//! Keys that name a result by what went into it. They index caches and never shape a map.

use serde::{Deserialize, Serialize};
use std::fmt;
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(u64);

impl Key {
    pub fn of(settings: &impl Serialize) -> Self {
        Self::default().and_bytes(&serde_json::to_vec(settings).expect("settings are plain data"))
    }

    pub fn and(self, other: Self) -> Self {
        self.and_bytes(&other.0.to_le_bytes())
    }

    pub fn and_bytes(self, bytes: &[u8]) -> Self {
        Self(xxh3_64_with_seed(bytes, self.0))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
