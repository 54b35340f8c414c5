//! Places chests and pots, and the bombs that players need to open pots and secret rooms.

use super::{
    clearance::{Surroundings, clear_ground_at},
    room_ground::RoomGround,
};
use crate::{
    dungeon::{
        floor::{Floor, Lock, Room},
        plan::FloorPlan,
        random::random_offset,
    },
    loot::{Container, ContainerKind, Item},
};
use ashroot_content::RoomKind;
use ashroot_core::{
    math::{Vec3, distance_xz, yaw_of},
    rng::Rng,
};
use std::f32::consts::TAU;

/// The radius of a chest, in metres.
pub(super) const CHEST_RADIUS: f32 = 0.6;
/// The chance that a chest holds two items and not one.
const CHEST_SECOND_ITEM_CHANCE: f32 = 0.4;
/// The chance that a pot holds an item.
const POT_ITEM_CHANCE: f32 = 0.6;
/// How many positions are tried for a chest, and for a group of pots.
const MAX_CHEST_TRIES: u32 = 40;
const MAX_POT_TRIES: u32 = 30;

/// A chest or a pot with random contents, which faces the middle of its room.
pub(super) fn roll_container(
    plan: &FloorPlan,
    room: &Room,
    kind: ContainerKind,
    position: Vec3,
    rng: &mut Rng,
) -> Container {
    let item_count = match kind {
        ContainerKind::Chest if rng.chance(CHEST_SECOND_ITEM_CHANCE) => 2,
        ContainerKind::Chest => 1,
        ContainerKind::Pot if rng.chance(POT_ITEM_CHANCE) => 1,
        ContainerKind::Pot => 0,
    };
    let is_chest = kind == ContainerKind::Chest;
    let contents =
        (0..item_count).filter_map(|_| plan.content.draw_item(is_chest, rng)).map(Item::named).collect();
    Container { kind, position, yaw: yaw_of(room.placement.origin - position), contents }
}

/// Places the realm's number of chests in combat rooms, and one in each secret room.
pub(super) fn place_chests(plan: &FloorPlan, rooms: &mut [Room], surroundings: Surroundings, attempt: u64) {
    let mut rng = plan.seed.derive("chests", attempt).rng();
    let count = rng.count(plan.realm.chests);
    let mut chosen = pick_combat_rooms(rooms, count, &mut rng);
    chosen.extend(rooms.iter().filter(|room| room.kind == RoomKind::Secret).map(|room| room.id.0));
    for index in chosen {
        let room = &mut rooms[index];
        let position = (0..MAX_CHEST_TRIES).find_map(|_| {
            let point = room.placement.origin + random_offset(&mut rng, 1.0).component_mul(&room.half_size);
            clear_ground_at(room, surroundings, point, CHEST_RADIUS)
        });
        if let Some(position) = position {
            room.containers.push(roll_container(plan, room, ContainerKind::Chest, position, &mut rng));
        }
    }
}

/// Places pots in groups of two or three, against the walls of combat rooms.
pub(super) fn place_pots(plan: &FloorPlan, floor: &mut Floor) {
    let mut rng = plan.seed.derive("pots", 0).rng();
    let count = rng.count(plan.realm.pots);
    for index in pick_combat_rooms(&floor.rooms, count, &mut rng) {
        let room = &mut floor.rooms[index];
        let ground = RoomGround { room, nav_grid: &floor.nav_grid, exit: floor.exit.position };
        let group = (0..MAX_POT_TRIES).find_map(|_| pot_group_towards(ground, rng.between(0.0, TAU)));
        for position in group.unwrap_or_default() {
            room.containers.push(roll_container(plan, room, ContainerKind::Pot, position, &mut rng));
        }
    }
}

/// Lays a bomb in the start room for each secret room, and at least one if the floor has pots.
pub(super) fn place_bombs(plan: &FloorPlan, floor: &mut Floor) {
    let Some(bomb) = plan.content.bomb_item_id() else { return };
    let has_pots = floor.containers().any(|(_, container)| container.kind == ContainerKind::Pot);
    let secret_rooms = floor.links.iter().filter(|link| link.lock == Lock::Hidden).count();
    let count = if has_pots { secret_rooms.max(1) } else { secret_rooms };
    let start = &mut floor.rooms[0];
    let towards_door =
        start.doors.first().map_or(start.center, |door| start.center.lerp(&door.position, 0.4));
    let position = floor.nav_grid.nearest_walkable(towards_door, 4).unwrap_or(start.center);
    for _ in 0..count {
        start.items.push((Item::named(bomb), position));
    }
}

/// The positions of a group of pots at the wall in the direction `yaw` from the room's middle, if one fits there.
fn pot_group_towards(ground: RoomGround, yaw: f32) -> Option<Vec<Vec3>> {
    let positions: Vec<Vec3> =
        [0.0, 0.075, 0.15].iter().filter_map(|offset| ground.outermost_point(yaw + offset)).collect();
    let is_well_spaced =
        positions.windows(2).all(|pair| (0.85..2.5).contains(&distance_xz(pair[0], pair[1])));
    let is_free = |&position: &Vec3| {
        ground.is_out_of_the_way(position, 1.0) && ground.room.is_clear_of_hazards(position, 0.5)
    };
    (positions.len() > 1 && is_well_spaced && positions.iter().all(is_free)).then_some(positions)
}

/// The indices of `count` random combat rooms. No room comes twice until all have come once.
fn pick_combat_rooms(rooms: &[Room], count: u32, rng: &mut Rng) -> Vec<usize> {
    let mut indices: Vec<usize> =
        rooms.iter().filter(|room| room.kind == RoomKind::Combat).map(|room| room.id.0).collect();
    rng.shuffle(&mut indices);
    indices.into_iter().cycle().take(count as usize).collect()
}
