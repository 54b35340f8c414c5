//! What is picked up, carried and offered, and what it comes out of.

mod kind;
mod pouch;
mod ware;

pub use kind::{ItemEffect, ItemDef};
pub use pouch::Inventory;
pub use ware::{Price, PedestalKind, Offer};

use crate::{math::Vec3, time::Ticks};
use serde::{Deserialize, Serialize};

/// Metres from the middle of a pot to its side.
pub const POT_RADIUS: f32 = 0.4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Key,
    Rune,
    Amber(u32),
    /// The stem of a file in `items/`.
    Kind(String),
}

/// A chest or a pot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Container {
    pub kind: ContainerKind,
    pub position: Vec3,
    pub yaw: f32,
    pub contents: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[strum(serialize_all = "snake_case")]
pub enum ContainerKind {
    /// Opens when the player comes near.
    Chest,
    /// A bomb breaks it.
    Pot,
}

/// An item that can be picked up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub item: Item,
    pub position: Vec3,
    /// Where it was thrown from, and the time until it lands.
    pub from: Vec3,
    pub air_timer: Ticks,
    /// Whether it flies to the player once no fight is on.
    pub is_drop: bool,
}

impl Item {
    pub fn named(name: &str) -> Self {
        Self::Kind(name.to_owned())
    }

    /// Its name in the console and in JSON.
    pub fn name(&self) -> &str {
        match self {
            Self::Key => "key",
            Self::Rune => "rune",
            Self::Amber(_) => "amber",
            Self::Kind(name) => name,
        }
    }
}

impl Pickup {
    /// How long a thrown item is in the air.
    pub const FLIGHT_TIME: Ticks = Ticks(40);

    pub(crate) fn lying(item: Item, at: Vec3) -> Self {
        Self { item, position: at, from: at, air_timer: Ticks(0), is_drop: false }
    }

    pub(crate) fn thrown(item: Item, from: Vec3, at: Vec3) -> Self {
        Self { item, position: at, from, air_timer: Self::FLIGHT_TIME, is_drop: false }
    }
}
