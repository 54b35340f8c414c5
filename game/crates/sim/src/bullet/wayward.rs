//! Bullets that change course: they rebound, home or zigzag. To the swarm, each change is a new flight.

use super::{Bullet, Motion, ThreatState};
use crate::{
    math::{Vec3, distance_xz, angle_delta, rotate_about, yaw_of},
    space::CollisionWorld,
    time::{DT, Ticks},
};

/// Ticks of one leg of a zigzag, and radians that each lies off its line.
const LEG: u32 = 24;
const SLANT: f32 = 0.6;
/// Ticks that a zigzag flies on after a hit. The way back is long enough to warn of it again.
const OVERSHOOT: u8 = 45;
/// A homing bullet gives up at this age, or this many metres from the player, so that a late step beats it.
const HUNT: (Ticks, f32) = (Ticks(120), 3.0);

pub(super) fn first_zig(velocity: Vec3) -> Vec3 {
    rotate_about(velocity, Vec3::y(), SLANT)
}

impl Motion {
    pub(super) fn is_wayward(self) -> bool {
        matches!(self, Self::Rebounding(1..) | Self::Homing(1..) | Self::Zigzag | Self::Returning(1..))
    }
}

impl Bullet {
    /// What it becomes before its next step, if it changes. `target` is the player's feet.
    pub(super) fn veer(&self, tag: &mut ThreatState, terrain: CollisionWorld, target: Vec3) -> Option<Self> {
        match self.motion {
            Motion::Rebounding(_) => {
                self.rebound(terrain, DT * 1.5).map(|(_, bullet)| Self { position: self.position, ..bullet })
            }
            Motion::Homing(_) if self.age >= HUNT.0 || distance_xz(self.position, target) < HUNT.1 => {
                Some(Self { curve: 0.0, motion: Motion::Homing(0), ..*self })
            }
            Motion::Homing(degrees) => self.age.0.is_multiple_of(6).then(|| {
                let (most, astray) = (
                    f32::from(degrees).to_radians(),
                    angle_delta(yaw_of(self.velocity), yaw_of(target - self.position)),
                );
                Self { curve: (astray * 4.0).clamp(-most, most), ..*self }
            }),
            Motion::Zigzag if tag.has_hit => Some(Self {
                motion: Motion::Returning(OVERSHOOT),
                lifetime: self.age + Ticks(4 * u32::from(OVERSHOOT)),
                ..*self
            }),
            Motion::Zigzag => self.corner().map(|velocity| Self { velocity, ..*self }),
            Motion::Returning(left) => {
                // On its way back it is a new danger, and must be shown anew.
                tag.shown *= u8::from(left > 1);
                let velocity = if left > 1 { self.velocity } else { -self.velocity };
                Some(Self { motion: Motion::Returning(left - 1), velocity, ..*self })
            }
            _ => None,
        }
    }

    /// As [`after`](Self::after), but one that rebounds is seen to.
    pub(crate) fn predict_with_bounces(&self, terrain: CollisionWorld, seconds: f32) -> (Vec3, Self) {
        let Some((spent, bullet)) = self.rebound(terrain, seconds) else { return self.predict(seconds) };
        let later = bullet.predict(seconds - spent).1;
        (later.position - self.position, later)
    }

    pub(super) fn zigzag(&self, ticks: Ticks) -> (Vec3, Self) {
        let mut later = *self;
        for _ in 0..ticks.0 {
            later.velocity = later.corner().unwrap_or(later.velocity);
            (later.position, later.age) = (later.position + later.velocity * DT, later.age + Ticks(1));
        }
        (later.position - self.position, later)
    }

    /// The first leg is half as long, so that it weaves about the line that it was aimed along.
    fn corner(&self) -> Option<Vec3> {
        let (legs, into) = ((self.age.0 + LEG / 2) / LEG, (self.age.0 + LEG / 2) % LEG);
        (into == 0).then(|| rotate_about(self.velocity, Vec3::y(), if legs % 2 == 1 { -2.0 } else { 2.0 } * SLANT))
    }

    /// The seconds until it glances off a solid, if that is within so many, and itself just after.
    fn rebound(&self, terrain: CollisionWorld, seconds: f32) -> Option<(f32, Self)> {
        let Motion::Rebounding(left @ 1..) = self.motion else { return None };
        let (share, velocity) = terrain.glance(self.position, self.velocity * seconds)?;
        let at = self.position + self.velocity * seconds * share * 0.9;
        Some((
            seconds * share,
            Self { position: at, velocity: velocity / seconds, motion: Motion::Rebounding(left - 1), ..*self },
        ))
    }
}
