//! A weapon, as a designer writes it.

use crate::{augment::Bonus, prelude::*};

/// What the player shoots with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7bfbdd49-21fb-4e78-9487-c989c7e5f33f")]
#[serde(deny_unknown_fields, default)]
pub struct Weapon {
    /// Shown to players.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// How it plays, in a sentence.
    #[serde(serialize_with = "cosmetic")]
    pub about: String,
    /// Its model. Shots seem to leave its node `Muzzle`.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// Heard with each shot.
    #[reflect(tag = "sounds")]
    #[serde(serialize_with = "cosmetic")]
    pub sound: String,
    /// What holding the trigger does.
    pub mode: FireMode,
    /// Health that each pellet takes.
    #[reflect(min_value = 0.01, max_value = 1000.0)]
    pub damage: f32,
    /// The most shots a second.
    #[reflect(min_value = 0.2, max_value = 30.0)]
    pub rate: f32,
    /// Metres a second.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub shot_speed: f32,
    /// Metres.
    #[reflect(min_value = 0.01, max_value = 0.5)]
    pub shot_radius: f32,
    /// Metres a shot flies.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub range: f32,
    /// Projectiles in one shot.
    #[reflect(min_value = 1.0, max_value = 16.0)]
    pub pellets: u32,
    /// Degrees by which each may stray.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub spread: f32,
    /// How hard it kicks in the hand; the revolver's is 1. The aim stays where it is.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    #[serde(serialize_with = "cosmetic")]
    pub recoil: f32,
    /// How much the view magnifies while aiming.
    #[reflect(min_value = 1.0, max_value = 1.45)]
    #[serde(serialize_with = "cosmetic")]
    pub zoom: f32,
    /// Changes to stats while it is in hand.
    pub bonuses: Vec<Bonus>,
    /// How often crates and shops hold it, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
}

/// What holding the trigger does.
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
#[type_uuid(id = "bcda3898-9162-43d6-9628-bb83a9c81504")]
#[serde(deny_unknown_fields)]
pub enum FireMode {
    /// It fires for as long as the trigger is held.
    #[default]
    Automatic,
    /// It fires once for each press.
    SemiAutomatic,
}

impl Default for Weapon {
    fn default() -> Self {
        Self {
            title: String::new(),
            about: String::new(),
            prefab: String::new(),
            sound: String::new(),
            mode: FireMode::Automatic,
            damage: 2.0,
            rate: 4.0,
            shot_speed: 70.0,
            shot_radius: 0.14,
            range: 60.0,
            pellets: 1,
            spread: 0.0,
            recoil: 1.0,
            zoom: 1.2,
            bonuses: Vec::new(),
            weight: 1.0,
        }
    }
}

impl Definition for Weapon {
    const FOLDER: &'static str = "weapons";
}
