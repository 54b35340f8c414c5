//! Keeps track of which room each player is in, and moves players between rooms.

use crate::{
    context::TickContext,
    event::Event,
    threat::Warning,
    world::{FloorState, FogOfWar, HazardWarning, Player, RoomState, living_mut},
};
use ashroot_content::RoomKind;
use ashroot_core::{ids::PlayerId, math::yaw_of};
use ashroot_level::{
    dungeon::{Room, RoomId},
    space::CollisionWorld,
};

/// Metres that a player comes into a room before they have entered it, and its doors close.
pub const ENTRY_DISTANCE: f32 = 1.8;
/// Metres inside a doorway at which a player is put who has not walked in. That is far enough to close the doors.
const DOORWAY_DISTANCE: f32 = 2.5;

/// Takes a player to the cleared room that they have picked on the map.
pub fn travel_by_map(
    player: &mut Player,
    floor_state: &mut FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Some(room) = player.input.travel.map(|room| RoomId(room.into())) else { return };
    if floor_state.can_travel_to(room) {
        place_at_center(player, context.floor.room(room), floor_state, context);
        events.push(Event::Travelled { player: player.id });
    }
}

/// Updates each player's room. Returns the player who has walked in on enemies, if one has.
pub fn enter_rooms(
    players: &mut [Player],
    floor_state: &mut FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> Option<PlayerId> {
    if floor_state.fight.is_some() {
        return None;
    }
    for player in living_mut(players) {
        let Some(room) = context.floor.room_at(player.body.feet) else { continue };
        if player.room != room.id {
            set_room(player, room, floor_state, context);
        }
        if floor_state.has_visited(room.id) || room.distance_inside(player.body.feet) < ENTRY_DISTANCE {
            continue;
        }
        events.push(Event::EnteredRoom { player: player.id, room: room.id });
        if starts_fight_on_entry(room) {
            return Some(player.id);
        }
        floor_state.rooms[room.id.0] = RoomState::Cleared;
    }
    None
}

/// The enemies of a challenge room wait until a player asks for them.
pub fn starts_fight_on_entry(room: &Room) -> bool {
    !room.enemies.is_empty() && room.kind != RoomKind::Challenge
}

/// Makes a room the player's. They have not been warned of any of its hazards yet.
pub fn set_room(player: &mut Player, room: &Room, floor_state: &mut FloorState, context: &TickContext) {
    player.room = room.id;
    let mut new_warning = || HazardWarning {
        threat: floor_state.new_hazard_id(),
        warning: Warning::default(),
        last_shown: context.now,
    };
    player.hazard_warnings = room.hazards.iter().map(|_| new_warning()).collect();
    player.pit_warning.get_or_insert_with(new_warning);
}

pub fn place_at_center(
    player: &mut Player,
    room: &Room,
    floor_state: &mut FloorState,
    context: &TickContext,
) {
    player.teleport(room.center);
    player.is_exit_armed = false;
    set_room(player, room, floor_state, context);
}

/// Stands a player as if they had just walked into a room, facing its center.
pub fn place_in_doorway(
    player: &mut Player,
    room: &Room,
    floor_state: &mut FloorState,
    context: &TickContext,
) {
    let nav_grid = &context.floor.nav_grid;
    let inside_door =
        room.doors.first().map_or(room.center, |door| door.position - door.side.outward() * DOORWAY_DISTANCE);
    let feet = nav_grid
        .nearest_walkable_where(inside_door, 4, |point| room.distance_inside(point) > 2.0)
        .unwrap_or(room.center);
    place_at_center(player, room, floor_state, context);
    player.teleport(feet);
    player.face(yaw_of(room.center - feet));
}

/// In a realm with fog of war, reveals what a player can see each time that they come to another square of it.
pub fn reveal_map(player: &mut Player, fog: &mut FogOfWar, collision: CollisionWorld, context: &TickContext) {
    let square = Some(FogOfWar::square_at(player.eye()));
    if player.fog_square != square && context.realm().fog_of_war {
        player.fog_square = square;
        fog.reveal_around(player.eye(), collision);
    }
}
