//! Places locks and their keys, the seal and runes of the realm's goal, and the exit.
//!
//! Only dead ends are locked, each has a key, and no key or rune lies behind a lock or a seal. The boss room is never
//! the only way to another room. So everything stays within reach, however players spend their keys.

use super::room_ground::RoomGround;
use crate::{
    dungeon::{
        error::FloorError,
        floor::{Exit, Floor, Lock},
        plan::FloorPlan,
        random::random_offset,
        room_graph::RoomGraph,
    },
    loot::Item,
};
use ashroot_content::{Goal, RoomKind};
use ashroot_core::{
    math::{Vec3, distance_xz},
    rng::Rng,
};
use std::cmp::Reverse;

pub(super) fn place_locks_and_exit(plan: &FloorPlan, floor: &mut Floor) -> Result<(), FloorError> {
    let mut rng = plan.seed.derive("quest", 0).rng();
    let locked_rooms = pick_rooms_to_lock(plan, floor, &mut rng);
    // Keys and runes go to the rooms that are open from the beginning. The start gets one only if there is no other.
    let is_open = |&room: &usize| {
        !locked_rooms.contains(&room) && !matches!(floor.rooms[room].kind, RoomKind::Boss | RoomKind::Secret)
    };
    let open_rooms: Vec<usize> = (1..floor.rooms.len()).filter(is_open).collect();
    let combat_rooms: Vec<usize> =
        open_rooms.iter().copied().filter(|&room| floor.rooms[room].kind == RoomKind::Combat).collect();
    for &room in &locked_rooms {
        lock_doors(floor, room, Lock::Key);
        let key_room = rng.pick(&combat_rooms).copied().unwrap_or_default();
        place_item(floor, key_room, Item::Key, &mut rng)?;
    }

    let Some(boss) = floor.rooms.iter().position(|room| room.kind == RoomKind::Boss) else { return Ok(()) };
    if plan.realm.goal != Goal::Boss {
        lock_doors(floor, boss, Lock::Seal);
    }
    floor.exit = place_exit(plan, floor, boss, false);
    if let Goal::Runes(rune_count) = plan.realm.goal
        && !open_rooms.is_empty()
    {
        // The stairs are in the furthest combat room. Each rune is as far as it can be from the start, the stairs
        // and the other runes.
        let graph = RoomGraph::new(floor.rooms.len(), floor.links.iter().map(|link| [link.a.0, link.b.0]));
        let stairs_candidates = if combat_rooms.is_empty() { &open_rooms } else { &combat_rooms };
        let stairs_room = furthest_room(floor, &graph, stairs_candidates, &[0]);
        floor.exit = place_exit(plan, floor, stairs_room, true);
        let mut used_rooms = vec![0, stairs_room];
        for _ in 0..rune_count {
            let rune_room = furthest_room(floor, &graph, &open_rooms, &used_rooms);
            used_rooms.push(rune_room);
            place_item(floor, rune_room, Item::Rune, &mut rng)?;
        }
    }
    Ok(())
}

/// Picks the dead ends whose scenes ask for a lock, and then random treasure rooms up to the realm's count.
fn pick_rooms_to_lock(plan: &FloorPlan, floor: &Floor, rng: &mut Rng) -> Vec<usize> {
    let mut locked = Vec::new();
    let mut candidates = Vec::new();
    for (index, room) in floor.rooms.iter().enumerate().skip(1) {
        if room.doors.len() != 1 || !matches!(room.kind, RoomKind::Treasure | RoomKind::Altar) {
            continue;
        }
        if plan.template(room).is_some_and(|template| template.is_locked) {
            locked.push(index);
        } else if room.kind == RoomKind::Treasure {
            candidates.push(index);
        }
    }
    rng.shuffle(&mut candidates);
    candidates.truncate((plan.realm.locked_rooms as usize).saturating_sub(locked.len()));
    locked.extend(candidates);
    locked
}

fn lock_doors(floor: &mut Floor, room: usize, lock: Lock) {
    for &door in &floor.rooms[room].doors {
        let link = &mut floor.links[door.link.0];
        link.lock = lock;
        link.lock_door = door;
    }
}

/// The candidate that is the most links from `sources`. Ties go to fewer doors, and then to more metres from the start.
fn furthest_room(floor: &Floor, graph: &RoomGraph, candidates: &[usize], sources: &[usize]) -> usize {
    let distances = graph.distances_from(sources);
    let rank = |&room: &usize| {
        let metres_from_start = distance_xz(floor.rooms[room].center, floor.start) as u32;
        (distances[room], Reverse(graph.door_count(room)), metres_from_start)
    };
    candidates.iter().copied().max_by_key(rank).unwrap_or_default()
}

/// An exit at the scene's portal marker. Without a marker, a portal is at the room's center and stairs are near it.
fn place_exit(plan: &FloorPlan, floor: &Floor, room: usize, is_stairs: bool) -> Exit {
    let room = &floor.rooms[room];
    let position = match plan.template(room).and_then(|template| template.portal) {
        Some(marker) => room.placement.apply(marker),
        None if is_stairs => {
            // The stairs keep off the center, where a player who travels to the room arrives.
            let ground = RoomGround { room, nav_grid: &floor.nav_grid, exit: room.center };
            find_stairs_position(ground).unwrap_or(room.center)
        }
        None => room.center,
    };
    Exit { room: room.id, position, is_stairs }
}

fn find_stairs_position(ground: RoomGround) -> Option<Vec3> {
    let room = ground.room;
    let is_suitable = |point| {
        let mut obstacles = room.loot_positions().chain(room.trees.iter().map(|tree| tree.position));
        ground.is_level(point, 2.0, false)
            && obstacles.all(|obstacle| distance_xz(obstacle, point) > 4.0)
            && ground.is_out_of_the_way(point, 2.0)
            && room.is_clear_of_hazards(point, 2.5)
    };
    ground.nav_grid.nearest_walkable_where(room.center, 10, is_suitable)
}

/// Lays an item on safe ground near the center of a room.
fn place_item(floor: &mut Floor, room: usize, item: Item, rng: &mut Rng) -> Result<(), FloorError> {
    let room = &mut floor.rooms[room];
    let target = room.center + random_offset(rng, 3.0);
    let is_safe = |point| {
        room.distance_inside(point) > 3.0
            && room.is_clear_of_hazards(point, 1.0)
            && room.item_positions().all(|other| distance_xz(other, point) > 1.5)
            && room.pedestals.iter().all(|pedestal| distance_xz(pedestal.position, point) > 1.5)
    };
    let Some(position) = floor.nav_grid.nearest_walkable_where(target, 8, is_safe) else {
        return Err(FloorError::in_room(room, &format!("has no safe ground for a {}", item.name())));
    };
    room.items.push((item, position));
    Ok(())
}
