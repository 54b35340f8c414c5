//! What there is to take on the floor: pedestals, pickups and containers.

use super::FloorState;
use ashroot_content::augment::Augment;
use ashroot_core::{math::Vec3, time::Ticks};
use ashroot_level::{
    dungeon::{Floor, RoomId},
    loot::{Item, Offer, PedestalKind, Price},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Loot {
    /// In the order of the floor's pedestals.
    pub pedestals: Vec<Pedestal>,
    pub pickups: Vec<Pickup>,
    /// Whether each chest is open and each pot broken, in the order of the floor's containers.
    pub opened: Vec<bool>,
}

/// Anything that holds an offer: a plain pedestal, a shop's stall, an anvil or a crate.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pedestal {
    pub room: RoomId,
    pub position: Vec3,
    pub kind: PedestalKind,
    pub offer: Option<Offer>,
    pub price: Price,
}

impl Pedestal {
    /// Those of a boss's room are not there until it is won, so that they hide no bullets and stop no dodge.
    pub fn is_present(&self, floor: &Floor, floor_state: &FloorState) -> bool {
        self.offer.is_some() || floor.room(self.room).boss().is_none() || floor_state.has_cleared(self.room)
    }
}

/// An item on the ground, or on its way there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub item: Item,
    pub position: Vec3,
    /// Where it was thrown from.
    pub from: Vec3,
    /// Counts down until it lands.
    pub air_timer: Ticks,
    /// Whether an enemy dropped it, so that it flies to a player once no fight is on.
    pub is_drop: bool,
}

impl Loot {
    /// How many offers a room has of which only one can be taken.
    pub fn choices_in_room(&self, room: RoomId) -> usize {
        self.pedestals
            .iter()
            .filter(|pedestal| pedestal.is_choice_in(room) && pedestal.offer.is_some())
            .count()
    }
}

impl Pedestal {
    pub fn augment(&self) -> Option<&Augment> {
        self.offer.as_ref()?.augment()
    }

    /// Whether it is one of the plain pedestals of a room. To take the offer of one gives up the others.
    pub(crate) fn is_choice_in(&self, room: RoomId) -> bool {
        self.room == room && self.kind == PedestalKind::Pedestal
    }
}

impl Pickup {
    /// How long a thrown item is in the air.
    pub const FLIGHT_TIME: Ticks = Ticks(40);

    pub(crate) fn lying(item: Item, position: Vec3) -> Self {
        Self { item, position, from: position, air_timer: Ticks(0), is_drop: false }
    }

    pub(crate) fn thrown(item: Item, from: Vec3, position: Vec3) -> Self {
        Self { item, position, from, air_timer: Self::FLIGHT_TIME, is_drop: false }
    }
}
