//! The slopes, terraces and pits of the ground that a generator cuts from rock.

use crate::prelude::*;

/// The shape of the ground in caverns and corridors. By default it is level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e8eef9b6-bb55-451d-8794-ea16e6d946ab")]
#[serde(deny_unknown_fields, default)]
pub struct Terrain {
    /// How many terraces a cavern with a fight has, as far as they fit. Each has a slope that leads up to it.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    pub terraces: Count,
    /// The chance that a bough joins two terraces of a cavern.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub bough_chance: f32,
    /// How many long pits cross a cavern with a fight. The paths from its doorways bridge them.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    pub chasms: Count,
    /// Whether a pit runs along the walls of each cavern, which makes its ground an island.
    pub moats: bool,
    /// The most metres by which a corridor climbs between two rooms.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub corridor_rise: f32,
    /// The chance that a corridor opens out half way, and crosses a pit there.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub corridor_pit_chance: f32,
}
