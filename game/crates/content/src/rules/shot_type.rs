//! Types of shot, which any weapon can fire for mana, and the status effects that they cause.

use super::weapon::Weapon;
use crate::prelude::*;

/// A type of shot. Without the mana for it, a weapon fires the hero's first type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1f13b554-0fca-451a-a846-c5edf17e2143")]
#[serde(deny_unknown_fields)]
pub struct ShotType {
    /// The shot type's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// The color of the shots. Keep it cool or pale: hot pink, orange and violet are reserved for threats.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// Multiplies the weapon's damage.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub damage: f32,
    /// The mana that a shot costs, for each point of the weapon's own damage in it.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub mana: f32,
    /// The status effect that a hit gives an enemy.
    #[serde(default)]
    pub ailment: StatusEffect,
}

/// A status effect, or ailment, that a hit gives an enemy. None stacks; a second hit renews a slow or a burn.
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
    /// No status effect.
    #[default]
    Unharmed,
    /// The enemy can do nothing for this many seconds. Each paralysis lasts half as long as the one before,
    /// until the enemy has been free for 5 s.
    Paralysed(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 10.0)] f32),
    /// The enemy moves and attacks more slowly.
    Slowed {
        /// Multiplies how fast the enemy moves and attacks.
        #[reflect(min_value = 0.1, max_value = 1.0)]
        share: f32,
        /// How long the enemy is slowed for, in seconds.
        #[reflect(min_value = 0.1, max_value = 30.0)]
        seconds: f32,
    },
    /// The enemy takes damage once a second.
    Burning {
        /// The damage that the enemy takes each second.
        #[reflect(min_value = 0.1, max_value = 100.0)]
        damage: f32,
        /// How long the enemy burns for, in whole seconds.
        #[reflect(min_value = 1.0, max_value = 30.0)]
        seconds: u32,
    },
}

impl ShotType {
    /// The mana that one shot of a weapon costs with this type.
    pub fn cost(&self, weapon: &Weapon) -> f32 {
        self.mana * weapon.damage * weapon.pellets as f32
    }
}

impl Definition for ShotType {
    const FOLDER: &'static str = "shot_types";
}
