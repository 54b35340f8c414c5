//! Hazards as a designer writes them: ground that slows, burns, throws or robs, and traps that rise or patrol.

use crate::prelude::*;

/// A kind of hazard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6e2a9f41-0d7b-4c35-a8e6-2b5f9c1d4ebb")]
#[serde(deny_unknown_fields)]
pub struct HazardDef {
    /// Its model, built for a radius of 1 m and stretched to fit.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// Metres. A marker's scale multiplies it.
    #[reflect(min_value = 0.5, max_value = 6.0)]
    pub radius: f32,
    /// The colour of the ground that it covers.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How much that shines by itself.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(serialize_with = "cosmetic")]
    pub glow: f32,
    /// What it does.
    pub effect: HazardEffect,
}

/// What a hazard does to a player who touches it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "8d5c3b72-e1f9-4a06-b7d4-4c9e0a6f3dcc")]
#[serde(deny_unknown_fields)]
pub enum HazardEffect {
    /// Multiplies running speed. A dash is not slowed.
    Slow(#[reflect(display_name = "Share", min_value = 0.1, max_value = 1.0)] f32),
    /// Takes this much health each second.
    Burn(#[reflect(display_name = "Damage", min_value = 0.1, max_value = 100.0)] f32),
    /// Hurts while it is up. What is under a limb of its prefab rises and sinks.
    Rise {
        /// Health taken.
        #[reflect(min_value = 0.1, max_value = 100.0)]
        damage: f32,
        /// Seconds that it is down. In the last 0.7 its tips show.
        #[reflect(min_value = 1.0, max_value = 30.0)]
        down: f32,
        /// Seconds that it is up.
        #[reflect(min_value = 0.3, max_value = 30.0)]
        up: f32,
    },
    /// Goes round its waypoints, and hurts all the time.
    Patrol {
        /// Health taken.
        #[reflect(min_value = 0.1, max_value = 100.0)]
        damage: f32,
        /// Metres a second.
        #[reflect(min_value = 0.0, max_value = 8.0)]
        speed: f32,
    },
    /// Throws the player up, and the way it faces.
    Launch {
        /// Metres.
        #[reflect(min_value = 0.5, max_value = 4.0)]
        height: f32,
        /// Metres a second.
        #[reflect(min_value = 0.0, max_value = 20.0)]
        speed: f32,
    },
    /// Scatters what the player carries over the ground nearby.
    #[default]
    Snare,
}

impl Definition for HazardDef {
    const FOLDER: &'static str = "hazards";
}

impl HazardEffect {
    /// The health that one touch takes.
    pub fn damage(self) -> Option<f32> {
        match self {
            Self::Burn(damage) | Self::Rise { damage, .. } | Self::Patrol { damage, .. } => Some(damage),
            _ => None,
        }
    }

    /// Metres above the ground to which it reaches. Any can be jumped.
    pub fn height(self) -> f32 {
        if matches!(self, Self::Rise { .. } | Self::Patrol { .. }) { 0.7 } else { 0.15 }
    }
}
