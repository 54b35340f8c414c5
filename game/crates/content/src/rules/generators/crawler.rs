//! The parameters of the `crawler` generator.

use crate::prelude::*;

/// Rooms on a grid, left behind by random walkers, with a door wherever two rooms touch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0f6d1a0e-6b0c-4f0e-9d55-2f6c3f1b7a11")]
#[serde(deny_unknown_fields, default)]
pub struct Crawler {
    /// How many walkers leave the start room.
    #[reflect(min_value = 1.0, max_value = 32.0)]
    pub walkers: u32,
    /// How many steps each walker takes, at normal difficulty.
    #[reflect(min_value = 2.0, max_value = 100.0)]
    pub steps: u32,
    /// The fewest rooms that a floor may have. If the walkers visit fewer cells, they start again.
    #[reflect(min_value = 3.0, max_value = 400.0)]
    pub fewest_rooms: u32,
    /// How many rooms have an augment and no enemies. Those with the fewest doors are chosen, and at least as
    /// many rooms remain fights.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub treasure_rooms: u32,
    /// How many rooms are hidden behind a cracked wall, which a bomb opens.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub secret_rooms: u32,
    /// The chance that a room with a fight covers two, three or four cells, where there is space and the room list
    /// has a scene of that shape.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub large_rooms: f32,
}

impl Default for Crawler {
    fn default() -> Self {
        Self { walkers: 3, steps: 5, fewest_rooms: 9, treasure_rooms: 2, secret_rooms: 0, large_rooms: 0.0 }
    }
}
