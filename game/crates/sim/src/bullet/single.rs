//! One bullet, and where it is going.

use super::steering;
use ashroot_core::{math::Vec3, time::Ticks};
use ashroot_level::space::CollisionWorld;
use serde::{Deserialize, Serialize};

/// One bullet, as it goes into a [`BulletPool`](super::BulletPool) or is read out of one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bullet {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Radians a second that it turns to the left.
    pub curve: f32,
    pub radius: f32,
    pub damage: f32,
    pub age: Ticks,
    /// The age at which it disappears.
    pub lifetime: Ticks,
    pub motion: Motion,
}

/// How a bullet moves, which is what its shape and color tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    Straight,
    Curving,
    Low,
    Darting,
    /// It bounces off this many more solids.
    Rebounding(u8),
    /// It turns towards a player at this many degrees a second.
    Homing(u8),
    Zigzag,
    /// A zigzag that has hit a player. It turns round in this many ticks.
    Returning(u8),
}

impl Bullet {
    /// How far the bullet moves in the next `seconds` if no solid stops it, and the bullet after that move.
    #[inline]
    pub fn predict(&self, seconds: f32) -> (Vec3, Self) {
        if self.motion == Motion::Zigzag {
            let later = steering::zigzag_for(self, Ticks::from_seconds(seconds));
            return (later.position - self.position, later);
        }
        if self.curve == 0.0 {
            let offset = self.velocity * seconds;
            return (offset, Self { position: self.position + offset, ..*self });
        }
        // Two terms of each Taylor series are good to a centimetre over the turns that are asked for.
        let half_turn = self.curve * seconds / 2.0;
        let sin = half_turn - half_turn * half_turn * half_turn / 6.0;
        let cos = 1.0 - half_turn * half_turn / 2.0;
        let turn = |v: Vec3| Vec3::new(v.x * cos + v.z * sin, v.y, v.z * cos - v.x * sin);
        let velocity_midway = turn(self.velocity);
        let offset = velocity_midway * seconds;
        (offset, Self { position: self.position + offset, velocity: turn(velocity_midway), ..*self })
    }

    /// As [`predict`](Self::predict), but a rebounding bullet bounces off the first solid in its way.
    pub fn predict_with_bounces(&self, collision: CollisionWorld, seconds: f32) -> (Vec3, Self) {
        let Some((seconds_to_bounce, bounced)) = steering::next_bounce(self, collision, seconds) else {
            return self.predict(seconds);
        };
        let (_, later) = bounced.predict(seconds - seconds_to_bounce);
        (later.position - self.position, later)
    }
}
