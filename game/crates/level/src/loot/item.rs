//! Items, and the chests and pots that hold them.

use ashroot_core::math::Vec3;
use serde::{Deserialize, Serialize};

/// The radius of a pot, in metres.
pub const POT_RADIUS: f32 = 0.4;

/// Something that a player can pick up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Key,
    Rune,
    Amber(u32),
    /// The id of a file in `items/`.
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
    /// A chest opens when a player comes near.
    Chest,
    /// A pot breaks when a bomb explodes near it.
    Pot,
}

impl Item {
    /// The item that `items/<id>.ron` defines.
    pub fn named(id: &str) -> Self {
        Self::Kind(id.to_owned())
    }

    /// The item's name in the console and in JSON.
    pub fn name(&self) -> &str {
        match self {
            Self::Key => "key",
            Self::Rune => "rune",
            Self::Amber(_) => "amber",
            Self::Kind(id) => id,
        }
    }
}
