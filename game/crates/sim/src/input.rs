//! All that a person, the bot or a replay can tell the rules in one tick.

use ashroot_core::math::{Vec3, direction, heading, right_of};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// How far up or down a player can look, in radians.
pub const MAX_PITCH: f32 = 1.55;
const STEPS_PER_RADIAN: f32 = 65536.0 / TAU;

/// One player's controls in one tick. A button is true while it is held, and the rules find the presses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// From -127 (back) to 127.
    pub forward: i8,
    /// From -127 (left) to 127.
    pub right: i8,
    /// In 65,536ths of a turn.
    pub yaw: u16,
    /// In 65,536ths of a turn; up is positive.
    pub pitch: i16,
    pub fire: bool,
    pub jump: bool,
    pub dash: bool,
    /// Takes the offer on the pedestal in reach.
    pub take: bool,
    /// Which worn augment `take` replaces when every slot is full.
    pub slot: u8,
    /// Where the camera is. Shots go to what its crosshair is on.
    pub boom: CameraBoom,
    /// Uses the selected item.
    pub use_item: bool,
    /// Selects the next item.
    pub next_item: bool,
    /// Breaks up the augment in reach, for amber.
    pub salvage: bool,
    pub aim: bool,
    pub sword: bool,
    pub shield: bool,
    /// Whether shots get the beat's average bonus, in place of what their timing earns.
    pub auto_beat: bool,
    /// An index into the hero's shot types.
    pub shot_type: u8,
    /// The id of a cleared room to go to, as picked on the map.
    pub travel: Option<u16>,
}

/// How far the over-the-shoulder camera is from the eye: 0 in first person, and 255 at full length.
///
/// The camera looks the way that the eye does, from a point on one line behind it. So the eye is always at the
/// same place in its picture, and so is all that the rules count as in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CameraBoom(pub u8);

impl Input {
    /// This input, looking along a yaw and a pitch in radians.
    pub fn looking(self, yaw: f32, pitch: f32) -> Self {
        Self {
            yaw: (yaw.rem_euclid(TAU) * STEPS_PER_RADIAN).round() as u32 as u16,
            pitch: (pitch * STEPS_PER_RADIAN).round() as i16,
            ..self
        }
    }

    /// This input, moving along a world direction of length 1 or less. Call [`looking`](Self::looking) first.
    pub fn moving(self, along: Vec3) -> Self {
        let forward = heading(self.yaw_radians());
        let quantise = |axis: Vec3| (along.dot(&axis).clamp(-1.0, 1.0) * 127.0).round() as i8;
        Self { forward: quantise(forward), right: quantise(right_of(forward)), ..self }
    }

    pub fn yaw_radians(self) -> f32 {
        f32::from(self.yaw) / STEPS_PER_RADIAN
    }

    pub fn pitch_radians(self) -> f32 {
        (f32::from(self.pitch) / STEPS_PER_RADIAN).clamp(-MAX_PITCH, MAX_PITCH)
    }

    /// The world direction that the player wants to move in. A diagonal is no faster than straight on.
    pub fn move_direction(self) -> Vec3 {
        let forward = heading(self.yaw_radians());
        let sum = forward * f32::from(self.forward) + right_of(forward) * f32::from(self.right);
        (sum / 127.0).cap_magnitude(1.0)
    }
}

impl CameraBoom {
    /// Metres behind the eye, to its right and above it, at full length.
    const BACK: f32 = 3.3;
    const RIGHT: f32 = 0.9;
    const UP: f32 = 0.2;

    /// The longest boom that is no longer than a fraction of full length.
    pub fn from_fraction(fraction: f32) -> Self {
        Self((fraction * 255.0) as u8)
    }

    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 255.0
    }

    /// The vector from the eye to the camera.
    pub fn offset(self, yaw: f32, pitch: f32) -> Vec3 {
        let forward = direction(yaw, pitch);
        let right = right_of(heading(yaw));
        (right * Self::RIGHT + right.cross(&forward) * Self::UP - forward * Self::BACK) * self.fraction()
    }
}
