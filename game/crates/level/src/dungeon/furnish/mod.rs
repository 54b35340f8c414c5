//! From a layout to a floor.
//!
//! What is solid goes in first, and the ground is surveyed. All else is then put on ground that is
//! known to be in reach. Each pass has its own random stream, so a change to one leaves the others as they were.

mod caverns;
mod muster;
mod perils;
mod planting;
mod quest;
mod site;
mod staging;
mod troves;
mod wares;

use super::{Exit, Floor, FloorError, Plan, Rock, Room, RoomId, Tree, carving::carve, layout::Layout};
use crate::{
    loot::{ContainerKind, PedestalKind},
    space::{NavGrid, Reach, Solids, Tile},
};
use ashroot_content::{ROOM_SIZE, Side, WALL_HEIGHT};
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, distance_xz, up},
};

/// How often the trees are planted anew: in a room that gets none, and everywhere when they turn out to block something.
const PLANTINGS: u64 = 8;
/// Each is a radius and a height, in metres.
const CHEST: (f32, f32) = (0.6, 0.8);
const CRATE: (f32, f32) = (0.6, 1.2);

pub(super) fn furnish(plan: &Plan, layout: &Layout) -> Result<Floor, FloorError> {
    let rock = layout.cutting.as_ref().map(|cutting| carve(layout, cutting, plan.seed.derive("rock", 0)));
    let (mut rooms, links) = staging::stage(plan, layout);
    let mut wares = wares::Wares::new(plan);
    for (room, plot) in rooms.iter_mut().zip(&layout.plots) {
        if let Some((rock, cutting)) = rock.as_ref().zip(layout.cutting.as_ref()) {
            caverns::arrange(plan, room, plot, rock, cutting);
        }
        wares.stock(room);
    }
    let (solids, ground) = build(plan, &mut rooms, rock.as_ref(), links.is_empty())?;
    let (realm, start) = (plan.realm_name.to_owned(), rooms[0].center);
    let exit = Exit { room: RoomId(0), position: start, is_stairs: false };
    let (depth, grid_size) = (plan.depth, layout.grid_size);
    let mut floor =
        Floor { realm, depth, grid_size, rooms, links, rock, solids, nav_grid: ground, start, exit };
    quest::set(plan, &mut floor)?;
    wares.set_stands(&mut floor);
    troves::scatter_pots(plan, &mut floor);
    for room in &mut floor.rooms {
        perils::scatter(plan, room, &floor.nav_grid, floor.exit);
        muster::muster(plan, room, &floor.nav_grid)?;
    }
    Ok(floor)
}

/// The trees that a trial of a scene starts with, whatever else is wrong with it.
pub(super) fn first_planting(plan: &Plan, layout: &Layout) -> Vec<Tree> {
    let mut room = staging::stage(plan, layout).0.swap_remove(0);
    wares::Wares::new(plan).stock(&mut room);
    planting::plant(plan, &room, Solids::new(stonework(plan, &room).collect()).terrain(), 0)
}

/// Adds trees and chests, and surveys the ground. If `is_unjoined`, each room is surveyed from within.
fn build(
    plan: &Plan,
    rooms: &mut [Room],
    rock: Option<&Rock>,
    is_unjoined: bool,
) -> Result<(Solids, NavGrid), FloorError> {
    let mut built: Vec<Solid> = rooms.iter().flat_map(|room| stonework(plan, room)).collect();
    built.extend(rock.iter().flat_map(|rock| rock.solids()));
    let bare = Solids::new(built.clone());
    let starts: Vec<Vec3> = rooms
        .iter()
        .take(if is_unjoined { usize::MAX } else { 1 })
        .map(|room| entrance(plan, room))
        .collect();
    let corners = |way: f32| rooms.iter().map(move |room| room.placement.origin + room.half_size * way);
    let walls = corners(-1.0).reduce(|a, b| a.inf(&b)).zip(corners(1.0).reduce(|a, b| a.sup(&b)));
    let (min, max) = rock.map(Rock::bounds).or(walls).unwrap_or_default();
    let (authored, mut attempt): (Vec<usize>, u64) =
        (rooms.iter().map(|room| room.containers.len()).collect(), 0);
    loop {
        rooms.iter_mut().zip(&authored).for_each(|(room, &count)| room.containers.truncate(count));
        troves::scatter_chests(plan, rooms, bare.terrain(), attempt);
        for room in rooms.iter_mut() {
            let mut plantings = (attempt..attempt + PLANTINGS)
                .map(|attempt| planting::plant(plan, room, bare.terrain(), attempt));
            room.trees = plantings.find(|trees| !trees.is_empty()).unwrap_or_default();
        }
        let solids =
            Solids::new(built.iter().cloned().chain(rooms.iter().flat_map(trunks_and_chests)).collect());
        let ground = NavGrid::survey_from(solids.terrain(), min, max, &starts);
        attempt += 1;
        // A cramped room goes without trees, rather than a run without its floor. Its trial says so.
        let insists = rooms.len() == 1;
        let is_wooded =
            |room: &Room| insists && plan.template(room).is_some_and(|scene| !scene.tree_areas.is_empty());
        match rooms.iter_mut().try_for_each(|room| settle(is_wooded(room), room, &ground)) {
            Ok(()) => return Ok((solids, ground)),
            Err(error) if attempt == PLANTINGS => return Err(error),
            Err(_) => {}
        }
    }
}

fn entrance(plan: &Plan, room: &Room) -> Vec3 {
    plan.template(room).map_or(room.center, |scene| room.placement.apply(scene.entrance()))
}

/// A room's solids in the world, trees and chests aside.
fn stonework(plan: &Plan, room: &Room) -> impl Iterator<Item = Solid> {
    let (origin, facing, scene) = (room.placement.origin, room.placement.facing, plan.template(room));
    let own =
        scene.iter().flat_map(|scene| &scene.solids).map(|solid| solid.placed(|v| facing.turn(v), origin));
    let pedestals = room
        .pedestals
        .iter()
        .map(|offer| Solid::post(offer.position, PedestalKind::RADIUS, PedestalKind::HEIGHT));
    let reach = Vec3::new(CRATE.0, 0.0, CRATE.0);
    let crates = room.crates.iter().map(|at| Solid::block(at - reach, at + reach + up(CRATE.1)));
    // Unseen walls stand on the outer ones, so that no tall rock or trunk is a way out of a fight.
    let ramparts = Side::ALL.map(|side| {
        let corner = |x: f32| origin + side.turn(Vec3::new(x, 0.0, 1.0)).component_mul(&room.half_size);
        Solid::block(corner(-1.0) - side.outward() + up(WALL_HEIGHT), corner(1.0) + up(ROOM_SIZE * 2.0))
    });
    let all = own.chain(room.plugs.iter().cloned()).chain(pedestals).chain(crates).chain(ramparts);
    all.collect::<Vec<_>>().into_iter()
}

fn trunks_and_chests(room: &Room) -> impl Iterator<Item = Solid> {
    let chests = room.containers.iter().filter(|cache| cache.kind == ContainerKind::Chest);
    let chests = chests.map(|chest| Solid::post(chest.position, CHEST.0, CHEST.1));
    room.trees.iter().map(|tree| tree.trunk.clone()).chain(chests)
}

/// Sets a room's centre and spawn points on the ground, and proves that all in it can be walked to.
fn settle(needs_trees: bool, room: &mut Room, ground: &NavGrid) -> Result<(), FloorError> {
    if room.trees.is_empty() && needs_trees {
        return Err(room.flaw("has no place for a tree: it needs a tree area with 5 m of open, level ground"));
    }
    let is_safe = |at: Vec3| {
        room.distance_inside(at) > 3.0
            && room.pedestals.iter().all(|offer| distance_xz(offer.position, at) > 1.7)
            && room.trees.iter().all(|tree| distance_xz(tree.foot, at) > 1.5)
            && room.hazards.iter().all(|hazard| hazard.distance_to(at) > 1.0)
    };
    let centre = ground.nearest_walkable_where(room.placement.origin, 12, is_safe);
    room.center = ground.footing(centre.ok_or_else(|| room.flaw("has no safe way on foot to its middle"))?);
    let walkable = |point: Vec3| ground.reach(Tile::at(point)) == Reach::Walking;
    let mut stands = room
        .pedestals
        .iter()
        .map(|offer| offer.position)
        .chain(room.containers.iter().map(|cache| cache.position));
    let open = room.doors.iter().all(|door| walkable(door.position))
        && room
            .spawn_points
            .iter()
            .chain(room.items.iter().map(|lying| &lying.1))
            .all(|&point| walkable(point))
        && stands.all(|at| ground.nearest_walkable(at, 2).is_some());
    if !open {
        return Err(room.flaw("has a doorway or a marker that cannot be walked to"));
    }
    room.spawn_points.iter_mut().for_each(|point| *point = ground.footing(Tile::at(*point)));
    Ok(())
}

impl Room {
    fn flaw(&self, flaw: &str) -> FloorError {
        match &self.scene {
            Some(scene) => FloorError::Room { room: scene.clone(), flaw: flaw.to_owned() },
            None => FloorError::Cavern { flaw: flaw.to_owned() },
        }
    }
}
