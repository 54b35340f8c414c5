//! A kind of item, as a designer writes it.

use super::mode::Mode;
use crate::{effects::Bonus, prelude::*};

/// An item, which chests, pots, enemies and shops give.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "00a0a278-fc7a-432d-b3b6-4e4847a7ad5c")]
#[serde(rename = "ItemKind", deny_unknown_fields)]
pub struct ItemDef {
    /// The item's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// A line of flavour, under the text that is written from the item's effect. It may be empty.
    #[serde(default, serialize_with = "cosmetic")]
    pub about: String,
    /// The item's model, centered on the origin.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// What the item does.
    pub effect: ItemEffect,
    /// How often enemies, pots and shops give this item, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// How often chests and bosses give this item, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub chest_weight: f32,
    /// How many of this item the player can hold or have in effect. Any more are left on the ground.
    #[reflect(min_value = 1.0, max_value = 99.0)]
    pub most: u32,
    /// For a boost, how many the player keeps after a death at most, in a mode that keeps boosts.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    #[serde(default)]
    pub kept: u32,
    /// For a boost, how many of it one pickup or purchase gives, in a mode with builds.
    #[reflect(min_value = 1.0, max_value = 99.0)]
    #[serde(default = "default_bundle")]
    pub bundle: u32,
    /// The item's price in amber, on the first floor.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub price: u32,
}

/// What an item does. `Heal`, `Boost` and `Orbs` act when the item is picked up, and the others when it is
/// used.
#[derive(
    Clone,
    Debug,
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
#[type_uuid(id = "08fb9c62-5d4e-400a-8fde-0c5096d2b550")]
#[serde(deny_unknown_fields)]
pub enum ItemEffect {
    /// Restores this much health. At full health, the item is left on the ground.
    Heal(#[reflect(display_name = "Health", min_value = 0.1, max_value = 1000.0)] f32),
    /// Gives these amounts of stats for the rest of the run.
    Boost(Vec<Bonus>),
    /// Orbs circle the player. Each hurts the enemies and stops the bullets that it touches.
    Orbs {
        /// How many orbs appear.
        #[reflect(min_value = 1.0, max_value = 8.0)]
        count: Count,
        /// The damage of one hit by an orb.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
        /// How many hits an orb lasts for.
        #[reflect(min_value = 1.0, max_value = 100.0)]
        hits: u32,
    },
    /// A bomb that the player throws. It breaks pots and cracked walls, and hurts enemies and the player
    /// alike.
    Bomb {
        /// The seconds until the bomb explodes.
        #[reflect(min_value = 1.0, max_value = 10.0)]
        fuse: f32,
        /// The radius of the explosion, in metres.
        #[reflect(min_value = 1.0, max_value = 10.0)]
        radius: f32,
        /// The damage of the explosion.
        #[reflect(min_value = 0.0, max_value = 1000.0)]
        damage: f32,
    },
    /// Enemies lose track of the player for this many seconds.
    Invisibility(#[reflect(display_name = "Seconds", min_value = 0.5, max_value = 60.0)] f32),
    /// Enemies and their attacks stand still for this many seconds, and are harmless meanwhile.
    TimeStop(#[reflect(display_name = "Seconds", min_value = 0.5, max_value = 60.0)] f32),
}

fn default_bundle() -> u32 {
    1
}

impl ItemDef {
    /// How many boosts one of this item gives in a mode.
    pub fn bundle_in(&self, mode: &Mode) -> u32 {
        if mode.builds.enabled { self.bundle } else { 1 }
    }
}

impl Default for ItemEffect {
    fn default() -> Self {
        Self::Heal(4.0)
    }
}

impl ItemEffect {
    /// Whether the item is kept in the inventory until it is used.
    pub fn is_carried(&self) -> bool {
        match self {
            Self::Heal(_) | Self::Boost(_) | Self::Orbs { .. } => false,
            Self::Bomb { .. } | Self::Invisibility(_) | Self::TimeStop(_) => true,
        }
    }
}

impl Definition for ItemDef {
    const FOLDER: &'static str = "items";
}
