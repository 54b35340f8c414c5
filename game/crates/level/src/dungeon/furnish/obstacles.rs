//! Builds a floor's solids and its nav grid.
//!
//! Scenes, rock, pedestals and crates are fixed. Boughs, chests and trees are then placed at random, the nav grid is
//! built, and every room is checked: its doors and markers must be walkable. If one is not, that room's boughs grow
//! straight, and the chests and trees are placed anew.

use super::{boughs::BoughGrower, chests, clearance::Surroundings, trees};
use crate::{
    dungeon::{
        error::FloorError,
        floor::{Room, Tree},
        plan::FloorPlan,
        rock::Rock,
        scene_space,
        validate::MIN_SPAWN_TO_DOOR,
    },
    loot::{ContainerKind, PedestalKind},
    space::{NavGrid, NavNode, NavWorld, Ride, Solids},
};
use ashroot_content::BoughMarker;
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

/// Adds boughs, chests and trees to the rooms, and returns the floor's solids and nav grid. `bough_markers` has a list
/// for each room, in world coordinates.
pub(super) fn build(
    plan: &FloorPlan,
    rooms: &mut [Room],
    bough_markers: &[Vec<BoughMarker>],
    rock: Option<&Rock>,
    are_rooms_linked: bool,
) -> Result<(Solids, NavGrid), FloorError> {
    let mut fixed: Vec<Solid> = rooms.iter().flat_map(|room| fixed_solids(plan, room)).collect();
    fixed.extend(rock.iter().flat_map(|rock| rock.build_solids()));
    let fixed_only = Solids::new(fixed.clone());
    let swept = swept_solids(plan, rooms);
    let rides: Vec<Ride> = rooms
        .iter()
        .filter_map(|room| Some((plan.template(room)?, room.placement)))
        .flat_map(|(template, placement)| {
            scene_space::rides(template, placement, &plan.content.hazards, fixed_only.without_doors())
        })
        .collect();

    let grower = BoughGrower { plan, fixed: &fixed_only, swept: swept.without_doors() };
    for (room, markers) in rooms.iter_mut().zip(bough_markers) {
        room.boughs = grower.grow(room, markers);
    }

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
        let bough_solids: Vec<Solid> =
            rooms.iter().flat_map(|room| &room.boughs).flat_map(|bough| bough.solids()).collect();
        let surroundings =
            Surroundings { collision: fixed_only.with_doors(&bough_solids), swept: swept.without_doors() };
        chests::place_chests(plan, rooms, surroundings, attempt);
        let mut all = [&fixed[..], &bough_solids].concat();
        for room in rooms.iter_mut() {
            room.trees = plant_until_some_fit(plan, room, surroundings, attempt);
            all.extend(tree_and_chest_solids(room));
        }

        let solids = Solids::new(all);
        let world =
            NavWorld { collision: solids.without_doors(), swept: Some(swept.without_doors()), rides: &rides };
        let nav_grid = NavGrid::build(world, min, max, &starts);
        attempt += 1;

        let is_single_room = rooms.len() == 1;
        let mut first_error = None;
        for (room, markers) in rooms.iter_mut().zip(bough_markers) {
            // A room that cannot be entered at all may only lie behind the one that is at fault.
            let is_entered =
                room.doors.is_empty() || room.doors.iter().any(|door| is_walkable(&nav_grid, door.position));
            if let Err(error) = finish_room(plan, room, &nav_grid, &solids, is_single_room) {
                if is_entered {
                    room.boughs = grower.fallback(room, markers);
                }
                first_error.get_or_insert(error);
            }
        }
        match first_error {
            None => return Ok((solids, nav_grid)),
            Some(error) if attempt == MAX_ATTEMPTS => return Err(error),
            Some(_) => {}
        }
    }
}

/// All the space that the moving platforms of some rooms pass through.
pub(super) fn swept_solids(plan: &FloorPlan, rooms: &[Room]) -> Solids {
    let scenes = rooms.iter().filter_map(|room| Some((plan.template(room)?, room.placement)));
    Solids::new(
        scenes.flat_map(|(template, placement)| scene_space::swept_solids(template, placement)).collect(),
    )
}

/// All of a room's solids except its boughs, trees and chests, in world coordinates.
pub(super) fn fixed_solids(plan: &FloorPlan, room: &Room) -> Vec<Solid> {
    let mut solids = Vec::new();
    if let Some(template) = plan.template(room) {
        let walls = scene_space::walls_across_gaps(template);
        solids.extend(template.solids.iter().chain(&walls).map(|solid| room.placement.apply_to_solid(solid)));
    }
    solids.extend_from_slice(&room.doorway_walls);
    for pedestal in &room.pedestals {
        solids.push(Solid::post(pedestal.position, PedestalKind::RADIUS, PedestalKind::HEIGHT));
    }
    for position in &room.crates {
        let extent = Vec3::new(CRATE_HALF_WIDTH, 0.0, CRATE_HALF_WIDTH);
        solids.push(Solid::block(position - extent, position + extent + up(CRATE_HEIGHT)));
    }
    solids.extend(room.edges().map(scene_space::wall_above));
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
    surroundings: Surroundings,
    first_attempt: u64,
) -> Vec<Tree> {
    (first_attempt..first_attempt + MAX_ATTEMPTS)
        .map(|attempt| trees::plant_trees(plan, room, surroundings, attempt))
        .find(|trees| !trees.is_empty())
        .unwrap_or_default()
}

/// Checks that a room can be played, and sets its center and its spawn points on the ground.
fn finish_room(
    plan: &FloorPlan,
    room: &mut Room,
    nav_grid: &NavGrid,
    solids: &Solids,
    is_single_room: bool,
) -> Result<(), FloorError> {
    // In a run, a cramped room goes without trees so that there is still a floor. Trying it out reports the error.
    let has_tree_areas = plan.template(room).is_some_and(|template| !template.tree_areas.is_empty());
    if is_single_room && has_tree_areas && room.trees.is_empty() {
        return Err(FloorError::in_room(
            room,
            "has no place for a tree: it needs a tree area with 5 m of open, level ground, away from its doorways, its markers and the two lines through its middle",
        ));
    }
    // A tree or a chest may have been put beside a bough since that was grown.
    if room.boughs.iter().any(|bough| bough.first_obstruction(solids.without_doors()).is_some()) {
        return Err(FloorError::in_room(room, "has a bough that cannot be walked from end to end"));
    }
    room.center = find_safe_center(room, nav_grid)
        .ok_or_else(|| FloorError::in_room(room, "has no safe way on foot to its middle; see that the ground inside each doorway is clear and level"))?;

    let spawn_points = if room.scene.is_some() {
        // A marker on the line between two tiles falls into one or the other as the room is turned.
        let on_its_level = |&point: &Vec3| {
            let level = nav_grid.walkable_level(point).map(|node| node.position);
            level
                .filter(|ground| (ground.y - point.y).abs() < 1.0)
                .or_else(|| nav_grid.nearest_walkable(point, 1))
        };
        room.spawn_points.iter().map(on_its_level).collect()
    } else {
        cavern_spawn_points(room, nav_grid)
    };
    match spawn_points.filter(|_| is_everything_walkable(room, nav_grid)) {
        Some(points) => room.spawn_points = points,
        None => return Err(FloorError::in_room(room, "has a doorway or a marker that cannot be walked to")),
    }
    Ok(())
}

/// Moves each spawn point of a cavern off any ground that a pit or a terrace has cut off.
fn cavern_spawn_points(room: &Room, nav_grid: &NavGrid) -> Option<Vec<Vec3>> {
    let mut points: Vec<Vec3> = Vec::new();
    for &wanted in &room.spawn_points {
        let is_free = |node: &NavNode| {
            node.is_walkable()
                && node.has_clearance
                && room.distance_inside(node.position) > 2.0
                && room.doors.iter().all(|door| distance_xz(door.position, node.position) > MIN_SPAWN_TO_DOOR)
                && points.iter().all(|&other| distance_xz(other, node.position) > 2.5)
        };
        let point = nav_grid.nearest_node(wanted, 12, is_free)?.position;
        points.push(point);
    }
    Some(points)
}

fn find_safe_center(room: &Room, nav_grid: &NavGrid) -> Option<Vec3> {
    let is_safe = |node: &NavNode| {
        let point = node.position;
        node.is_walkable()
            && room.distance_inside(point) > 3.0
            && room.pedestals.iter().all(|pedestal| distance_xz(pedestal.position, point) > 1.7)
            && room.trees.iter().all(|tree| distance_xz(tree.position, point) > 1.5)
            && room.is_clear_of_hazards(point, 1.0)
            && !node.is_beside_pit()
    };
    let nearest = |range| nav_grid.nearest_node(room.placement.origin, range, is_safe);
    Some(nearest(12).or_else(|| nearest(room.half_size.max() as i32))?.position)
}

fn is_everything_walkable(room: &Room, nav_grid: &NavGrid) -> bool {
    room.doors.iter().all(|door| is_walkable(nav_grid, door.position))
        && room.item_positions().all(|position| nav_grid.walkable_level(position).is_some())
        // Pedestals and chests are solid, so a walkable tile nearby is enough.
        && room.loot_positions().all(|position| nav_grid.nearest_walkable(position, 2).is_some())
        && room.boughs.iter().flat_map(|bough| &bough.spine).all(|&joint| nav_grid.is_reachable_near(joint))
}

fn is_walkable(nav_grid: &NavGrid, point: Vec3) -> bool {
    nav_grid.ground_at(point).is_some_and(NavNode::is_walkable)
}
