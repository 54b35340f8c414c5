//! What a mode's floors and enemies give, and what its shops charge.

use crate::prelude::*;
use ashroot_core::ids::Depth;

/// The items that enemies drop, and the crates on each floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "ac83a804-11cf-4e1a-9fa8-96daa7e75871")]
#[serde(rename = "Spoils", deny_unknown_fields, default)]
pub struct LootTuning {
    /// The chance that an enemy drops an item. Which one is then drawn by weight.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub drop_chance: f32,
    /// How many items a boss drops. They are drawn by `chest_weight`, as a chest's are.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub boss_items: u32,
    /// How many crates on each floor hold a weapon, which can be swapped for the one in hand.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub weapon_crates: u32,
    /// How many crates on each floor restore health.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub health_crates: u32,
    /// The health that one health crate restores.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub crate_health: f32,
}

/// The features that let a player shape a build: relics, amber, shops, forges, elites and challenges. Prices
/// are in amber.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1e33045b-b45f-4938-aeab-e539884370fb")]
#[serde(rename = "Builds", deny_unknown_fields, default)]
pub struct EconomyTuning {
    /// Whether the mode has relics, amber, shops, forges, elites and challenges. Without them, bosses, altars
    /// and locked rooms offer augments.
    pub enabled: bool,
    /// Whether each boss but the last leaves an anvil, at which one boon and one bane of a worn augment can be
    /// engraved for the rest of the run.
    pub engraving: bool,
    /// The amber that salvaging an augment gives, for each point of its baseline.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub salvage: f32,
    /// How many items a shop sells, besides an augment and a weapon. Each item has its own price.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    pub shop_items: u32,
    /// The price of an augment in amber, for each point of its baseline.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub augment_price: f32,
    /// The price in amber of the merchant's meal, which heals as much as a health crate.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub health_price: u32,
    /// The price of a weapon in amber. Its affixes cost as much more as an augment of their points.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub weapon_price: u32,
    /// The price in amber of rerolling the greatest bane of a worn augment.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub reroll_price: u32,
    /// The price in amber of raising a worn augment to the next rarity.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub raise_price: u32,
    /// The share by which prices rise for each floor below the first.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub price_per_depth: f32,
    /// The companions that can be met. One of them waits on each floor until the player has a companion.
    #[reflect(tag = "companions")]
    pub companions: Vec<String>,
    /// The first floor on which a companion waits, counted from 1.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub companion_floor: u32,
}

impl EconomyTuning {
    /// What something costs at a depth, given its price on the first floor.
    pub fn price_at(&self, price: f32, depth: Depth) -> u32 {
        (price * (1.0 + self.price_per_depth * depth.0 as f32)).round() as u32
    }
}

impl Default for LootTuning {
    fn default() -> Self {
        Self { drop_chance: 0.12, boss_items: 2, weapon_crates: 1, health_crates: 1, crate_health: 8.0 }
    }
}

impl Default for EconomyTuning {
    fn default() -> Self {
        Self {
            enabled: false,
            engraving: false,
            salvage: 1.0,
            shop_items: 3,
            augment_price: 1.5,
            health_price: 25,
            weapon_price: 30,
            reroll_price: 15,
            raise_price: 45,
            price_per_depth: 0.3,
            companions: Vec::new(),
            companion_floor: 1,
        }
    }
}
