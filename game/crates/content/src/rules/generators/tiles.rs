//! The decoration of the caverns and corridors of `halls`, `trails` and `caves`.

use crate::prelude::*;

/// Decorative prefabs for the ground and the walls that are cut from rock. They do not change what is solid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3b8e6d10-c4a7-4f92-9e53-1a7c5b9d2eaa")]
#[serde(deny_unknown_fields, default)]
pub struct Tiles {
    /// The prefabs for the ground. Each is 2 m square, and is laid at a random quarter turn.
    #[reflect(tag = "prefabs")]
    pub ground: Vec<String>,
    /// The share of the open squares of ground that get a prefab.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub ground_share: f32,
    /// The prefabs for walls. Each is 2 m wide, stands at the foot of a wall and faces away from it.
    #[reflect(tag = "prefabs")]
    pub walls: Vec<String>,
    /// The share of the sections of wall that get a prefab.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub wall_share: f32,
    /// The prefabs that span a corridor. Each stands on its middle, with +Z along it.
    #[reflect(tag = "prefabs")]
    pub arches: Vec<String>,
    /// The metres between two arches.
    #[reflect(min_value = 4.0, max_value = 100.0)]
    pub arch_spacing: f32,
}

impl Default for Tiles {
    fn default() -> Self {
        Self {
            ground: Vec::new(),
            ground_share: 1.0,
            walls: Vec::new(),
            wall_share: 1.0,
            arches: Vec::new(),
            arch_spacing: 12.0,
        }
    }
}
