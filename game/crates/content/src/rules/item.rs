//! A kind of item, as a designer writes it.

use crate::{Content, augment::Bonus, prelude::*};
use ashroot_core::seed::Rng;

/// Something that chests, pots, enemies and shops give.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "00a0a278-fc7a-432d-b3b6-4e4847a7ad5c")]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    /// Shown to players.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// What it does, in a sentence.
    #[serde(serialize_with = "cosmetic")]
    pub about: String,
    /// Its model, centred on the origin.
    #[reflect(tag = "prefabs")]
    #[serde(serialize_with = "cosmetic")]
    pub prefab: String,
    /// What it does.
    pub effect: ItemEffect,
    /// How often enemies, pots and shops give it, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// How often chests and bosses do.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub chest_weight: f32,
    /// The most that can be held or be in effect. Any more are left lying.
    #[reflect(min_value = 1.0, max_value = 99.0)]
    pub most: u32,
    /// Of a boost: the most that outlast a death, in a mode that keeps boosts.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    #[serde(default)]
    pub kept: u32,
    /// Amber, on the first floor.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub price: u32,
}

/// What an item does. The first three act when it is picked up, and the others when it is used.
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
    /// Gives health back. At full health it is left lying.
    Heal(#[reflect(display_name = "Health", min_value = 0.1, max_value = 1000.0)] f32),
    /// Changes stats for the rest of the run.
    Boost(Vec<Bonus>),
    /// Bullets circle the player. Each hurts the enemies and stops the bullets that it meets.
    Orbs {
        /// How many.
        #[reflect(min_value = 1.0, max_value = 8.0)]
        count: Count,
        /// Health that a hit takes.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
        /// Hits until one is spent.
        #[reflect(min_value = 1.0, max_value = 100.0)]
        hits: u32,
    },
    /// Is tossed. It breaks pots and cracked walls, and hurts enemies and the player alike.
    Bomb {
        /// Seconds until it goes off.
        #[reflect(min_value = 1.0, max_value = 10.0)]
        fuse: f32,
        /// Metres that the blast reaches.
        #[reflect(min_value = 1.0, max_value = 10.0)]
        radius: f32,
        /// Health that it takes.
        #[reflect(min_value = 0.0, max_value = 1000.0)]
        damage: f32,
    },
    /// Enemies lose the player.
    Invisibility(#[reflect(display_name = "Seconds", min_value = 0.5, max_value = 60.0)] f32),
    /// Enemies and their attacks stand still, and are harmless meanwhile.
    TimeStop(#[reflect(display_name = "Seconds", min_value = 0.5, max_value = 60.0)] f32),
}

impl Default for ItemEffect {
    fn default() -> Self {
        Self::Heal(4.0)
    }
}

impl ItemEffect {
    /// Whether it waits in the inventory.
    pub fn is_carried(&self) -> bool {
        !matches!(self, Self::Heal(_) | Self::Boost(_) | Self::Orbs { .. })
    }
}

impl Content {
    /// The item that floors supply for their pots and cracked walls: the first that is a bomb.
    pub fn bomb(&self) -> Option<&str> {
        let bomb = self.items.iter().find(|(_, kind)| matches!(kind.effect, ItemEffect::Bomb { .. }));
        bomb.map(|(name, _)| name.as_str())
    }

    pub fn draw_item(&self, is_from_chest: bool, dice: &mut Rng) -> Option<&str> {
        dice.weighted_id(&self.items, |_, kind| if is_from_chest { kind.chest_weight } else { kind.weight })
    }
}

impl Definition for ItemDef {
    const FOLDER: &'static str = "items";
}
