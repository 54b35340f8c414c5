//! Pedestals: what they offer, and at what price.

use super::item::Item;
use ashroot_content::{Content, augment::Augment};
use serde::{Deserialize, Serialize};

/// What lies on a pedestal. Each string is the id of a content file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Offer {
    Augment(Augment),
    Relic(String),
    Weapon(WeaponDrop),
    Item(Item),
    Companion(String),
    /// Restores this much health.
    Health(f32),
    /// Replaces the greatest bane of a worn augment with one on another stat.
    RerollBane,
    /// Raises the rarity of a worn augment.
    RaiseRarity,
    /// Engraves one boon and one bane of a worn augment.
    Engrave,
    /// Starts the fight of a challenge room.
    Challenge,
}

/// One weapon, as it is found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeaponDrop {
    /// The id of a file in `weapons/`.
    pub id: String,
    /// Its name, rarity and affixes, if it has any.
    pub affixes: Option<Augment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Price {
    Free,
    /// This fraction of full health.
    Health(f32),
    Amber(u32),
}

/// What an offer lies on. Each kind is drawn with the prefab of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[strum(serialize_all = "snake_case")]
pub enum PedestalKind {
    /// Only one offer can be taken from all the pedestals of this kind in a room.
    Pedestal,
    Stall,
    Anvil,
    WeaponCrate,
    HealthCrate,
    /// Where a companion waits.
    Stump,
    Merchant,
}

impl PedestalKind {
    /// The radius of every pedestal, in metres.
    pub const RADIUS: f32 = 0.55;
    /// The height of every pedestal, in metres.
    pub const HEIGHT: f32 = 1.0;
}

impl Offer {
    /// A weapon without affixes.
    pub fn weapon(id: &str) -> Self {
        Self::Weapon(WeaponDrop { id: id.to_owned(), affixes: None })
    }

    /// The augment, or the affixes of the weapon.
    pub fn rolled(&self) -> Option<&Augment> {
        if let Self::Weapon(weapon) = self { weapon.affixes.as_ref() } else { self.augment() }
    }

    pub fn augment(&self) -> Option<&Augment> {
        if let Self::Augment(augment) = self { Some(augment) } else { None }
    }

    /// Whether `content` has the file that the offer names.
    pub fn is_valid_for(&self, content: &Content) -> bool {
        match self {
            Self::Relic(id) => content.relics.contains_key(id),
            Self::Weapon(weapon) => content.weapons.contains_key(&weapon.id),
            Self::Item(Item::Kind(id)) => content.items.contains_key(id),
            Self::Companion(id) => content.companions.contains_key(id),
            Self::Augment(_)
            | Self::Item(Item::Key | Item::Rune | Item::Amber(_))
            | Self::Health(_)
            | Self::RerollBane
            | Self::RaiseRarity
            | Self::Engrave
            | Self::Challenge => true,
        }
    }
}
