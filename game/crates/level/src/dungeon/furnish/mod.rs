//! The passes that turn a layout into a floor. [`furnish`] runs them in order.
//!
//! All that is solid goes in first, and the nav grid is built. The later passes then put things only on ground that
//! is known to be walkable. Each pass has its own random stream, so a change to one leaves the others as they were.

mod arena;
mod boughs;
mod budget;
mod caverns;
mod chests;
mod clearance;
mod enemies;
mod hazards;
mod locks;
mod obstacles;
mod offers;
mod pedestals;
mod place_rooms;
mod room_ground;
mod trees;

use super::{
    carving::carve,
    error::FloorError,
    floor::{Exit, Floor, RoomId, Tree},
    layout::Layout,
    plan::FloorPlan,
};
use crate::{space::Solids, trees::Bough};
use boughs::BoughGrower;
use budget::Budget;
use clearance::Surroundings;
use offers::OfferRoller;

pub(super) fn furnish(plan: &FloorPlan, layout: &Layout) -> Result<Floor, FloorError> {
    let (mut rooms, links) = place_rooms::place_rooms(plan, layout);
    let mut bough_markers: Vec<_> = rooms.iter().map(|room| place_rooms::bough_markers(plan, room)).collect();
    let rock = layout.carving.as_ref().map(|settings| {
        let (rock, in_caverns) = carve(layout, settings, &plan.realm.terrain, plan.seed.derive("rock", 0));
        bough_markers.iter_mut().zip(in_caverns).for_each(|(markers, more)| markers.extend(more));
        rock
    });

    let mut offers = OfferRoller::new(plan);
    for (room, layout_room) in rooms.iter_mut().zip(&layout.rooms) {
        if let (Some(rock), Some(settings)) = (&rock, &layout.carving) {
            caverns::place_spawns_and_crates(plan, room, &layout_room.interior, rock, settings.crates);
        }
        pedestals::place_at_loot_markers(plan, room, &mut offers);
    }
    let (solids, nav_grid) =
        obstacles::build(plan, &mut rooms, &bough_markers, rock.as_ref(), !links.is_empty())?;

    let start = rooms[0].center;
    let mut floor = Floor {
        realm: plan.realm_id.to_owned(),
        depth: plan.depth,
        grid_size: layout.grid_size,
        rooms,
        links,
        rock,
        solids,
        nav_grid,
        start,
        // Only a floor without a boss room keeps this exit.
        exit: Exit { room: RoomId(0), position: start, is_stairs: false },
        arena_stages: Vec::new(),
    };
    locks::place_locks_and_exit(plan, &mut floor)?;
    pedestals::place_unmarked(plan, &mut floor, &mut offers);
    chests::place_pots(plan, &mut floor);
    chests::place_bombs(plan, &mut floor);
    for (room, fights_before) in floor.rooms.iter_mut().zip(layout.fights_before()) {
        let budget =
            if layout.rooms.len() == 1 { Budget::UNLIMITED } else { Budget::new(plan, fights_before) };
        room.damage_factor = budget.damage_factor;
        hazards::place_hazards(plan, room, &floor.nav_grid, floor.exit);
        enemies::place_enemies(plan, room, budget, &floor.nav_grid)?;
    }
    floor.arena_stages = arena::build_stages(plan, &floor);
    Ok(floor)
}

/// The first attempt at the trees and the boughs of a layout's first room, whatever else is wrong with that room.
pub(super) fn preview_plants(plan: &FloorPlan, layout: &Layout) -> (Vec<Tree>, Vec<Bough>) {
    let (mut rooms, _links) = place_rooms::place_rooms(plan, layout);
    let swept = obstacles::swept_solids(plan, &rooms);
    let room = &mut rooms[0];
    pedestals::place_at_loot_markers(plan, room, &mut OfferRoller::new(plan));
    let fixed = Solids::new(obstacles::fixed_solids(plan, room));

    let grower = BoughGrower { plan, fixed: &fixed, swept: swept.without_doors() };
    let boughs = grower.grow(room, &place_rooms::bough_markers(plan, room));
    let bough_solids: Vec<_> = boughs.iter().flat_map(Bough::solids).collect();
    let surroundings =
        Surroundings { collision: fixed.with_doors(&bough_solids), swept: swept.without_doors() };
    (trees::plant_trees(plan, room, surroundings, 0), boughs)
}
