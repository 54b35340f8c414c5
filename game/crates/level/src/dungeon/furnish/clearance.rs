//! Decides where a tree or a chest can stand without blocking anything. This runs before there is a nav grid.

use crate::{
    dungeon::floor::Room,
    space::{CollisionWorld, Cylinder},
};
use ashroot_content::Side;
use ashroot_core::math::{Vec3, distance_xz, heading, up};
use std::f32::consts::TAU;

/// Metres of open ground that are kept all round an obstacle, so that it closes no way.
pub(super) const CLEAR_MARGIN: f32 = 1.7;
/// Metres that are kept clear on each side of the room's two center lines, which run from doorway to doorway.
const LANE_HALF_WIDTH: f32 = 1.8;
/// Metres that an obstacle keeps from doorways, and from spawn points and loot.
const MIN_DOORWAY_DISTANCE: f32 = 6.0;
const MIN_MARKER_DISTANCE: f32 = 2.2;

/// What is there already.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub collision: CollisionWorld<'a>,
    /// All the space that moving platforms pass through.
    pub swept: CollisionWorld<'a>,
}

/// The ground near `point`, if an obstacle of this radius can stand there and be in nobody's way.
pub(super) fn clear_ground_at(
    room: &Room,
    Surroundings { collision, swept }: Surroundings,
    point: Vec3,
    radius: f32,
) -> Option<Vec3> {
    let ground = ground_near(collision, point)?;
    let is_clear_of_platforms =
        || Cylinder { radius: radius + CLEAR_MARGIN, height: 8.0 }.fits(swept, ground - up(1.0));
    (is_out_of_the_way(room, ground, radius)
        && has_clear_margin(collision, ground, radius)
        && is_clear_of_platforms())
    .then_some(ground)
}

/// The ground within a metre above or below a point.
fn ground_near(collision: CollisionWorld, point: Vec3) -> Option<Vec3> {
    collision.raycast(point + up(1.0), up(-2.0)).map(|fraction| point + up(1.0 - 2.0 * fraction))
}

fn is_out_of_the_way(room: &Room, position: Vec3, radius: f32) -> bool {
    let origin = room.placement.origin;
    let mut markers =
        room.spawn_points.iter().copied().chain(room.item_positions()).chain(room.loot_positions());
    let side_middles = Side::ALL.map(|side| origin + side.outward().component_mul(&room.half_size));
    let mut doorways = room.doors.iter().map(|door| door.position).chain(side_middles);
    room.distance_inside(position) > radius + CLEAR_MARGIN
        && (position - origin).xz().abs().min() > LANE_HALF_WIDTH + radius
        && doorways.all(|doorway| distance_xz(doorway, position) > MIN_DOORWAY_DISTANCE + radius)
        && room.is_clear_of_hazards(position, radius)
        && markers.all(|marker| distance_xz(marker, position) > MIN_MARKER_DISTANCE + radius)
}

/// Whether the ground round an obstacle is level and free of solids, out to [`CLEAR_MARGIN`].
fn has_clear_margin(collision: CollisionWorld, position: Vec3, radius: f32) -> bool {
    let outer_radius = radius + CLEAR_MARGIN;
    let is_level_at = |step: u32| {
        let point = position + heading(step as f32 * TAU / 8.0) * outer_radius;
        ground_near(collision, point).is_some_and(|ground| (ground.y - position.y).abs() < 0.15)
    };
    Cylinder { radius: outer_radius, height: 3.0 }.fits(collision, position) && (0..8).all(is_level_at)
}
