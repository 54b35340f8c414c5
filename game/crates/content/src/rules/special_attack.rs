//! The attacks that are not bullets, as a designer writes them into a behaviour tree.

use super::pattern::Height;
use crate::prelude::*;

/// An attack with thrown bombs, which land where the player stood, swell and explode. A bomb that is touched
/// explodes at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b1ba3bcf-57d3-4bd0-966b-a6ecdb719254")]
#[serde(deny_unknown_fields, default)]
pub struct Lob {
    /// The seconds of warning before the first bomb is thrown.
    #[reflect(min_value = 0.3, max_value = 5.0)]
    pub wind_up: f32,
    /// How many bombs are thrown.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub bombs: u32,
    /// The seconds between two throws.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub interval: f32,
    /// The seconds that a bomb spends in the air.
    #[reflect(min_value = 0.5, max_value = 5.0)]
    pub flight: f32,
    /// The seconds from a bomb's landing to its explosion.
    #[reflect(min_value = 0.2, max_value = 5.0)]
    pub swell: f32,
    /// The radius of the explosion, in metres.
    #[reflect(min_value = 0.5, max_value = 6.0)]
    pub radius: f32,
    /// The damage of one explosion.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: f32,
}

/// A laser attack. The beam reaches to the first obstacle, and does its damage every 0.1 s.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8c42fd6e-3e32-4208-a8c4-564552c15458")]
#[serde(deny_unknown_fields, default)]
pub struct Laser {
    /// The seconds of warning before the laser fires. An aimed laser follows the player until the last 0.6 s.
    #[reflect(min_value = 0.8, max_value = 5.0)]
    pub wind_up: f32,
    /// How long the laser fires for, in seconds.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub seconds: f32,
    /// The damage that the laser does every 0.1 s.
    #[reflect(min_value = 0.05, max_value = 100.0)]
    pub damage: f32,
    /// The height of the beam.
    pub height: Height,
    /// How fast the laser turns while it fires, in degrees a second. It turns left or right at random.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub sweep: f32,
    /// How many beams are fired, spaced evenly round the enemy.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub beams: u32,
}

/// A charge at where the player stood, along a lane that is marked first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "bd9e0b1a-10ff-4188-ad5f-626fc34320de")]
#[serde(deny_unknown_fields, default)]
pub struct Rush {
    /// The seconds of warning before the enemy charges. The lane follows the player until the last 0.6 s.
    #[reflect(min_value = 0.7, max_value = 5.0)]
    pub wind_up: f32,
    /// The speed of the charge, in metres a second.
    #[reflect(min_value = 4.0, max_value = 30.0)]
    pub speed: f32,
    /// The damage of being hit by the charge.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: f32,
}

/// An attack that shakes the whole room. Only the safe zones that light up are spared, and one is always near
/// the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "af9343f1-5198-4407-af45-8ddcf5acd11b")]
#[serde(deny_unknown_fields, default)]
pub struct Quake {
    /// The seconds that the player has to reach a safe zone.
    #[reflect(min_value = 2.0, max_value = 10.0)]
    pub wind_up: f32,
    /// How many safe zones there are.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub havens: u32,
    /// The radius of a safe zone, in metres.
    #[reflect(min_value = 1.5, max_value = 6.0)]
    pub radius: f32,
    /// The damage to a player who is outside every safe zone.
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
