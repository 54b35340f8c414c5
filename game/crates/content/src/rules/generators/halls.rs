//! The parameters of the `halls` generator.

use super::tiles::Tiles;
use crate::prelude::*;

/// Room scenes that are scattered through rock and joined by hallways.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5a3c8d52-1e77-4b59-8f0a-6d2e9b4c7a22")]
#[serde(deny_unknown_fields, default)]
pub struct Halls {
    /// The floor's size from west to east in metres, at normal difficulty.
    #[reflect(min_value = 40.0, max_value = 1000.0)]
    pub width: f32,
    /// The floor's size from north to south in metres, at normal difficulty.
    #[reflect(min_value = 40.0, max_value = 1000.0)]
    pub height: f32,
    /// The metres that are kept free all round each room. Hallways run outside this padding.
    #[reflect(min_value = 4.0, max_value = 20.0)]
    pub padding: f32,
    /// Rooms are added until they cover this share of the area, their padding included.
    #[reflect(min_value = 0.05, max_value = 0.9)]
    pub density: f32,
    /// How many other rooms each room is joined to. The nearest that are not yet joined to it are chosen.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub neighbours: u32,
    /// How many rooms have an augment and no enemies, besides any that the room list requires.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub treasure_rooms: u32,
    /// Decorative prefabs that are laid on the ground and along the walls.
    #[serde(serialize_with = "cosmetic")]
    pub tiles: Tiles,
}

impl Default for Halls {
    fn default() -> Self {
        Self {
            width: 176.0,
            height: 170.0,
            padding: 4.0,
            density: 0.55,
            neighbours: 2,
            treasure_rooms: 1,
            tiles: Tiles::default(),
        }
    }
}
