//! One bullet.

use crate::{
    math::Vec3,
    sight::{ThreatId, MIN_WARNING},
    time::Ticks,
};
use serde::{Deserialize, Serialize};

/// One bullet, going into a swarm or read out of one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bullet {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Radians a second that it turns to the left.
    pub curve: f32,
    pub radius: f32,
    pub damage: f32,
    pub age: Ticks,
    /// The age at which it is gone.
    pub lifetime: Ticks,
    pub motion: Motion,
}

/// How a bullet moves, which is what its shape and colour tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    Straight,
    Curving,
    Low,
    Darting,
    /// It glances off this many more solids.
    Rebounding(u8),
    /// It turns to the player at this many degrees a second.
    Homing(u8),
    Zigzag,
    /// A zigzag that has hit. It turns round in this many ticks.
    Returning(u8),
}

/// What a bullet did on its way through one tick.
pub enum BulletFate {
    Keep,
    Remove,
}

/// What has passed between a bullet and the player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ThreatState {
    pub id: ThreatId,
    /// Ticks that it has been in view or on the ring. Past [`MIN_WARNING`], only the ring counts.
    pub(crate) shown: u8,
    /// It has passed through the player unwarned, and will never hurt.
    pub(crate) forgiven: bool,
    pub(crate) grazed: bool,
    /// It has hurt the player, and flown on.
    pub(crate) has_hit: bool,
}

impl Bullet {
    /// Its way through the next `seconds` if no solid stops it, and itself at the end of it.
    pub(crate) fn predict(&self, seconds: f32) -> (Vec3, Self) {
        if self.motion == Motion::Zigzag {
            return self.zigzag(Ticks::from_seconds(seconds));
        } else if self.curve == 0.0 {
            let way = self.velocity * seconds;
            return (way, Self { position: self.position + way, ..*self });
        }
        // Two terms of each series are good to a centimetre over the turns that are asked for.
        let half = self.curve * seconds / 2.0;
        let (sin, cos) = (half - half * half * half / 6.0, 1.0 - half * half / 2.0);
        let turn = |v: Vec3| Vec3::new(v.x * cos + v.z * sin, v.y, v.z * cos - v.x * sin);
        let (midway, way) = (turn(self.velocity), turn(self.velocity) * seconds);
        (way, Self { position: self.position + way, velocity: turn(midway), ..*self })
    }
}

impl ThreatState {
    pub(crate) fn new(id: ThreatId) -> Self {
        Self { id, shown: 0, forgiven: false, grazed: false, has_hit: false }
    }

    pub(crate) fn is_warned(self) -> bool {
        u32::from(self.shown) >= MIN_WARNING.0
    }
}
