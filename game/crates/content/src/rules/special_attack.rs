//! The attacks that are not bullets, as a designer writes them into a behaviour tree.

use crate::{Height, prelude::*};

/// Bombs that land where the player stood, swell and burst. One that is touched bursts at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b1ba3bcf-57d3-4bd0-966b-a6ecdb719254")]
#[serde(deny_unknown_fields, default)]
pub struct Lob {
    /// Seconds before the first is thrown.
    #[reflect(min_value = 0.3, max_value = 5.0)]
    pub wind_up: f32,
    /// How many.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub bombs: u32,
    /// Seconds between two.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub interval: f32,
    /// Seconds in the air.
    #[reflect(min_value = 0.5, max_value = 5.0)]
    pub flight: f32,
    /// Seconds from landing to bursting.
    #[reflect(min_value = 0.2, max_value = 5.0)]
    pub swell: f32,
    /// Metres that the blast reaches.
    #[reflect(min_value = 0.5, max_value = 6.0)]
    pub radius: f32,
    /// Health that it takes.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: f32,
}

/// A beam that burns every 0.1 s, up to the first obstacle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8c42fd6e-3e32-4208-a8c4-564552c15458")]
#[serde(deny_unknown_fields, default)]
pub struct Laser {
    /// Seconds before it burns. An aimed one follows the player until the last 0.6.
    #[reflect(min_value = 0.8, max_value = 5.0)]
    pub wind_up: f32,
    /// Seconds that it burns for.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub seconds: f32,
    /// Health that each burn takes.
    #[reflect(min_value = 0.05, max_value = 100.0)]
    pub damage: f32,
    /// The height that it lies at.
    pub height: Height,
    /// Degrees a second that it turns while it burns, left or right at random.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub sweep: f32,
    /// Beams, evenly round the enemy.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub beams: u32,
}

/// A run at where the player stood, down a lane that is marked first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "bd9e0b1a-10ff-4188-ad5f-626fc34320de")]
#[serde(deny_unknown_fields, default)]
pub struct Rush {
    /// Seconds before it runs. The lane follows the player until the last 0.6.
    #[reflect(min_value = 0.7, max_value = 5.0)]
    pub wind_up: f32,
    /// Metres a second.
    #[reflect(min_value = 4.0, max_value = 30.0)]
    pub speed: f32,
    /// Health that it takes.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: f32,
}

/// The whole room shakes, and only the havens that light up are safe. One is always close by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "af9343f1-5198-4407-af45-8ddcf5acd11b")]
#[serde(deny_unknown_fields, default)]
pub struct Quake {
    /// Seconds to reach a haven.
    #[reflect(min_value = 2.0, max_value = 10.0)]
    pub wind_up: f32,
    /// How many havens.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub havens: u32,
    /// Metres from the middle of one to its rim.
    #[reflect(min_value = 1.5, max_value = 6.0)]
    pub radius: f32,
    /// Health that it takes.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: f32,
}

impl Default for Lob {
    fn default() -> Self {
        Self { wind_up: 0.75, bombs: 1, interval: 0.6, flight: 1.1, swell: 0.9, radius: 2.8, damage: 5.0 }
    }
}

impl Default for Laser {
    fn default() -> Self {
        Self { wind_up: 1.25, seconds: 0.9, damage: 0.4, height: Height::Chest, sweep: 0.0, beams: 1 }
    }
}

impl Default for Rush {
    fn default() -> Self {
        Self { wind_up: 1.0, speed: 16.0, damage: 2.5 }
    }
}

impl Default for Quake {
    fn default() -> Self {
        Self { wind_up: 3.2, havens: 3, radius: 2.6, damage: 5.0 }
    }
}
