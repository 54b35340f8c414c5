//! What the bot does between fights. It knows only the visited rooms, what lies in them, and their doors.

use super::{
    offers::{self, Preferences, Trade},
    perception::{self, closed_containers},
};
use ashroot_content::RoomKind;
use ashroot_core::{
    math::{Vec3, distance_xz, horizontal, normalize_or_zero, up},
    time::{TICK_RATE, Ticks},
};
use ashroot_level::{
    dungeon::{Door, Lock, RoomId},
    loot::{ContainerKind, Item},
};
use ashroot_sim::run::PlayerView;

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
struct ReachableRoom<'a> {
    id: RoomId,
    /// The room before it, and the door that leads from there. None for the player's own room.
    entrance: Option<(RoomId, &'a Door)>,
    /// How many doors lie between it and the player.
    doors: usize,
}

/// The first that applies of: what is worth having in the room, what a bomb would open, the exit, keys and runes
/// that were left behind, and the nearest unvisited room.
pub(super) fn choose_task(
    view: PlayerView,
    destination: &mut Option<Destination>,
    preferences: Preferences,
) -> Task {
    let room = view.player().room;
    if idle_time(view).0 % LOST_TIME.0 == LOST_TIME.0 - 1 && view.can_travel_to(room) {
        return Task::Travel(room);
    }
    find_trade(view, room, preferences)
        .map(Task::Trade)
        .or_else(|| collect_loot(view))
        .or_else(|| bomb_obstacle(view))
        .or_else(|| leave_floor(view, preferences))
        .or_else(|| fetch_key_or_rune(view))
        .unwrap_or_else(|| go_to_unvisited_room(view, destination))
}

/// The time since any player made progress.
fn idle_time(view: PlayerView) -> Ticks {
    view.world().now.since(view.world().progress.last_progress)
}

/// A shop's pedestal may stand behind others. Once the map has twice failed to help, the bot does without.
fn find_trade(view: PlayerView, room: RoomId, preferences: Preferences) -> Option<Trade> {
    offers::best_trade_in(view, room, preferences).filter(|_| idle_time(view).0 < 2 * LOST_TIME.0)
}

/// Walks to the nearest wanted pickup or closed chest in the room.
fn collect_loot(view: PlayerView) -> Option<Task> {
    // An item may have been thrown behind pots. The bot tries for a while, and then does without.
    let is_given_up = |item: &Item| idle_time(view) > LOST_TIME && !is_key_or_rune(item);
    let pickups = view.world().loot.pickups.iter();
    let pickups =
        pickups.filter(|pickup| offers::wants_item(view, &pickup.item) && !is_given_up(&pickup.item));
    let chests =
        closed_containers(view, ContainerKind::Chest).filter(|&chest| blocking_pot(view, chest).is_none());
    let feet = view.player().body.feet;
    pickups
        .map(|pickup| pickup.position)
        .chain(chests)
        .filter(|&position| is_in_room(view, position))
        .min_by(|a, b| distance_xz(*a, feet).total_cmp(&distance_xz(*b, feet)))
        .map(Task::Walk)
}

fn bomb_obstacle(view: PlayerView) -> Option<Task> {
    if idle_time(view).0 >= LOST_TIME.0 / 2 {
        return None;
    }
    bomb_blocking_pot(view).or_else(|| bomb_cracked_wall(view))
}

/// Bombs a pot that blocks a chest of the room, and backs away while the fuse burns.
fn bomb_blocking_pot(view: PlayerView) -> Option<Task> {
    let player = view.player();
    let feet = player.body.feet;
    let mut chests = closed_containers(view, ContainerKind::Chest).filter(|&chest| is_in_room(view, chest));
    let pot = chests.find_map(|chest| blocking_pot(view, chest))?;
    if let Some(bomb) = perception::bombs(view).next() {
        Some(Task::Walk(feet + normalize_or_zero(horizontal(feet - bomb.position))))
    } else if !has_bomb(view) {
        None
    } else if view.collision().is_clear(player.eye(), pot + up(0.5)) {
        Some(Task::Bomb(pot))
    } else {
        Some(Task::Walk(pot))
    }
}

/// Bombs a cracked wall of the room, and backs away while the fuse burns.
fn bomb_cracked_wall(view: PlayerView) -> Option<Task> {
    let is_cracked = |door: &&Door| {
        view.floor().link(door.link).lock == Lock::Hidden && !view.world().floor_state.is_open(door.link)
    };
    let wall = view.room().doors.iter().find(is_cracked)?;
    if perception::bombs(view).next().is_some() {
        Some(Task::Walk(wall.position - wall.side.outward() * 10.0))
    } else {
        has_bomb(view).then_some(Task::Bomb(wall.position))
    }
}

/// Makes for the exit, once that is open and its room has been found.
fn leave_floor(view: PlayerView, preferences: Preferences) -> Option<Task> {
    let level = &view.world().floor_state;
    let exit_room = view.floor().exit.room;
    let portal = level.open_exit.filter(|_| level.has_visited(exit_room))?;
    // Before leaving, the bot goes back for what it can now afford, or now needs.
    let mut cleared = view.floor().rooms.iter().filter(|room| view.can_travel_to(room.id));
    if let Some(room) = cleared.find(|room| find_trade(view, room.id, preferences).is_some()) {
        Some(Task::Travel(room.id))
    } else if view.player().room != exit_room {
        Some(Task::Travel(exit_room))
    } else if view.player().is_exit_armed {
        Some(Task::Walk(portal))
    } else {
        // The portal works only once the player has stood clear of it.
        Some(Task::Walk(view.room().doors.first().map_or(portal, |door| door.position)))
    }
}

/// Travels to a cleared room in which a key or a rune is lying.
fn fetch_key_or_rune(view: PlayerView) -> Option<Task> {
    let pickups = view.world().loot.pickups.iter().filter(|pickup| is_key_or_rune(&pickup.item));
    let mut rooms = pickups.filter_map(|pickup| view.floor().room_at(pickup.position));
    rooms.find(|room| view.can_travel_to(room.id)).map(|room| Task::Travel(room.id))
}

/// Makes for the nearest unvisited room, but leaves the boss's until last.
fn go_to_unvisited_room(view: PlayerView, destination: &mut Option<Destination>) -> Task {
    let level = &view.world().floor_state;
    let floor = view.floor();
    // The bot keeps to its destination. The way may lead through a room from which another looks nearer, and so
    // back again for ever.
    if let Some((id, goal)) = *destination
        && floor.room_at(goal).is_some_and(|room| room.id == id)
        && !level.has_visited(id)
    {
        return Task::Walk(goal);
    }
    let unvisited = reachable_rooms(view).into_iter().filter(|room| !level.has_visited(room.id));
    let nearest = unvisited.min_by_key(|room| floor.room(room.id).kind == RoomKind::Boss);
    let Some(ReachableRoom { entrance: Some((previous_room, door)), doors, .. }) = nearest else {
        return Task::Walk(view.room().center);
    };
    if doors > MAX_DOORS_WALKED {
        return Task::Travel(previous_room);
    }
    let far_door = floor.far_end(door);
    let goal = far_door.position - far_door.side.outward() * 3.0;
    *destination = Some((door.to, goal));
    Task::Walk(goal)
}

/// The rooms that the player can get to through visited rooms, the nearest first.
fn reachable_rooms(view: PlayerView<'_>) -> Vec<ReachableRoom<'_>> {
    let mut found = vec![ReachableRoom { id: view.player().room, entrance: None, doors: 0 }];
    let mut next = 0;
    while let Some(&room) = found.get(next) {
        next += 1;
        if !view.world().floor_state.has_visited(room.id) {
            continue;
        }
        for door in &view.floor().room(room.id).doors {
            if can_pass(view, door) && found.iter().all(|known| known.id != door.to) {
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
fn can_pass(view: PlayerView, door: &Door) -> bool {
    view.world().floor_state.is_open(door.link)
        || match view.floor().link(door.link).lock {
            Lock::Key => view.player().inventory.keys > 0,
            Lock::Seal => view.is_goal_met(),
            Lock::None | Lock::Hidden => false,
        }
}

fn blocking_pot(view: PlayerView, chest: Vec3) -> Option<Vec3> {
    closed_containers(view, ContainerKind::Pot).find(|&pot| distance_xz(pot, chest) < BLOCKING_POT_DISTANCE)
}

fn has_bomb(view: PlayerView) -> bool {
    view.content().bomb_item_id().is_some_and(|bomb| view.player().inventory.count(bomb) > 0)
}

fn is_in_room(view: PlayerView, point: Vec3) -> bool {
    view.room().distance_inside(point) > 0.0
}

fn is_key_or_rune(item: &Item) -> bool {
    matches!(item, Item::Key | Item::Rune)
}
