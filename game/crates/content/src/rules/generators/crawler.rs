//! The parameters of the `crawler` generator.

use crate::prelude::*;

/// Square rooms on a grid, with a door wherever two touch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0f6d1a0e-6b0c-4f0e-9d55-2f6c3f1b7a11")]
#[serde(deny_unknown_fields, default)]
pub struct Crawler {
    /// How many leave the start room.
    #[reflect(min_value = 1.0, max_value = 32.0)]
    pub walkers: u32,
    /// The steps that each takes, at normal difficulty.
    #[reflect(min_value = 2.0, max_value = 100.0)]
    pub steps: u32,
    /// A crawl that visits fewer cells starts again.
    #[reflect(min_value = 3.0, max_value = 400.0)]
    pub fewest_rooms: u32,
    /// Rooms with an augment and no enemies: those with the fewest doors. At least as many stay fights.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub treasure_rooms: u32,
    /// Rooms behind a cracked wall, which a bomb opens.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub secret_rooms: u32,
}

impl Default for Crawler {
    fn default() -> Self {
        Self { walkers: 3, steps: 5, fewest_rooms: 9, treasure_rooms: 2, secret_rooms: 0 }
    }
}
