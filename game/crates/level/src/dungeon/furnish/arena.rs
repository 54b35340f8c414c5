//! The last pass: builds the boss's room as it stands in each phase of its fight.

use super::obstacles::swept_solids;
use crate::{
    dungeon::{
        floor::{ArenaStage, Floor},
        plan::FloorPlan,
        scene_space,
    },
    space::{NavGrid, NavWorld, Solids},
};
use ashroot_content::ArenaPart;
use ashroot_core::geometry::Solid;

/// A stage has the floor's solids up to this many metres outside the room.
const MARGIN: f32 = 2.0;

pub(super) fn build_stages(plan: &FloorPlan, floor: &Floor) -> Vec<ArenaStage> {
    let Some((room, boss)) = floor.rooms.iter().find_map(|room| Some((room, room.boss()?))) else {
        return Vec::new();
    };
    let Some(template) = plan.template(room).filter(|template| !template.arena_parts.is_empty()) else {
        return Vec::new();
    };
    let (min, max) = (room.placement.origin - room.half_size, room.placement.origin + room.half_size);
    let is_near = |solid: &&Solid| {
        [0, 2]
            .into_iter()
            .all(|axis| solid.max[axis] > min[axis] - MARGIN && solid.min[axis] < max[axis] + MARGIN)
    };
    let swept = swept_solids(plan, std::slice::from_ref(room));
    let build_stage = |phase: u32| {
        let outside_fight = floor.solids.without_doors().solids().filter(is_near);
        let solids = Solids::new(
            template.solids_in_phase(phase, outside_fight, |solid| room.placement.apply_to_solid(solid)),
        );
        let collision = solids.without_doors();
        let rides = scene_space::rides(template, room.placement, &plan.content.hazards, collision);
        let world = NavWorld { collision, swept: Some(swept.without_doors()), rides: &rides };
        ArenaStage { nav_grid: NavGrid::build(world, min, max, &room.spawn_points[..1]), solids }
    };
    let phase_count = plan.content.enemies.get(boss).map_or(1, |boss| boss.phases.len() as u32);
    (1..=phase_count.min(ArenaPart::MAX_PHASE)).map(build_stage).collect()
}
