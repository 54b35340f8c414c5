//! A companion, as a designer writes it.

use crate::prelude::*;

/// A kind of companion.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "2d805f5d-d399-45e2-b228-b86c7627bc39")]
#[serde(deny_unknown_fields)]
pub struct CompanionDef {
    /// Shown to players.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// What it does, in a sentence.
    #[serde(serialize_with = "cosmetic")]
    pub about: String,
    /// Its model, with its feet at the origin, facing +Z.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// Metres a second.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub speed: f32,
    /// Metres within which it throws at an enemy that it can see.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub range: f32,
    /// Health that a throw takes.
    #[reflect(min_value = 0.1, max_value = 1000.0)]
    pub damage: f32,
    /// Seconds between throws.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub interval: f32,
    /// Health that it gives the player.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub heal: f32,
    /// Seconds of fighting between two heals. Waiting in a cleared room brings none.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub heal_interval: f32,
}

impl Definition for CompanionDef {
    const FOLDER: &'static str = "companions";
}
