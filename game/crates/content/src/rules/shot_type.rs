//! What any weapon's shots can be charged with.

use crate::{Weapon, prelude::*};

/// A type of shot. Without the mana for it, a weapon fires the hero's first type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1f13b554-0fca-451a-a846-c5edf17e2143")]
#[serde(deny_unknown_fields)]
pub struct ShotType {
    /// Shown to players.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// The colour of its shots. Keep it cool or pale: hot pink, orange and violet belong to danger.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// Multiplies the weapon's damage.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub damage: f32,
    /// Mana for each point of the weapon's own damage in a shot.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub mana: f32,
    /// What it leaves an enemy with.
    #[serde(default)]
    pub ailment: StatusEffect,
}

/// What a hit leaves an enemy with. None stacks; a second hit renews it.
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
#[type_uuid(id = "4a01cab0-a236-4647-9bdb-4cb4b9417285")]
#[serde(deny_unknown_fields)]
pub enum StatusEffect {
    /// Nothing.
    #[default]
    Unharmed,
    /// It can do nothing. Each time lasts half as long as the last, until it has been free for 5 s.
    Paralysed(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 10.0)] f32),
    /// It moves and attacks more slowly.
    Slowed {
        /// Multiplies its pace.
        #[reflect(min_value = 0.1, max_value = 1.0)]
        share: f32,
        /// How long.
        #[reflect(min_value = 0.1, max_value = 30.0)]
        seconds: f32,
    },
    /// It loses health once a second.
    Burning {
        /// Each time.
        #[reflect(min_value = 0.1, max_value = 100.0)]
        damage: f32,
        /// How many times.
        #[reflect(min_value = 1.0, max_value = 30.0)]
        seconds: u32,
    },
}

impl ShotType {
    /// The mana for one shot of a weapon.
    pub fn cost(&self, weapon: &Weapon) -> f32 {
        self.mana * weapon.damage * weapon.pellets as f32
    }
}

impl Definition for ShotType {
    const FOLDER: &'static str = "shot_types";
}
