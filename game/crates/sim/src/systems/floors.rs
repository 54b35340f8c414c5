//! Starts a floor, opens its exit, and takes the players down or wins the run.

use super::{fights, pedestals, rooms};
use crate::{
    context::TickContext,
    event::{Event, Outcome},
    world::{FloorState, Pickup, Player, Progress, World, living_mut},
};
use ashroot_content::{HIGH_GROUND, RoomKind};
use ashroot_core::math::{distance_xz, horizontal, normalize_or_zero, yaw_of};
use ashroot_level::{dungeon::Room, loot::Price};

/// Metres from the center of the exit within which it takes the players.
const EXIT_REACH: f32 = 1.3;

/// Resets the world for the floor of `context`, with the players at its start, facing its first door.
pub fn arrive(world: &mut World, context: &TickContext) {
    let World { players, enemies, projectiles, floor_state, loot, progress, .. } = world;
    let floor = context.floor;
    fights::end(enemies, projectiles, floor_state);
    projectiles.shots.clear();
    projectiles.bombs.clear();
    projectiles.patches.clear();
    floor_state.reset(floor);

    let start_room = &floor.rooms[0];
    let ahead = start_room.doors.first().map_or(start_room.placement.origin, |door| door.position);
    for player in players.iter_mut() {
        rooms::place_at_center(player, start_room, floor_state, context);
        player.teleport(floor.start);
        player.face(yaw_of(normalize_or_zero(horizontal(ahead - floor.start))));
        player.inventory.keys = 0;
        player.inventory.runes = 0;
        player.fog_square = None;
        player.placed_shield = None;
        if let Some(companion) = &mut player.companion {
            companion.body.feet = floor.start;
        }
    }

    loot.opened = floor.containers().map(|_| false).collect();
    let items = floor.rooms.iter().flat_map(|room| &room.items);
    loot.pickups = items.map(|(item, position)| Pickup::lying(item.clone(), *position)).collect();
    pedestals::set_out(loot, players, context);
    for pedestal in &loot.pedestals {
        if let Price::Amber(amber) = pedestal.price {
            progress.total_shop_prices += amber;
        }
    }
}

/// Arrives on the next floor, which is that of `context`. Going down heals, and so brings the dead back.
pub fn descend(world: &mut World, context: &TickContext, events: &mut Vec<Event>) {
    arrive(world, context);
    for player in &mut world.players {
        let max_health = player.attributes.max_health;
        let share = if context.heat.denies_rest && !player.is_dead { 0.0 } else { context.mode.descent_heal };
        player.health = (player.health + max_health * share).min(max_health);
        if player.health > 0.0 {
            player.is_dead = false;
            player.killer = None;
        }
    }
    events.push(Event::Descended);
}

/// Beating the boss opens the exit. Where that is a portal, it also clears the floor; stairs must be reached first.
pub fn open_exit_after_boss(
    won: &Room,
    floor_state: &mut FloorState,
    progress: &mut Progress,
    outcome: &mut Option<Outcome>,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    if won.kind != RoomKind::Boss {
        return;
    }
    if !context.floor.exit.is_stairs {
        clear_floor(progress, outcome, context, events);
    }
    if outcome.is_none() {
        floor_state.open_exit = Some(context.floor.exit.position);
    }
}

/// Says whether a player has stepped into the exit, which takes all of them to the next floor. Stairs out of the
/// last floor win the run.
pub fn take_exit(
    players: &mut [Player],
    floor_state: &FloorState,
    progress: &mut Progress,
    outcome: &mut Option<Outcome>,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> bool {
    let Some(exit) = floor_state.open_exit.filter(|_| floor_state.fight.is_none()) else { return false };
    let mut is_taken = false;
    for player in living_mut(players) {
        let distance = distance_xz(exit, player.body.feet);
        let is_level = (player.ground_position().y - exit.y).abs() < HIGH_GROUND;
        // A portal that opens under a player must not take them away from their reward.
        player.is_exit_armed |= distance > 3.0 * EXIT_REACH;
        is_taken |= player.is_exit_armed && distance <= EXIT_REACH && is_level;
    }
    if is_taken && context.floor.exit.is_stairs {
        clear_floor(progress, outcome, context, events);
    }
    is_taken && !context.is_last_floor
}

/// Notes the time if the events show that the players are getting somewhere. The bot gives up without that.
pub fn note_progress(world: &mut World, events: &[Event]) {
    let is_progress = |event: &Event| {
        matches!(
            event,
            Event::EnemyHurt { .. }
                | Event::EnteredRoom { .. }
                | Event::Unlocked { .. }
                | Event::TookOffer { .. }
                | Event::Salvaged { .. }
                | Event::Descended
        )
    };
    if events.iter().any(is_progress) {
        world.progress.last_progress = world.now;
    }
}

fn clear_floor(
    progress: &mut Progress,
    outcome: &mut Option<Outcome>,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    progress.floors_cleared += 1;
    if context.is_last_floor {
        *outcome = Some(Outcome::Won);
        events.push(Event::Ended(Outcome::Won));
    }
}
