//! What the bot does between fights. It knows only the visited rooms, what lies in them, and their doors.

use super::offers::{self, Preferences, Trade};
use crate::observation::{KnownDoor, Observation};
use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, normalize_or_zero, up},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::{
    dungeon::{Lock, RoomId},
    loot::{ContainerKind, Item},
};

/// The bot travels by the map rather than walk through more doors than this.
const MAX_DOORS_WALKED: usize = 2;
/// After this long without progress, it travels by the map to get out of whatever corner it is in.
const LOST_TIME: Ticks = Ticks(45 * TICK_RATE);
/// A pot within this many metres of a chest is taken to block the way to it.
const BLOCKING_POT_DISTANCE: f32 = 3.0;

pub(super) enum Task {
    Walk(Vec3),
    /// Walk to a pedestal, and take or salvage its offer.
    Trade(Trade),
    /// Walk up to a cracked wall or a pot, and throw a bomb.
    Bomb(Vec3),
    /// Go to a cleared room by the map.
    Travel(RoomId),
}

/// The unvisited room that the bot has set out for, and a point just inside its door.
pub(super) type Destination = (RoomId, Vec3);

/// A room that the search for unvisited rooms has come to.
#[derive(Clone, Copy)]
struct ReachableRoom {
    id: RoomId,
    /// The room before it, and the door that leads from there. None for the player's own room.
    entrance: Option<(RoomId, KnownDoor)>,
    /// How many doors lie between it and the player.
    doors: usize,
}

/// The first that applies of: what is worth having in the room, what a bomb would open, the exit, keys and runes
/// that were left behind, and the nearest unvisited room.
pub(super) fn choose_task(
    seen: Observation,
    destination: &mut Option<Destination>,
    preferences: Preferences,
) -> Task {
    let room = seen.player().room;
    if seen.idle_time().0 % LOST_TIME.0 == LOST_TIME.0 - 1 && seen.can_travel_to(room) {
        return Task::Travel(room);
    }
    find_trade(seen, room, preferences)
        .map(Task::Trade)
        .or_else(|| collect_loot(seen))
        .or_else(|| bomb_obstacle(seen))
        .or_else(|| leave_floor(seen, preferences))
        .or_else(|| fetch_key_or_rune(seen))
        .unwrap_or_else(|| go_to_unvisited_room(seen, destination))
}

/// A shop's pedestal may stand behind others. Once the map has twice failed to help, the bot does without.
fn find_trade(seen: Observation, room: RoomId, preferences: Preferences) -> Option<Trade> {
    offers::best_trade_in(seen, room, preferences).filter(|_| seen.idle_time().0 < 2 * LOST_TIME.0)
}

/// Walks to the nearest wanted pickup or closed chest in the room.
fn collect_loot(seen: Observation) -> Option<Task> {
    // An item may have been thrown behind pots. The bot tries for a while, and then does without.
    let is_given_up = |item: &Item| seen.idle_time() > LOST_TIME && !is_key_or_rune(item);
    let pickups = seen.pickups().filter(|(room, _)| *room == seen.player().room).map(|(_, pickup)| pickup);
    let pickups =
        pickups.filter(|pickup| offers::wants_item(seen, &pickup.item) && !is_given_up(&pickup.item));
    let chests =
        seen.closed_containers(ContainerKind::Chest).filter(|&chest| blocking_pot(seen, chest).is_none());
    let feet = seen.player().body.feet;
    pickups
        .map(|pickup| pickup.position)
        .chain(chests)
        .min_by(|a, b| distance_xz(*a, feet).total_cmp(&distance_xz(*b, feet)))
        .map(Task::Walk)
}

fn bomb_obstacle(seen: Observation) -> Option<Task> {
    if seen.idle_time().0 >= LOST_TIME.0 / 2 {
        return None;
    }
    bomb_blocking_pot(seen).or_else(|| bomb_cracked_wall(seen))
}

/// Bombs a pot that blocks a chest of the room, and backs away while the fuse burns.
fn bomb_blocking_pot(seen: Observation) -> Option<Task> {
    let player = seen.player();
    let feet = player.body.feet;
    let mut chests = seen.closed_containers(ContainerKind::Chest);
    let pot = chests.find_map(|chest| blocking_pot(seen, chest))?;
    if let Some(bomb) = seen.bombs().next() {
        Some(Task::Walk(feet + normalize_or_zero(horizontal(feet - bomb.position))))
    } else if !has_bomb(seen) {
        None
    } else if seen.collision().is_clear(player.eye(), pot + up(0.5)) {
        Some(Task::Bomb(pot))
    } else {
        Some(Task::Walk(pot))
    }
}

/// Bombs a cracked wall of the room, and backs away while the fuse burns.
fn bomb_cracked_wall(seen: Observation) -> Option<Task> {
    let wall = seen.doors(seen.player().room).find(|door| door.lock == Lock::Hidden)?;
    if seen.bombs().next().is_some() {
        Some(Task::Walk(wall.position - wall.outward * 10.0))
    } else {
        has_bomb(seen).then_some(Task::Bomb(wall.position))
    }
}

/// Makes for the exit, once that is open and its room has been found.
fn leave_floor(seen: Observation, preferences: Preferences) -> Option<Task> {
    let (exit_room, portal) = seen.open_exit()?;
    // Before leaving, the bot goes back for what it can now afford, or now needs.
    let mut cleared = seen.cleared_rooms().filter(|&room| seen.can_travel_to(room));
    if let Some(room) = cleared.find(|&room| find_trade(seen, room, preferences).is_some()) {
        Some(Task::Travel(room))
    } else if seen.player().room != exit_room {
        Some(Task::Travel(exit_room))
    } else if seen.player().is_exit_armed {
        Some(Task::Walk(portal))
    } else {
        // The portal works only once the player has stood clear of it.
        Some(Task::Walk(seen.doors(exit_room).next().map_or(portal, |door| door.position)))
    }
}

/// Travels to a cleared room in which a key or a rune is lying.
fn fetch_key_or_rune(seen: Observation) -> Option<Task> {
    let mut rooms = seen.pickups().filter(|(_, pickup)| is_key_or_rune(&pickup.item)).map(|(room, _)| room);
    rooms.find(|&room| seen.can_travel_to(room)).map(Task::Travel)
}

/// Makes for the nearest unvisited room, but leaves the boss's until last.
fn go_to_unvisited_room(seen: Observation, destination: &mut Option<Destination>) -> Task {
    // The bot keeps to its destination. The way may lead through a room from which another looks nearer, and so
    // back again for ever.
    if let Some((id, goal)) = *destination
        && seen.room_at(goal) == Some(id)
        && !seen.has_visited(id)
    {
        return Task::Walk(goal);
    }
    let unvisited = reachable_rooms(seen).into_iter().filter(|room| !seen.has_visited(room.id));
    let nearest = unvisited.min_by_key(|room| room.entrance.is_some_and(|(_, door)| door.leads_to_boss));
    let Some(ReachableRoom { entrance: Some((previous_room, door)), doors, .. }) = nearest else {
        return Task::Walk(seen.room_center());
    };
    if doors > MAX_DOORS_WALKED {
        return Task::Travel(previous_room);
    }
    *destination = Some((door.to, door.far_side));
    Task::Walk(door.far_side)
}

/// The rooms that the player can get to through visited rooms, the nearest first.
fn reachable_rooms(seen: Observation<'_>) -> Vec<ReachableRoom> {
    let mut found = vec![ReachableRoom { id: seen.player().room, entrance: None, doors: 0 }];
    let mut next = 0;
    while let Some(&room) = found.get(next) {
        next += 1;
        if !seen.has_visited(room.id) {
            continue;
        }
        for door in seen.doors(room.id) {
            if can_pass(seen, door) && found.iter().all(|known| known.id != door.to) {
                found.push(ReachableRoom {
                    id: door.to,
                    entrance: Some((room.id, door)),
                    doors: room.doors + 1,
                });
            }
        }
    }
    found
}

/// Whether a door is open, or would open if the player walked up to it.
fn can_pass(seen: Observation, door: KnownDoor) -> bool {
    match door.lock {
        Lock::None => true,
        Lock::Key => seen.player().inventory.keys > 0,
        Lock::Seal => seen.is_goal_met(),
        Lock::Hidden => false,
    }
}

fn blocking_pot(seen: Observation, chest: Vec3) -> Option<Vec3> {
    seen.closed_containers(ContainerKind::Pot).find(|&pot| distance_xz(pot, chest) < BLOCKING_POT_DISTANCE)
}

fn has_bomb(seen: Observation) -> bool {
    seen.bomb_item_id().is_some_and(|bomb| seen.player().inventory.count(bomb) > 0)
}

fn is_key_or_rune(item: &Item) -> bool {
    matches!(item, Item::Key | Item::Rune)
}
