//! What has changed on the floor that the players are on: rooms cleared, locks opened, and the fight.

use super::{ArenaState, FogOfWar, TriggerStates};
use crate::threat::HAZARD_IDS;
use ashroot_content::RoomKind;
use ashroot_core::{
    ids::{Depth, ThreatId},
    math::Vec3,
    time::Ticks,
};
use ashroot_level::dungeon::{Floor, LinkId, Lock, RoomId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FloorState {
    pub depth: Depth,
    /// In the order of the rooms' ids.
    pub rooms: Vec<RoomState>,
    pub fight: Option<Fight>,
    pub fog: FogOfWar,
    /// Where the way down is, once the boss is dead.
    pub open_exit: Option<Vec3>,
    pub triggers: TriggerStates,
    pub arena: ArenaState,
    /// Whether each link is open, in the order of the links' ids.
    pub(crate) unlocked: Vec<bool>,
    /// How many threat ids the run has given to hazards.
    hazard_ids_used: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomState {
    Unvisited,
    Cleared,
}

/// A fight in progress. The doors of its room are closed, and every living player is inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub room: RoomId,
    pub waves_spawned: u32,
    pub began: Ticks,
    /// Whether a player asked for it, in a challenge room.
    pub(crate) is_challenge: bool,
}

impl FloorState {
    /// The room whose doors are closed for a fight.
    pub fn fight_room(&self) -> Option<RoomId> {
        self.fight.map(|fight| fight.room)
    }

    pub fn has_visited(&self, room: RoomId) -> bool {
        self.rooms[room.0] != RoomState::Unvisited || self.fight_room() == Some(room)
    }

    pub fn has_cleared(&self, room: RoomId) -> bool {
        self.rooms[room.0] == RoomState::Cleared
    }

    /// Whether a link has no lock, or has had it opened.
    pub fn is_open(&self, link: LinkId) -> bool {
        self.unlocked[link.0]
    }

    /// Whether the map would take a player to a room now.
    pub fn can_travel_to(&self, room: RoomId) -> bool {
        self.fight.is_none() && self.rooms.get(room.0) == Some(&RoomState::Cleared)
    }

    /// How many rooms with enemies have not been cleared, aside from the boss's and the challenges.
    pub fn fights_left(&self, floor: &Floor) -> usize {
        let fights =
            floor.rooms.iter().filter(|room| room.kind == RoomKind::Combat && !room.enemies.is_empty());
        fights.filter(|room| !self.has_cleared(room.id)).count()
    }

    /// Makes it the state of a floor that nobody has been on.
    pub(crate) fn reset(&mut self, floor: &Floor) {
        *self = Self {
            depth: floor.depth,
            rooms: vec![RoomState::Unvisited; floor.rooms.len()],
            unlocked: floor.links.iter().map(|link| link.lock == Lock::None).collect(),
            hazard_ids_used: self.hazard_ids_used,
            ..Self::default()
        };
    }

    pub(crate) fn new_hazard_id(&mut self) -> ThreatId {
        self.hazard_ids_used = self.hazard_ids_used.wrapping_add(1);
        ThreatId(self.hazard_ids_used | HAZARD_IDS)
    }
}
