//! What is picked up, carried and offered, and what it comes out of.

mod kind;
mod pouch;
mod ware;

pub use kind::{ItemEffect, ItemDef};
pub use pouch::Inventory;
pub use ware::{Price, PedestalKind, Offer};

use crate::{math::Vec3, time::Ticks};
use serde::{Deserialize, Serialize};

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
