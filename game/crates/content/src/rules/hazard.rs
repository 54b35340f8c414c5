//! Hazards as a designer writes them: ground that slows, burns, throws or robs, and traps that rise or patrol.

use crate::prelude::*;

/// A kind of hazard: ground or a trap that does something to a player who touches it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6e2a9f41-0d7b-4c35-a8e6-2b5f9c1d4ebb")]
#[serde(rename = "HazardKind", deny_unknown_fields)]
pub struct HazardDef {
    /// The hazard's model. It is built for a radius of 1 m, and is stretched to fit.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// The hazard's radius, in metres. A marker's scale multiplies it.
    #[reflect(min_value = 0.5, max_value = 6.0)]
    pub radius: f32,
    /// The color of the ground that the hazard covers.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How brightly the ground that the hazard covers glows.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(serialize_with = "cosmetic")]
    pub glow: f32,
    /// What the hazard does to a player who touches it.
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
    /// Multiplies the player's running speed by this share. A dash is not slowed.
    Slow(#[reflect(display_name = "Share", min_value = 0.1, max_value = 1.0)] f32),
    /// Does this much damage each second.
    Burn(#[reflect(display_name = "Damage", min_value = 0.1, max_value = 100.0)] f32),
    /// A trap, such as spikes, that rises and sinks, and hurts while it is up. The parts of its prefab that
    /// are under a limb node move.
    Rise {
        /// The damage of touching the trap while it is up.
        #[reflect(min_value = 0.1, max_value = 100.0)]
        damage: f32,
        /// The seconds that the trap stays down. Its tips show during the last 0.7 s.
        #[reflect(min_value = 1.0, max_value = 30.0)]
        down: f32,
        /// The seconds that the trap stays up.
        #[reflect(min_value = 0.3, max_value = 30.0)]
        up: f32,
    },
    /// A trap that moves round its waypoints, and hurts all the time.
    Patrol {
        /// The damage of touching the trap.
        #[reflect(min_value = 0.1, max_value = 100.0)]
        damage: f32,
        /// The trap's speed, in metres a second.
        #[reflect(min_value = 0.0, max_value = 8.0)]
        speed: f32,
    },
    /// Throws the player upwards, and in the direction that the hazard faces.
    Launch {
        /// How high the player is thrown, in metres.
        #[reflect(min_value = 0.5, max_value = 12.0)]
        height: f32,
        /// How fast the player is thrown forwards, in metres a second.
        #[reflect(min_value = 0.0, max_value = 20.0)]
        speed: f32,
    },
    /// Scatters what the player carries over the ground nearby.
    #[default]
    Snare,
    /// A column of wind that carries the player up by this many metres, and holds them there.
    Updraft(#[reflect(display_name = "Height", min_value = 1.0, max_value = 20.0)] f32),
}

impl Definition for HazardDef {
    const FOLDER: &'static str = "hazards";
}

impl HazardEffect {
    /// The damage of one touch, if the hazard does any.
    pub fn damage(self) -> Option<f32> {
        match self {
            Self::Burn(damage) | Self::Rise { damage, .. } | Self::Patrol { damage, .. } => Some(damage),
            Self::Slow(_) | Self::Launch { .. } | Self::Snare | Self::Updraft(_) => None,
        }
    }

    /// How far the hazard reaches above the ground, in metres. Every hazard that hurts is low enough to be jumped.
    pub fn height(self) -> f32 {
        match self {
            Self::Updraft(height) => height,
            Self::Rise { .. } | Self::Patrol { .. } => 0.7,
            Self::Slow(_) | Self::Burn(_) | Self::Launch { .. } | Self::Snare => 0.15,
        }
    }
}
