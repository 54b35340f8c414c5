//! The parameters of the `grid` generator.

use crate::prelude::*;

/// Rooms on a grid, found by a depth-first walk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "c09fa282-4169-4c35-b6ce-6d4109788165")]
#[serde(deny_unknown_fields)]
pub struct Grid {
    /// The number of columns in the grid.
    #[reflect(min_value = 3.0, max_value = 64.0)]
    pub width: u32,
    /// The number of rows in the grid.
    #[reflect(min_value = 3.0, max_value = 64.0)]
    pub height: u32,
    /// The number of rooms on the first floor at normal difficulty.
    #[reflect(min_value = 5.0, max_value = 400.0)]
    pub rooms: u32,
    /// The chance that the walk skips a free cell.
    #[reflect(min_value = 0.0, max_value = 0.9)]
    pub skip_chance: f32,
    /// How many extra rooms are hidden behind a cracked wall, which a bomb opens.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[serde(default)]
    pub secret_rooms: u32,
    /// The chance that a room with a fight covers two, three or four cells, where there is space and the room list
    /// has a scene of that shape.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub large_rooms: f32,
}

impl Default for Grid {
    fn default() -> Self {
        Self { width: 10, height: 10, rooms: 10, skip_chance: 0.25, secret_rooms: 0, large_rooms: 0.0 }
    }
}
