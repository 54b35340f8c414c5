//! Plants a room's trees, at random points in the tree areas of its scene or anywhere in a cavern.

use super::clearance::{CLEAR_MARGIN, Surroundings, clear_ground_at};
use crate::{
    dungeon::{
        floor::{Room, Tree},
        plan::FloorPlan,
    },
    trees::trunk_size,
};
use ashroot_content::TreeArea;
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, distance_xz, up},
};

const TRIES_PER_TREE: u32 = 30;
/// A tree needs this many metres of air above its foot.
const HEADROOM: f32 = 7.5;

/// Plants as many of the realm's number of trees as fit. Each `attempt` gives other trees.
pub(super) fn plant_trees(
    plan: &FloorPlan,
    room: &Room,
    surroundings: Surroundings,
    attempt: u64,
) -> Vec<Tree> {
    let mut rng = plan.seed.derive("flora", room.id.0 as u64).derive("attempt", attempt).rng();
    let whole_room = [TreeArea {
        center: Vec3::zeros(),
        half_axes: [Vec3::x() * room.half_size.x, Vec3::z() * room.half_size.z],
    }];
    let areas = plan.template(room).map_or(&whole_room[..], |template| &template.tree_areas);
    let wanted = rng.count(plan.realm.trees_per_room) * room.cells.len().clamp(1, 2) as u32;
    let mut trees: Vec<Tree> = Vec::new();
    for _ in 0..wanted * TRIES_PER_TREE {
        let Some(area) = rng.weighted(areas, |area| area.half_axes[0].cross(&area.half_axes[1]).norm())
        else {
            break;
        };
        let Some(style) = rng.weighted(&plan.realm.trees, |choice| choice.weight) else { break };
        let [across, along] = area.half_axes.map(|axis| axis * rng.plus_minus(1.0));
        let point = room.placement.apply(area.center + across + along);
        let seed = rng.seed();
        let (radius, height) = trunk_size(&plan.content.trees[&style.name], seed);
        let Some(base) = clear_ground_at(room, surroundings, point, radius) else { continue };
        let is_under_a_bridge = !surroundings.collision.is_clear(base + up(1.0), base + up(HEADROOM));
        if is_under_a_bridge || trees.iter().any(|tree| is_too_close(tree, base, radius)) {
            continue;
        }
        trees.push(Tree {
            style: style.name.clone(),
            seed,
            position: base,
            trunk: Solid::post(base, radius, height),
        });
        if trees.len() == wanted as usize {
            break;
        }
    }
    trees
}

/// Whether the clear ground round a new trunk would overlap the clear ground round `tree`.
fn is_too_close(tree: &Tree, position: Vec3, radius: f32) -> bool {
    let (min, max) = tree.trunk.bounds();
    let other_radius = (max.x - min.x) / 2.0;
    distance_xz(tree.position, position) < radius + other_radius + 2.0 * CLEAR_MARGIN
}
