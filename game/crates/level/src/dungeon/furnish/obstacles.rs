//! Builds a floor's solids and its nav grid.
//!
//! Scenes, rock, pedestals and crates are fixed. Chests and trees are then placed at random, the nav grid is built, and
//! every room is checked: its doors and markers must be walkable. If one is not, the chests and trees are placed anew.

use super::{chests, trees};
use crate::{
    dungeon::{
        error::FloorError,
        floor::{Room, Tree},
        plan::FloorPlan,
        rock::Rock,
    },
    loot::{ContainerKind, PedestalKind},
    space::{CollisionWorld, NavGrid, Reachability, Solids, Tile},
};
use ashroot_content::{ROOM_SIZE, Side, WALL_HEIGHT};
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, distance_xz, up},
};

/// How often trees are planted: in a room that gets none, and on the whole floor when they turn out to block something.
const MAX_ATTEMPTS: u64 = 8;
/// The sizes of the solids of chests and crates, in metres.
const CHEST_HEIGHT: f32 = 0.8;
const CRATE_HALF_WIDTH: f32 = 0.6;
const CRATE_HEIGHT: f32 = 1.2;

/// Adds chests and trees to the rooms, and returns the floor's solids and nav grid.
pub(super) fn build(
    plan: &FloorPlan,
    rooms: &mut [Room],
    rock: Option<&Rock>,
    are_rooms_linked: bool,
) -> Result<(Solids, NavGrid), FloorError> {
    let mut fixed: Vec<Solid> = rooms.iter().flat_map(|room| fixed_solids(plan, room)).collect();
    fixed.extend(rock.iter().flat_map(|rock| rock.build_solids()));
    let fixed_only = Solids::new(fixed.clone());
    // The nav grid spreads from the first room, or from every room if nothing links them.
    let start_rooms = if are_rooms_linked { &rooms[..1] } else { &rooms[..] };
    let starts: Vec<Vec3> = start_rooms.iter().map(|room| entrance(plan, room)).collect();
    let (min, max) = rock.map_or_else(|| bounds_of(rooms), Rock::bounds);
    let marked_container_counts: Vec<usize> = rooms.iter().map(|room| room.containers.len()).collect();

    let mut attempt = 0;
    loop {
        for (room, &count) in rooms.iter_mut().zip(&marked_container_counts) {
            room.containers.truncate(count);
        }
        chests::place_chests(plan, rooms, fixed_only.without_doors(), attempt);
        let mut all = fixed.clone();
        for room in rooms.iter_mut() {
            room.trees = plant_until_some_fit(plan, room, fixed_only.without_doors(), attempt);
            all.extend(tree_and_chest_solids(room));
        }
        let solids = Solids::new(all);
        let nav_grid = NavGrid::build_from(solids.without_doors(), min, max, &starts);
        attempt += 1;
        match finish_rooms(plan, rooms, &nav_grid) {
            Ok(()) => return Ok((solids, nav_grid)),
            Err(error) if attempt == MAX_ATTEMPTS => return Err(error),
            Err(_) => {}
        }
    }
}

/// All of a room's solids except its trees and chests, in world coordinates.
pub(super) fn fixed_solids(plan: &FloorPlan, room: &Room) -> Vec<Solid> {
    let origin = room.placement.origin;
    let mut solids = Vec::new();
    if let Some(template) = plan.template(room) {
        solids.extend(template.solids.iter().map(|solid| room.placement.apply_to_solid(solid)));
    }
    solids.extend_from_slice(&room.doorway_walls);
    for pedestal in &room.pedestals {
        solids.push(Solid::post(pedestal.position, PedestalKind::RADIUS, PedestalKind::HEIGHT));
    }
    for position in &room.crates {
        let extent = Vec3::new(CRATE_HALF_WIDTH, 0.0, CRATE_HALF_WIDTH);
        solids.push(Solid::block(position - extent, position + extent + up(CRATE_HEIGHT)));
    }
    // Invisible walls stand on top of the outer ones, so that no tall rock or trunk is a way out of a fight.
    for side in Side::ALL {
        let corner = |x: f32| origin + side.rotate(Vec3::new(x, 0.0, 1.0)).component_mul(&room.half_size);
        solids.push(Solid::block(
            corner(-1.0) - side.outward() + up(WALL_HEIGHT),
            corner(1.0) + up(ROOM_SIZE * 2.0),
        ));
    }
    solids
}

fn tree_and_chest_solids(room: &Room) -> impl Iterator<Item = Solid> {
    let trunks = room.trees.iter().map(|tree| tree.trunk.clone());
    let chests = room.containers.iter().filter(|container| container.kind == ContainerKind::Chest);
    trunks.chain(chests.map(|chest| Solid::post(chest.position, chests::CHEST_RADIUS, CHEST_HEIGHT)))
}

fn entrance(plan: &FloorPlan, room: &Room) -> Vec3 {
    plan.template(room).map_or(room.center, |template| room.placement.apply(template.entrance()))
}

/// The minimum and maximum corner of the rectangle that holds all the rooms.
fn bounds_of(rooms: &[Room]) -> (Vec3, Vec3) {
    let min = rooms.iter().map(|room| room.placement.origin - room.half_size).reduce(|a, b| a.inf(&b));
    let max = rooms.iter().map(|room| room.placement.origin + room.half_size).reduce(|a, b| a.sup(&b));
    min.zip(max).unwrap_or_default()
}

fn plant_until_some_fit(
    plan: &FloorPlan,
    room: &Room,
    collision: CollisionWorld,
    first_attempt: u64,
) -> Vec<Tree> {
    (first_attempt..first_attempt + MAX_ATTEMPTS)
        .map(|attempt| trees::plant_trees(plan, room, collision, attempt))
        .find(|trees| !trees.is_empty())
        .unwrap_or_default()
}

/// Checks that each room can be played, and sets its center and its spawn points on the ground.
fn finish_rooms(plan: &FloorPlan, rooms: &mut [Room], nav_grid: &NavGrid) -> Result<(), FloorError> {
    let is_single_room = rooms.len() == 1;
    for room in rooms {
        // In a run, a cramped room goes without trees so that there is still a floor. Trying it out reports the error.
        let has_tree_areas = plan.template(room).is_some_and(|template| !template.tree_areas.is_empty());
        if is_single_room && has_tree_areas && room.trees.is_empty() {
            return Err(FloorError::in_room(
                room,
                "has no place for a tree: it needs a tree area with 5 m of open, level ground",
            ));
        }
        room.center = find_safe_center(room, nav_grid)
            .ok_or_else(|| FloorError::in_room(room, "has no safe way on foot to its middle"))?;
        if !is_everything_walkable(room, nav_grid) {
            return Err(FloorError::in_room(room, "has a doorway or a marker that cannot be walked to"));
        }
        for point in &mut room.spawn_points {
            *point = nav_grid.ground_position(Tile::at(*point));
        }
    }
    Ok(())
}

fn find_safe_center(room: &Room, nav_grid: &NavGrid) -> Option<Vec3> {
    let is_safe = |point: Vec3| {
        room.distance_inside(point) > 3.0
            && room.pedestals.iter().all(|pedestal| distance_xz(pedestal.position, point) > 1.7)
            && room.trees.iter().all(|tree| distance_xz(tree.position, point) > 1.5)
            && room.is_clear_of_hazards(point, 1.0)
    };
    let tile = nav_grid.nearest_walkable_where(room.placement.origin, 12, is_safe)?;
    Some(nav_grid.ground_position(tile))
}

fn is_everything_walkable(room: &Room, nav_grid: &NavGrid) -> bool {
    let is_walkable = |point: Vec3| nav_grid.reachability(Tile::at(point)) == Reachability::Walking;
    room.doors.iter().all(|door| is_walkable(door.position))
        && room.spawn_points.iter().all(|&point| is_walkable(point))
        && room.item_positions().all(is_walkable)
        // Pedestals and chests are solid, so a walkable tile nearby is enough.
        && room.loot_positions().all(|position| nav_grid.nearest_walkable(position, 2).is_some())
}
