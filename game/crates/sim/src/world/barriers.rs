//! The solids that come and go: locked doors, the gates of a fight, and the gates and breakables of rooms' triggers.
//! The moving platforms are kept beside them.

use super::{FloorState, Platforms, TriggerId};
use ashroot_content::Content;
use ashroot_core::geometry::Solid;
use ashroot_level::{
    dungeon::{Floor, RoomId},
    space::CollisionWorld,
};
use std::collections::BTreeMap;

/// This follows from the floor and its state, and is worked out again when a lock opens or a trigger fires.
#[derive(Clone, Debug, Default)]
pub(crate) struct Barriers {
    between_fights: Vec<Solid>,
    /// What stands during a fight, for each room that has more than its doors.
    in_fights: BTreeMap<RoomId, Vec<Solid>>,
    pub platforms: Platforms,
    /// The phase of the boss fight whose solids and nav grid are in force. It does not change within a tick.
    pub arena_phase: u32,
}

impl Barriers {
    pub fn new(floor: &Floor, state: &FloorState, content: &Content) -> Self {
        let locked = floor.links.iter().zip(&state.unlocked).filter(|(_, is_open)| !**is_open);
        let mut between_fights: Vec<Solid> = locked.filter_map(|(link, _)| link.barrier()).collect();
        let mut in_fights = BTreeMap::new();
        for room in &floor.rooms {
            for (index, trigger) in room.triggers(content).iter().enumerate() {
                if state.triggers.fired_at(TriggerId { room: room.id, index }).is_none() {
                    for solid in trigger.barriers().map(|solid| room.placement.apply_to_solid(solid)) {
                        in_fights.entry(room.id).or_insert_with(|| room.gates.clone()).push(solid.clone());
                        between_fights.push(solid);
                    }
                }
            }
        }
        Self { between_fights, in_fights, ..Self::default() }
    }

    /// All that is solid now. In a fight, the room's gates stand in every doorway where a lock could matter.
    pub fn collision<'a>(&'a self, floor: &'a Floor, state: &FloorState) -> CollisionWorld<'a> {
        let doors = match state.fight_room() {
            Some(room) => self.in_fights.get(&room).unwrap_or(&floor.room(room).gates),
            None => &self.between_fights,
        };
        let (solids, _) = floor.space_in_phase(self.arena_phase);
        solids.with_doors(doors).with_moving(&self.platforms.solids)
    }
}
