//! Finding places in a room whose ground has been surveyed.

use crate::{
    dungeon::Room,
    space::{NavGrid, Reach, Tile},
};
use ashroot_core::{
    math::{Vec3, distance_xz, heading},
    seed::Rng,
};
use std::f32::consts::TAU;

#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub room: &'a Room,
    pub ground: &'a NavGrid,
    /// The floor's way down.
    pub exit: Vec3,
}

impl Site<'_> {
    /// A point on the ground, if it is in the room and can be walked to.
    pub fn footing(self, point: Vec3) -> Option<Vec3> {
        let tile = Tile::at(point);
        let height = self.ground.height(tile).filter(|_| self.ground.reach(tile) == Reach::Walking)?;
        (self.room.distance_inside(point) > 1.0).then_some(Vec3::new(point.x, height, point.z))
    }

    /// Some tries at a random place to stand.
    pub fn anywhere(self, dice: &mut Rng) -> Option<Vec3> {
        (0..20).find_map(|_| {
            let share = Vec3::new(dice.plus_minus(1.0), 0.0, dice.plus_minus(1.0));
            self.footing(self.room.placement.origin + share.component_mul(&self.room.half_size))
        })
    }

    /// The last ground before a wall, going out from the middle; none if that way leads out of the room.
    pub fn edge(self, yaw: f32) -> Option<Vec3> {
        let steps = (0..(self.room.half_size.norm() * 2.0) as u32).rev();
        steps
            .map(|step| self.room.placement.origin + heading(yaw) * step as f32 / 2.0)
            .find_map(|at| self.footing(at))
    }

    /// Whether a disc lies on level ground. If `may_lean`, part of it can be under a wall.
    pub fn is_level(self, at: Vec3, radius: f32, may_lean: bool) -> bool {
        (0..8).all(|step| {
            let rim = self.footing(at + heading(step as f32 * TAU / 8.0) * radius);
            rim.map_or(may_lean, |rim| (rim.y - at.y).abs() < 0.1)
        })
    }

    /// Whether a disc keeps off the doorways, the centre, and all that the player must walk up to.
    pub fn is_spare(self, at: Vec3, radius: f32) -> bool {
        let room = self.room;
        let stands = room
            .pedestals
            .iter()
            .map(|offer| offer.position)
            .chain(room.containers.iter().map(|cache| cache.position));
        let mut wanted = stands.chain(room.items.iter().map(|lying| lying.1)).chain([room.center]);
        distance_xz(self.exit, at) > radius + 3.0
            && room.doors.iter().all(|door| distance_xz(door.position, at) > radius + 4.5)
            && wanted.all(|other| distance_xz(other, at) > radius + 1.8)
    }
}
