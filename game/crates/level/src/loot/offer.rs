//! What a stand offers, and what it asks.

use super::Item;
use ashroot_content::{Content, augment::Augment};
use serde::{Deserialize, Serialize};

/// Things are named by their file stems.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offer {
    Augment(Augment),
    Relic(String),
    Weapon(String),
    Item(Item),
    Companion(String),
    /// Gives back this much health.
    Health(f32),
    /// Gives the worn augment another stat for its greatest bane.
    Reroll,
    /// Raises the worn augment's rarity.
    Raise,
    /// Begins its room's fight.
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Price {
    Free,
    /// This share of full health.
    Health(f32),
    Amber(u32),
}

/// What a ware lies on. Each is the prefab of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[strum(serialize_all = "snake_case")]
pub enum PedestalKind {
    /// Of a room's pedestals, the ware of only one can be had.
    Pedestal,
    Stall,
    Anvil,
    WeaponCrate,
    HealthCrate,
    Stump,
    Merchant,
}

impl PedestalKind {
    /// Metres.
    pub const RADIUS: f32 = 0.55;
    pub const HEIGHT: f32 = 1.0;
}

impl Offer {
    pub fn augment(&self) -> Option<&Augment> {
        if let Self::Augment(augment) = self { Some(augment) } else { None }
    }

    /// Whether `content` has the file that it names.
    pub fn is_in(&self, content: &Content) -> bool {
        match self {
            Self::Relic(name) => content.relics.contains_key(name),
            Self::Weapon(name) => content.weapons.contains_key(name),
            Self::Item(Item::Kind(name)) => content.items.contains_key(name),
            Self::Companion(name) => content.companions.contains_key(name),
            _ => true,
        }
    }
}
