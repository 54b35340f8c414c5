//! Starts a room's fight, sends its waves, and ends it.

use super::{rooms, spawning::Spawner};
use crate::{
    context::TickContext,
    event::Event,
    world::{Enemies, Fight, FloorState, Player, Projectiles, RoomState, living_mut},
};
use ashroot_core::ids::PlayerId;
use ashroot_level::dungeon::Room;

/// Starts the fight of the room that a player is in, with its first wave.
pub fn start(
    starter: PlayerId,
    players: &mut [Player],
    enemies: &mut Enemies,
    projectiles: &mut Projectiles,
    floor_state: &mut FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let room = context.floor.room(players[starter.index()].room);
    close_doors(starter, players, projectiles, floor_state, context, events).waves_spawned = 1;
    Spawner { enemies, players, room, context, events }.spawn_wave(0);
}

/// Closes the doors of the room that a player is in. Any other player who is not well inside is brought to them.
pub fn close_doors<'a>(
    starter: PlayerId,
    players: &mut [Player],
    projectiles: &mut Projectiles,
    floor_state: &'a mut FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> &'a mut Fight {
    let room = context.floor.room(players[starter.index()].room);
    let meeting_point = players[starter.index()].ground_position();
    for player in living_mut(players).filter(|player| player.id != starter) {
        if room.distance_inside(player.body.feet) < rooms::ENTRY_DISTANCE {
            player.teleport(meeting_point);
            events.push(Event::Travelled { player: player.id });
        }
        if player.room != room.id {
            rooms::set_room(player, room, floor_state, context);
        }
    }
    projectiles.bullets.invalidate_sweeps();
    events.push(Event::DoorsClosed);
    floor_state.fight.insert(Fight {
        room: room.id,
        waves_spawned: 0,
        began: context.now,
        is_challenge: false,
    })
}

/// Once the enemies are dead, sends the next wave or opens the doors. Returns the room if it has just been won.
pub fn advance<'a>(
    players: &[Player],
    enemies: &mut Enemies,
    projectiles: &mut Projectiles,
    floor_state: &mut FloorState,
    context: &TickContext<'a>,
    events: &mut Vec<Event>,
) -> Option<&'a Room> {
    let fight = floor_state.fight.as_mut().filter(|_| enemies.is_empty())?;
    let room = context.floor.room(fight.room);
    if !enemies.held_back.is_empty() {
        Spawner { enemies, players, room, context, events }.spawn_next_group(false);
        return None;
    }
    if fight.waves_spawned < room.wave_count() {
        Spawner { enemies, players, room, context, events }.spawn_wave(fight.waves_spawned);
        fight.waves_spawned += 1;
        return None;
    }
    // A challenge room counts as cleared from the moment that it is entered. The console can start a fight in any
    // other room that is cleared, and that fight wins nothing.
    let is_won = fight.is_challenge || !floor_state.has_cleared(room.id);
    end(enemies, projectiles, floor_state);
    floor_state.rooms[room.id.0] = RoomState::Cleared;
    events.push(Event::DoorsOpened);
    is_won.then_some(room)
}

/// Opens the doors, and removes all enemies and their attacks.
pub fn end(enemies: &mut Enemies, projectiles: &mut Projectiles, floor_state: &mut FloorState) {
    floor_state.fight = None;
    enemies.all.clear();
    enemies.held_back.clear();
    projectiles.clear_enemy_attacks();
    projectiles.special_attack_sources = Default::default();
}
