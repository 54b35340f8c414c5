//! Queries that find positions on a room's walkable ground, for the passes that run once the nav grid is built.

use crate::{
    dungeon::{floor::Room, random::random_offset},
    space::NavGrid,
};
use ashroot_core::{
    math::{Vec3, distance_xz, heading},
    rng::Rng,
};
use std::f32::consts::TAU;

const MAX_RANDOM_TRIES: u32 = 20;
/// Metres that are kept free round the exit, round doors, and round loot and the room's center.
const EXIT_CLEARANCE: f32 = 3.0;
const DOOR_CLEARANCE: f32 = 4.5;
pub(super) const LOOT_CLEARANCE: f32 = 1.8;

/// One room, with the nav grid of its floor.
#[derive(Clone, Copy)]
pub(super) struct RoomGround<'a> {
    pub room: &'a Room,
    pub nav_grid: &'a NavGrid,
    /// The position of the floor's exit.
    pub exit: Vec3,
}

impl RoomGround<'_> {
    /// `point` on the walkable level that is nearest to its height, if it is more than a metre inside the room.
    pub fn walkable_point(self, point: Vec3) -> Option<Vec3> {
        let height = self.nav_grid.walkable_level(point)?.position.y;
        (self.room.distance_inside(point) > 1.0).then_some(Vec3::new(point.x, height, point.z))
    }

    /// A random walkable point, if a few tries find one.
    pub fn random_point(self, rng: &mut Rng) -> Option<Vec3> {
        (0..MAX_RANDOM_TRIES).find_map(|_| {
            let offset = random_offset(rng, 1.0).component_mul(&self.room.half_size);
            self.walkable_point(self.room.placement.origin + offset)
        })
    }

    /// The furthest walkable point in the direction `yaw` from the room's middle, to the nearest half metre.
    pub fn outermost_point(self, yaw: f32) -> Option<Vec3> {
        let steps = (self.room.half_size.norm() * 2.0) as u32;
        (0..steps).rev().find_map(|step| {
            self.walkable_point(self.room.placement.origin + heading(yaw) * step as f32 / 2.0)
        })
    }

    /// Whether a disc lies on level ground, away from pits. If `may_touch_walls`, part of it can be inside a wall.
    pub fn is_level(self, center: Vec3, radius: f32, may_touch_walls: bool) -> bool {
        self.nav_grid.nearest_pit_edge(center, radius.ceil() as i32, 3.0).is_none()
            && (0..8).all(|step| {
                let on_rim = self.walkable_point(center + heading(step as f32 * TAU / 8.0) * radius);
                on_rim.map_or(may_touch_walls, |point| (point.y - center.y).abs() < 0.1)
            })
    }

    /// Whether a disc keeps away from the exit, the doors, the room's center, and all that players must walk up to.
    pub fn is_out_of_the_way(self, center: Vec3, radius: f32) -> bool {
        let room = self.room;
        let mut destinations = room.loot_positions().chain(room.item_positions()).chain([room.center]);
        distance_xz(self.exit, center) > radius + EXIT_CLEARANCE
            && room.doors.iter().all(|door| distance_xz(door.position, center) > radius + DOOR_CLEARANCE)
            && destinations.all(|destination| distance_xz(destination, center) > radius + LOOT_CLEARANCE)
    }
}
