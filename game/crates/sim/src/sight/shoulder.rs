//! The over-the-shoulder camera: where it may be, and what its crosshair is on.
//!
//! It looks the way the eye does, from a point on one line behind it. The eye is therefore always
//! in its picture at the same place, and so is all of the rules' cone.

use crate::{
    enemy::Enemy,
    math::{Vec3, direction, heading, right_of},
    space::{SweepMargin, CollisionWorld},
};
use serde::{Deserialize, Serialize};

/// Metres behind the eye, to its right and above it, at full length.
const REACH: [f32; 3] = [3.3, 0.9, 0.2];
/// Metres kept from solids, since stones and ivy stand proud of them; and less, under a low ceiling.
const MARGINS: [f32; 2] = [0.36, 0.13];
/// Between these radians of looking up it glides into the eye, or it would pass under the body.
const UPWARD: [f32; 2] = [0.5, 1.25];
/// The crosshair takes no notice of what is less than this many metres ahead of the eye.
const NEAREST: f32 = 0.3;

/// How far out the camera is: 0 at the eye, and 255 at full length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CameraBoom(pub u8);

impl CameraBoom {
    /// The longest that is no longer than `share` of full length.
    pub fn from_fraction(share: f32) -> Self {
        Self((share * 255.0) as u8)
    }

    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 255.0
    }

    /// From the eye to the camera.
    pub fn offset(self, yaw: f32, pitch: f32) -> Vec3 {
        let (forward, right) = (direction(yaw, pitch), right_of(heading(yaw)));
        (right * REACH[1] + right.cross(&forward) * REACH[2] - forward * REACH[0]) * self.fraction()
    }
}

/// The longest boom that keeps the camera out of solids and enemies, with the eye in sight.
pub fn longest_camera_boom(eye: Vec3, yaw: f32, pitch: f32, terrain: CollisionWorld, enemies: &[Enemy]) -> CameraBoom {
    let way = CameraBoom(u8::MAX).offset(yaw, pitch);
    let [wide, narrow] = MARGINS.map(|margin| terrain.sweep(eye, way, SweepMargin { margin, spread: 0.0 }));
    let met =
        first_met(eye, way, 0.3, enemies).into_iter().chain(if wide == Some(0.0) { narrow } else { wide });
    let longest = ((UPWARD[1] - pitch) / (UPWARD[1] - UPWARD[0])).clamp(0.0, 1.0);
    CameraBoom::from_fraction(met.fold(longest, f32::min))
}

/// The point that the middle of the picture shows, at most `range` metres ahead.
pub(crate) fn under_crosshair(
    camera: Vec3,
    eye: Vec3,
    aim: Vec3,
    range: f32,
    terrain: CollisionWorld,
    enemies: &[Enemy],
) -> Vec3 {
    let (from, way) = (camera + aim * ((eye - camera).dot(&aim) + NEAREST), aim * range);
    let met = first_met(from, way, 0.0, enemies).into_iter().chain(terrain.cast(from, way));
    from + way * met.fold(1.0, f32::min)
}

fn first_met(from: Vec3, way: Vec3, ball: f32, enemies: &[Enemy]) -> Option<f32> {
    enemies
        .iter()
        .filter_map(|enemy| enemy.body.shape.sweep_sphere(enemy.body.feet, from, way, ball))
        .reduce(f32::min)
}
