//! What is picked up and carried, and what it comes out of.

use crate::{math::Vec3, time::Ticks};
use serde::{Deserialize, Serialize};

/// Metres from the middle of a pot to its side.
pub const POT_RADIUS: f32 = 0.4;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum_macros::Display,
    strum_macros::EnumString,
    strum_macros::VariantNames,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Item {
    Key,
    Bomb,
    Rune,
    /// Drunk as it is picked up, and left lying at full health.
    Potion,
}

/// A chest or a pot.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cache {
    pub kind: CacheKind,
    pub at: Vec3,
    pub yaw: f32,
    pub holds: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum CacheKind {
    /// Opens when the player comes near.
    Chest,
    /// A bomb breaks it.
    Pot,
}

/// An item that can be picked up.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pickup {
    pub item: Item,
    pub at: Vec3,
    /// Where it was thrown from, and the time until it lands.
    pub from: Vec3,
    pub airborne: Ticks,
}

/// What the player carries. Keys and runes are left behind with their floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pouch {
    pub keys: u32,
    pub bombs: u32,
    pub runes: u32,
}

impl Pickup {
    /// How long a thrown item is in the air.
    pub const FLIGHT: Ticks = Ticks(40);

    pub(crate) fn lying(item: Item, at: Vec3) -> Self {
        Self { item, at, from: at, airborne: Ticks(0) }
    }

    pub(crate) fn thrown(item: Item, from: Vec3, at: Vec3) -> Self {
        Self { item, at, from, airborne: Self::FLIGHT }
    }
}

impl Pouch {
    /// The count of an item; none for one that is not carried.
    pub(crate) fn pocket(&mut self, item: Item) -> Option<&mut u32> {
        match item {
            Item::Key => Some(&mut self.keys),
            Item::Bomb => Some(&mut self.bombs),
            Item::Rune => Some(&mut self.runes),
            Item::Potion => None,
        }
    }

    /// Takes everything out.
    pub(crate) fn empty(&mut self) -> impl Iterator<Item = Item> + use<> {
        let Self { keys, bombs, runes } = std::mem::take(self);
        let counts = [(Item::Key, keys), (Item::Bomb, bombs), (Item::Rune, runes)];
        counts.into_iter().flat_map(|(item, count)| std::iter::repeat_n(item, count as usize))
    }
}
