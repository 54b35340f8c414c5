//! A companion, as a designer writes it.

use crate::prelude::*;

/// A kind of companion, which follows the player, attacks enemies and can heal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "2d805f5d-d399-45e2-b228-b86c7627bc39")]
#[serde(rename = "CompanionKind", deny_unknown_fields)]
pub struct CompanionDef {
    /// The companion's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// One sentence that tells players what the companion does.
    #[serde(serialize_with = "cosmetic")]
    pub about: String,
    /// The companion's model, with its feet at the origin, facing +Z.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// The companion's speed, in metres a second.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub speed: f32,
    /// The distance in metres within which the companion throws at an enemy that it can see.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub range: f32,
    /// The damage of one throw.
    #[reflect(min_value = 0.1, max_value = 1000.0)]
    pub damage: f32,
    /// The seconds between two throws.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub interval: f32,
    /// The health that the companion restores to the player with each heal.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub heal: f32,
    /// The seconds of fighting between two heals. Time in a cleared room does not count.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub heal_interval: f32,
}

impl Definition for CompanionDef {
    const FOLDER: &'static str = "companions";
}
