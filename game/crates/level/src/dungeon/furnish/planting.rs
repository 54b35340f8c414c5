//! Where a room's trees stand.

use crate::{
    dungeon::{Plan, Room, Tree},
    space::{CollisionWorld, Cylinder},
};
use ashroot_content::{Side, TreeArea};
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, distance_xz, heading, up},
};
use std::f32::consts::TAU;

/// Metres of open ground kept all round a trunk, so that it closes no way.
const RING: f32 = 1.7;
/// Metres kept clear on each side of the paths that run from doorway to doorway.
const LANE: f32 = 1.8;
const FROM_DOORWAYS: f32 = 6.0;
const FROM_MARKERS: f32 = 2.2;
const TRIES_PER_TREE: u32 = 30;

pub(super) fn plant(plan: &Plan, room: &Room, terrain: CollisionWorld, attempt: u64) -> Vec<Tree> {
    let mut dice = plan.seed.derive("flora", room.id.0 as u64).derive("attempt", attempt).rng();
    let all_over = [TreeArea {
        centre: Vec3::zeros(),
        half_axes: [Vec3::x() * room.half_size.x, Vec3::z() * room.half_size.z],
    }];
    let areas = plan.template(room).map_or(&all_over[..], |scene| &scene.tree_areas);
    let size = |area: &TreeArea| area.half_axes[0].cross(&area.half_axes[1]).norm();
    let wanted = dice.count(plan.realm.trees_per_room);
    let mut trees: Vec<Tree> = Vec::new();
    for _ in 0..wanted * TRIES_PER_TREE {
        let (Some(area), Some(style)) =
            (dice.weighted(areas, size), dice.weighted(&plan.realm.trees, |choice| choice.weight))
        else {
            break;
        };
        let [across, along] = area.half_axes.map(|axis| axis * dice.plus_minus(1.0));
        let seed = dice.seed();
        let (radius, height) = crate::trees::trunk_size(&plan.content.trees[&style.name], seed);
        let Some(foot) = stand(room, terrain, room.placement.apply(area.centre + across + along), radius)
        else {
            continue;
        };
        let crowded = trees.iter().any(|tree| {
            let (min, max) = tree.trunk.bounds();
            distance_xz(tree.foot, foot) < radius + (max.x - min.x) / 2.0 + 2.0 * RING
        });
        if !crowded {
            trees.push(Tree {
                style: style.name.clone(),
                seed,
                foot,
                trunk: Solid::post(foot, radius, height),
            });
            if trees.len() == wanted as usize {
                break;
            }
        }
    }
    trees
}

/// The ground near a point, if something of this radius can stand there and be in nobody's way.
pub(super) fn stand(room: &Room, terrain: CollisionWorld, point: Vec3, radius: f32) -> Option<Vec3> {
    footing(terrain, point)
        .filter(|&foot| is_out_of_the_way(room, foot, radius) && has_open_ring(terrain, foot, radius))
}

/// The ground within a metre above or below a point.
fn footing(terrain: CollisionWorld, point: Vec3) -> Option<Vec3> {
    terrain.cast(point + up(1.0), up(-2.0)).map(|share| point + up(1.0 - 2.0 * share))
}

fn is_out_of_the_way(room: &Room, foot: Vec3, radius: f32) -> bool {
    let origin = room.placement.origin;
    let stands = room
        .pedestals
        .iter()
        .map(|offer| offer.position)
        .chain(room.containers.iter().map(|cache| cache.position));
    let mut markers =
        room.spawn_points.iter().copied().chain(room.items.iter().map(|lying| lying.1)).chain(stands);
    let middles = Side::ALL.map(|side| origin + side.outward().component_mul(&room.half_size));
    let mut doorways = room.doors.iter().map(|door| door.position).chain(middles);
    room.distance_inside(foot) > radius + RING
        && (foot - origin).xz().abs().min() > LANE + radius
        && doorways.all(|doorway| distance_xz(doorway, foot) > FROM_DOORWAYS + radius)
        && room.hazards.iter().all(|hazard| hazard.distance_to(foot) > radius)
        && markers.all(|marker| distance_xz(marker, foot) > FROM_MARKERS + radius)
}

fn has_open_ring(terrain: CollisionWorld, foot: Vec3, radius: f32) -> bool {
    let level_at = |step: u32| {
        let point = foot + heading(step as f32 * TAU / 8.0) * (radius + RING);
        footing(terrain, point).is_some_and(|ground| (ground.y - foot.y).abs() < 0.15)
    };
    Cylinder { radius: radius + RING, height: 3.0 }.fits(terrain, foot) && (0..8).all(level_at)
}
