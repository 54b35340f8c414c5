//! Items, and the chests and pots that hold them.

use ashroot_core::math::Vec3;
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
