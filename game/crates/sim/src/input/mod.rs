//! All that a person, the bot or a replay can say to the rules in one tick.

mod track;

pub use track::InputTrack;

use crate::{
    math::{Vec3, heading, right_of},
    sight::CameraBoom,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// How far up or down one can look, in radians.
pub const MAX_PITCH: f32 = 1.55;
const STEPS_PER_RADIAN: f32 = 65536.0 / TAU;

/// Buttons are "held during this tick"; the rules find the presses.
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
    /// Takes the ware in reach.
    pub take: bool,
    /// Which worn augment `take` replaces when every slot is full.
    pub slot: u8,
    /// Where the camera is. Shots go to what its crosshair is on.
    #[serde(default)]
    pub boom: CameraBoom,
    /// Uses the selected item.
    #[serde(default)]
    pub use_item: bool,
    /// Selects the next item.
    #[serde(default)]
    pub next_item: bool,
    /// Breaks up the augment in reach, for amber.
    #[serde(default)]
    pub salvage: bool,
    #[serde(default)]
    pub aim: bool,
    #[serde(default)]
    pub sword: bool,
    #[serde(default)]
    pub shield: bool,
    /// An index into the hero's types of shot.
    #[serde(default)]
    pub shot_type: u8,
    /// The id of a cleared room to go to, as picked on the map.
    #[serde(default)]
    pub travel: Option<u16>,
}

impl Input {
    /// This input, looking along the given radians.
    pub fn looking(self, yaw: f32, pitch: f32) -> Self {
        Self {
            yaw: (yaw.rem_euclid(TAU) * STEPS_PER_RADIAN).round() as u32 as u16,
            pitch: (pitch * STEPS_PER_RADIAN).round() as i16,
            ..self
        }
    }

    /// This input, moving along a world direction of length 1 or less. Set the look first.
    pub fn moving(self, along: Vec3) -> Self {
        let forward = heading(self.yaw_radians());
        let quantise = |axis: Vec3| (along.dot(&axis).clamp(-1.0, 1.0) * 127.0).round() as i8;
        Self { forward: quantise(forward), right: quantise(right_of(forward)), ..self }
    }

    pub(crate) fn yaw_radians(self) -> f32 {
        f32::from(self.yaw) / STEPS_PER_RADIAN
    }

    pub(crate) fn pitch_radians(self) -> f32 {
        (f32::from(self.pitch) / STEPS_PER_RADIAN).clamp(-MAX_PITCH, MAX_PITCH)
    }

    /// The world direction asked for. A diagonal is no faster than straight on.
    pub(crate) fn move_direction(self) -> Vec3 {
        let forward = heading(self.yaw_radians());
        let sum = forward * f32::from(self.forward) + right_of(forward) * f32::from(self.right);
        (sum / 127.0).cap_magnitude(1.0)
    }
}
